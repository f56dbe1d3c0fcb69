"""Changes to a table before its deal."""

import secrets
from dataclasses import replace

from bot.club.people import Guest
from bot.words.refusal import Refusal
from data.table import Seat, Table
from engine import Game, Rules


def join(table: Table, guest: Guest) -> Table:
    if table.seat_of(guest.user) is not None and not table.ended:
        return table
    _need_lobby(table)
    if len(table.seats) >= table.size:
        raise Refusal("table-full")
    return replace(table, seats=(*table.seats, Seat(guest.user, guest.name)))


def set_rules(table: Table, user: int, rules: Rules) -> Table:
    need_host(table, user)
    return replace(table, rules=rules)


def start(table: Table, user: int) -> Table:
    if table.seat_of(user) is not None and table.game:
        return table  # a second tap
    need_host(table, user)
    return deal(table)


def deal(table: Table, game: Game | None = None) -> Table:
    """Seat the computers and deal, from a fresh secret seed unless a game is given."""
    return replace(
        table,
        status="playing",
        seats=(*table.seats, *[Seat()] * (table.size - len(table.seats))),
        game=game or Game.new(table.size, secrets.randbits(128), table.rules),
    )


def need_host(table: Table, user: int) -> None:
    if table.game and not table.ended and table.seat_of(user) is not None:
        raise Refusal("rules-fixed")
    _need_lobby(table)
    if table.seats[0].user != user:
        raise Refusal("host-only")


def _need_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("game-ended" if table.ended else "already-dealt")
