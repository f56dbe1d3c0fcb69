"""A database of each released format opens whole, and its games go on."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from data import boards, finished, guilds, posts, tables
from data.database import Database
from data.files import MIGRATIONS
from engine import computer
from tests.engine.test_lessons import replays_to_its_result

FORMATS = Path(__file__).with_name("formats")
CLUB, ANA = 1456074443980800019, 1456074443980800023


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
async def sample(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FORMATS / f"{request.param}.sql").read_text(encoding="utf-8"))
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
async def test_games_of_each_format_play_on(sample, number, kind, stored, final):
    table = await tables.load(sample, number)
    game = table.game
    assert (table.kind, game.scores) == (kind, stored)
    while not game.over:
        game = game.play(computer("normal").choose(game.view(game.turn)))
    assert game.scores == final


async def test_lobbies_settings_and_boards_of_each_format(sample):
    lobby = await tables.load(sample, 6)
    assert (lobby.status, [seat.name for seat in lobby.seats]) == ("lobby", ["Eva"])
    assert (await guilds.settings(sample, CLUB)).turn_time == 300
    day = date(2026, 1, 1).toordinal()
    for board, key, facts in (
        (boards.WINS, "all", (0, 2, 0)),
        (boards.RATING, None, (1069, 1)),
        (boards.DAILY, day, ("lost", 59, 14.75, 16)),
        (boards.STREAK, day, (1, 1)),
    ):
        own = (await boards.page(sample, board, CLUB, key, 0, ANA)).own
        assert (own.name, own.facts[-len(facts) :]) == ("Ana", facts)


async def test_a_tables_messages_are_still_known(sample):
    post = await posts.load(sample, ("table", 5))
    assert (post.channel, post.message) == (1456074443980800022, 1456074443980800815)
    assert (post.sheet, post.pings, post.done) == ((5, 6), [], False)
    assert await posts.owed(sample) == [["table", 5], ["table", 6]]


async def test_finished_games_of_each_format_are_listed_and_replay(sample):
    games, more = await finished.page(sample, ANA, 0)
    assert [(game.id, game.place, [s.name for s in game.others]) for game in games] == [
        (2, 2, []),
        (1, 3, ["Ben"]),
    ]
    assert not more and all(
        [replays_to_its_result((await tables.load(sample, n)).game) for n in (1, 2)]
    )
