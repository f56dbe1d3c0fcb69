"""Changes to a table before its deal."""

import secrets
from dataclasses import replace
from typing import Any

from bot.live.request import Caller
from bot.words.refusal import NeedsBot, Refusal
from data.model.choices import GuildSettings
from data.model.game import GameRecord, Table
from data.model.table import SLOW, BaseTable, Lobby, Seat, Terms
from engine import Game
from engine.rules import DEFAULT_RULES, PRESETS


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


def join(table: Table, caller: Caller) -> Table:
    """The last of those who were asked back starts the game."""
    if table.seat_of(caller.user) is not None and not table.ended:
        return table
    lobby = _open_lobby(table)
    if not lobby.has_room_for(caller.user):
        raise Refusal("you-were-removed" if caller.user in lobby.barred else "table-full")
    wins = sum(seat.wins for seat in lobby.asked if seat.user == caller.user)
    joined = without(lobby, caller.user)
    joined = replace(joined, seats=(*lobby.seats, caller.seat._replace(wins=wins)))
    return deal(joined) if lobby.asked and not joined.asked else joined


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


def start(table: Table, user: int) -> GameRecord:
    if table.seat_of(user) is not None and isinstance(table, GameRecord):
        return table  # a second tap
    return deal(hosted_by(table, user))


def deal(lobby: Lobby, game: Game | None = None) -> GameRecord:
    """Seat the computers and deal, from a fresh secret seed unless a game is given."""
    seats = (*lobby.seats, *[Seat()] * (lobby.size - len(lobby.seats)))
    game = game or Game.new(lobby.size, secrets.randbits(128), lobby.rules)
    fields = replace(lobby, status="playing", seats=seats).fields_of(BaseTable)
    return GameRecord(**fields, game=game)


def returning(old: GameRecord, *, same_evening: bool) -> list[Seat]:
    """A game's people, for the next one."""
    return [
        Seat(
            seat.user,
            seat.name,
            username=seat.username,
            wins=(seat.wins + (number in old.game.winners)) * same_evening,
        )
        for number, seat in enumerate(old.seats)
        if seat.seated
    ]


def hosted_by(table: Table, user: int) -> Lobby:
    if isinstance(table, GameRecord) and not table.ended and table.seat_of(user) is not None:
        raise Refusal("rules-fixed")
    if (lobby := _open_lobby(table)).seats[0].user != user:
        raise Refusal("host-only")
    return lobby


def _open_lobby(table: Table) -> Lobby:
    if table.ended or not isinstance(table, Lobby):
        raise Refusal("game-ended" if table.ended else "already-dealt")
    return table
