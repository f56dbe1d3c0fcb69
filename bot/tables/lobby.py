"""Changes to a table before its deal."""

import math
import secrets
from dataclasses import replace
from typing import Any

from bot.live.request import Caller
from bot.transport.parts import countdown
from bot.words.refusal import NeedsBot, Refusal
from data.model.choices import GuildSettings
from data.model.game import GameRecord, Table
from data.model.table import SLOW, BaseTable, Lobby, Seat, Terms
from engine import Game
from engine.rules import DEFAULT_RULES, PRESETS

HOST_TIME = 120
"""Seconds without an answer from its host, after which a guest may start a lobby."""


def lobby_for(host: Caller, terms: Terms) -> Lobby:
    seats = (host.seat,)
    return Lobby(
        terms=terms, guild=host.guild, channel=host.channel, parent=host.parent, seats=seats
    )


def with_defaults(terms: Terms, server: GuildSettings) -> Terms:
    """The terms, with the server's present defaults for all that the host left open."""
    clock = server.turn_time if "turn_time" in terms.defaulted else terms.turn_time
    unchosen = not server.rules_chosen and server.rules == DEFAULT_RULES
    defaults: dict[str, Any] = {
        "turn_time": clock,
        "level": server.level,
        "rules": PRESETS["three"] if clock == SLOW and unchosen else server.rules,
    }
    return replace(terms, **{name: defaults[name] for name in terms.defaulted})


def join(table: Table, caller: Caller, wins: int = 0) -> Table:
    if table.seat_of(caller.user) is not None and not table.ended:
        return table
    lobby = _open_lobby(table)
    if not lobby.has_room_for(caller.user):
        raise Refusal("you-were-removed" if caller.user in lobby.barred else "table-full")
    kept = next((seat.last_seat for seat in lobby.asked if seat.user == caller.user), None)
    seat = caller.seat._replace(wins=wins, last_seat=kept)
    return _answered(lobby, replace(without(lobby, caller.user), seats=(*lobby.seats, seat)))


def decline(lobby: Lobby, user: int) -> Table:
    return _answered(lobby, without(lobby, user))


def _answered(before: Lobby, after: Lobby) -> Table:
    """A rematch starts when the last who was asked back has answered, unless its host is alone."""
    return deal(after) if before.asked and not after.asked and len(after.seats) > 1 else after


def without(lobby: Lobby, user: int) -> Lobby:
    return replace(
        lobby,
        seats=tuple(seat for seat in lobby.seats if seat.user != user),
        asked=tuple(seat for seat in lobby.asked if seat.user != user),
    )


def remove(table: Table, user: int, guest: int) -> Lobby:
    lobby = hosted_by(table, user)
    if guest == user or all(seat.user != guest for seat in lobby.every_seat):
        return lobby
    return replace(without(lobby, guest), barred=(*lobby.barred, guest))


def let_back(table: Table, user: int, guest: int) -> Lobby:
    lobby = hosted_by(table, user)
    return replace(lobby, barred=tuple(each for each in lobby.barred if each != guest))


def choose(table: Table, user: int, server: GuildSettings, **chosen: Any) -> Lobby:
    """Change some of the terms."""
    lobby = hosted_by(table, user)
    defaulted = tuple(name for name in lobby.terms.defaulted if name not in chosen)
    terms = replace(lobby.terms, **chosen, defaulted=defaulted)
    if terms.slow and lobby.tokens:
        raise NeedsBot("no-slow-here")
    if "turn_time" in chosen and terms.slow != lobby.terms.slow:
        terms = replace(terms, rules=with_defaults(terms, server).rules)
    if len(lobby.every_seat) > terms.capacity:
        raise Refusal("too-few-seats", count=len(lobby.every_seat))
    return replace(lobby, terms=terms)


def paced(before: Lobby, lobby: Lobby, now: float) -> Lobby:
    """Its host is waited for from the first guest's coming, and a hold lasts while it is full."""
    if lobby.held and not lobby.full:
        lobby = replace(lobby, held=False)
    first_guest = len(before.seats) == 1 < len(lobby.seats)
    if first_guest or [s.user for s in before.seats[:1]] != [s.user for s in lobby.seats[:1]]:
        return replace(lobby, stage_began=now)
    return lobby


def note_answer(table: Table, user: int, now: float) -> Table:
    if not isinstance(table, Lobby) or table.ended or len(table.seats) < 2:
        return table
    return (
        replace(table, host_answered=True, stage_began=now) if table.seat_of(user) == 0 else table
    )


def hold(table: Table, user: int) -> Lobby:
    lobby = hosted_by(table, user)
    return replace(lobby, held=True) if lobby.starts_itself else lobby


def start(table: Table, user: int, now: float) -> GameRecord:
    if (seat := table.seat_of(user)) is not None and isinstance(table, GameRecord):
        return table  # a second tap
    if not seat or table.terms.slow:
        return deal(hosted_by(table, user))
    if now < (lobby := still_open(table, user)).stage_began + HOST_TIME:
        raise Refusal("host-first", when=countdown(lobby.stage_began + HOST_TIME))
    return deal(lobby)


def deal(lobby: Lobby, game: Game | None = None) -> GameRecord:
    """Seat everybody and deal, from a fresh secret seed unless a game is given."""
    people, first = _by_lot(lobby) if lobby.kind == "table" else (lobby.seats, 0)
    seats = (*people, *[Seat()] * (lobby.size - len(people)))
    game = game or Game.new(lobby.size, secrets.randbits(128), lobby.rules, first)
    fields = replace(lobby, status="playing", seats=seats).fields_of(BaseTable)
    return GameRecord(**fields, game=game)


def _by_lot(lobby: Lobby) -> tuple[tuple[Seat, ...], int]:
    """The people in their order, and who begins. A rematch keeps the order, and begins one on."""
    people = list(lobby.seats)
    secrets.SystemRandom().shuffle(people)
    people.sort(key=_place_before)
    first = next((n for n, seat in enumerate(people) if _place_before(seat) > lobby.last_first), 0)
    return tuple(seat._replace(last_seat=None) for seat in people), first


def _place_before(seat: Seat) -> float:
    return math.inf if seat.last_seat is None else seat.last_seat


def hosted_by(table: Table, user: int) -> Lobby:
    if (lobby := still_open(table, user)).seats[0].user != user:
        raise Refusal("host-only")
    return lobby


def still_open(table: Table, user: int) -> Lobby:
    if isinstance(table, GameRecord) and not table.ended and table.seat_of(user) is not None:
        raise Refusal("rules-fixed")
    return _open_lobby(table)


def _open_lobby(table: Table) -> Lobby:
    if table.ended or not isinstance(table, Lobby):
        raise Refusal("game-ended" if table.ended else "already-dealt")
    return table
