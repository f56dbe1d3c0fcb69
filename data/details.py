"""A table as the texts of its row: all that has no column is in `details`, by name."""

import json
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from data.record import GameRecord, Table
from data.snapshots import compact, load_game, load_rules
from data.table import Lobby, Seat, Terms
from engine.rules import HAND_SIZE

COLUMNS = ("id", "version", "kind", "status", "guild", "channel", "parent", "day", "rules")
_NOT_DETAILS = {*COLUMNS, "terms", "game"}
_DEFAULTS = {
    kind: [(field.name, field.default) for field in fields(kind) if field.name not in _NOT_DETAILS]
    for kind in (Lobby, GameRecord, Terms)
}
_COMPUTER = Seat()
_LOBBY, _GAME = TypeAdapter(Lobby), TypeAdapter(GameRecord)


def dump_details(table: Table) -> str:
    """A field that has its default is left out."""
    details = {
        name: value
        for part in (table, table.terms)
        for name, usual in _DEFAULTS[type(part)]
        if (value := getattr(part, name)) != usual
    }
    details["seats"] = [{} if seat == _COMPUTER else _dump_seat(seat) for seat in table.seats]
    return compact(details)


def _dump_seat(seat: Seat) -> dict[str, object]:
    each = zip(Seat._fields, seat, _COMPUTER, strict=True)
    return {name: value for name, value, usual in each if value != usual}


def load_table(
    details: bytes, moves: bytes, snapshot: bytes | None, seed: bytes, *columns: Any
) -> Table:
    saved: dict[str, Any] = json.loads(details) | dict(zip(COLUMNS, columns, strict=True))
    saved["rules"] = load_rules(saved["rules"])
    saved["terms"] = dict(saved)
    if snapshot is None and saved["status"] in ("lobby", "closed"):
        return _LOBBY.validate_python(saved)
    rules = saved["rules"].for_seats(len(saved["seats"]))
    game = load_game((snapshot or b"").decode(), int(seed, 16), rules, moves.decode())
    table = _GAME.validate_python(saved | {"game": game})
    view, seats = game.view(game.turn), len(table.seats)
    if not seats == len(view.scores) == len(game.round.hands):
        raise ValueError("the seats do not match")
    if not (
        game.over or game.choosing or (len(view.hand) >= HAND_SIZE and (view.drawn or view.pile))
    ):
        raise ValueError("nobody can move")
    return table
