"""Changes to a table before its deal."""

import secrets
from dataclasses import replace

from bot.club.people import Caller
from bot.words.refusal import Refusal
from data.record import GameRecord, Table
from data.table import Lobby, Seat
from engine import Game, Rules


def join(table: Table, caller: Caller) -> Table:
    if table.seat_of(caller.user) is not None and not table.ended:
        return table
    lobby = _open_lobby(table)
    if len(lobby.seats) >= lobby.terms.capacity:
        raise Refusal("table-full")
    return replace(lobby, seats=(*lobby.seats, caller.seat))


def set_rules(table: Table, user: int, rules: Rules) -> Lobby:
    return replace(hosted_by(table, user), terms=replace(table.terms, rules=rules))


def start(table: Table, user: int) -> GameRecord:
    if table.seat_of(user) is not None and isinstance(table, GameRecord):
        return table  # a second tap
    return deal(hosted_by(table, user))


def deal(lobby: Lobby, game: Game | None = None) -> GameRecord:
    """Seat the computers and deal, from a fresh secret seed unless a game is given."""
    size = lobby.size
    seats = (*lobby.seats, *[Seat()] * (size - len(lobby.seats)))
    game = game or Game.new(size, secrets.randbits(128), lobby.rules)
    return GameRecord(**replace(lobby, status="playing", seats=seats).shared_fields(), game=game)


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
