"""A database of each released format opens whole, and its games go on."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from data import boards, guilds, tables
from data.database import Database
from data.files import MIGRATIONS
from engine import computer

FORMATS = Path(__file__).with_name("formats")
CLUB, ANA = 1456074443980800019, 1456074443980800023


@pytest.fixture
async def first_format(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FORMATS / "1.sql").read_text(encoding="utf-8"))
    db = Database(tmp_path / "old.db")
    await db.open()
    yield db.reader
    await db.close()


def test_each_format_has_a_sample():
    assert {int(path.stem) for path in FORMATS.iterdir()} == set(range(1, len(MIGRATIONS) + 1))


@pytest.mark.parametrize(
    ("number", "kind", "stored", "final"),
    [
        (1, "table", (93, 108, 44, 47), (93, 108, 44, 47)),
        (2, "daily", (59, 56, 114, 61), (59, 56, 114, 61)),
        (3, "daily", (0, 0, 0, 0), (59, 56, 114, 61)),
        (4, "solo", (48, 40, 23, 6), (42, 120, 38, 34)),
        (5, "table", (101, 69, 94, 83), (105, 61, 105, 116)),
    ],
)
async def test_games_of_the_first_format_play_on(first_format, number, kind, stored, final):
    table = await tables.load(first_format, number)
    game = table.game
    assert (table.kind, game.scores) == (kind, stored)
    while not game.over:
        game = game.play(computer("normal").choose(game.view(game.turn)))
    assert game.scores == final


async def test_lobbies_settings_and_boards_of_the_first_format(first_format):
    lobby = await tables.load(first_format, 6)
    assert (lobby.status, [seat.name for seat in lobby.seats]) == ("lobby", ["Eva"])
    assert (await guilds.settings(first_format, CLUB)).turn_time == 300
    day = date(2026, 1, 1).toordinal()
    for board, key, facts in (
        (boards.WINS, "all", (0, 2, 0)),
        (boards.RATING, None, (1069, 1)),
        (boards.DAILY, day, ("lost", 59, 14.75, 16)),
        (boards.STREAK, day, (1, 1)),
    ):
        own = (await boards.page(first_format, board, CLUB, key, 0, ANA)).own
        assert (own.name, own.facts[-len(facts) :]) == ("Ana", facts)
