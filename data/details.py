"""A table as the texts of its row: all that has no column is in `details`, by name."""

import json
from typing import Any

from data import codec
from data.model.game import GameRecord, Table
from data.model.table import Lobby
from data.snapshots import load_game, load_rules
from engine.rules import HAND_SIZE

COLUMNS = ("id", "version", "kind", "status", "guild", "channel", "parent", "day", "rules")
_IN_COLUMNS = dict.fromkeys((*COLUMNS, "game"), True) | {"terms": {"kind", "day", "rules"}}


def dump_details(table: Table) -> str:
    return codec.dump(table, without=_IN_COLUMNS)


def load_table(
    details: bytes, moves: bytes, snapshot: bytes | None, seed: bytes, *columns: Any
) -> Table:
    saved: dict[str, Any] = json.loads(details) | dict(zip(COLUMNS, columns, strict=True))
    saved["rules"] = load_rules(saved["rules"])
    saved["terms"] = saved | saved.get("terms", {})  # before format 3 they lay among the rest
    if saved.get("closing"):  # format 2 lost the status of a game that it could not read
        saved["status"] = "closed"
    if snapshot is None and saved["status"] in ("lobby", "closed"):
        return codec.load(Lobby, saved)
    rules = saved["rules"].for_seats(len(saved["seats"]))
    game = load_game((snapshot or b"").decode(), int(seed, 16), rules, moves.decode())
    table = codec.load(GameRecord, saved | {"game": game})
    view, seats = game.view(game.turn), len(table.seats)
    if not seats == len(view.scores) == len(game.round.hands):
        raise ValueError("the seats do not match")
    if not (
        game.over or game.choosing or (len(view.hand) >= HAND_SIZE and (view.drawn or view.pile))
    ):
        raise ValueError("nobody can move")
    return table
