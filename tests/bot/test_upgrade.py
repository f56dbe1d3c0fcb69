"""A database of the first format, under the buttons that its release had posted."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.bot.room import answer, labels, text, told
from tests.data.test_formats import CLUB, FORMATS


@pytest.fixture
async def upgraded(room, tmp_path):
    """The sample was made in this same simulated server, so it has the same people."""
    await room.slash(room.ana, "privacy")
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        # Each command that the bot has gained since takes up one of the simulator's ids.
        sample, shift = (FORMATS / "1.sql").read_text(encoding="utf-8"), room.guild.id - CLUB
        old.executescript(re.sub(r"\b14560\d{14}\b", lambda n: str(int(n[0]) + shift), sample))
        (lobby,) = old.execute("SELECT channel FROM tables WHERE id = 6").fetchone()
        room.other = room.guild.create_text_channel("other")
        old.execute("UPDATE tables SET channel = ? WHERE channel = ?", (room.other.id, lobby))
        old.commit()
    await room.restart(database=tmp_path / "old.db")
    return room


@pytest.mark.parametrize("number", [3, 4, 5])
async def test_a_daily_a_solo_game_and_a_table_play_on_by_their_old_buttons(upgraded, number):
    room, before = upgraded, await upgraded.table(number)
    member = next(m for m in room.people if m.id == before.seats[before.game.turn].user)
    move = before.game.view(before.game.turn).moves[0]
    old_panel = answer(await room.slash(member, "privacy"))
    await room.tap_id(member, old_panel, f"sure:{number}:{before.step}:{move}")
    assert (await room.table(number)).game.history[before.step] == move


async def test_a_lobby_is_joined_and_started_by_its_old_buttons(upgraded):
    room, lobby = upgraded, upgraded.board(upgraded.other)
    await room.tap_id(room.ben, lobby, "join:6")
    await room.tap_id(room.eva, lobby, "lobby-rules:6:preset", values=["0010000"])
    await room.tap_id(room.eva, lobby, "start:6")
    table = await room.table(6)
    assert ([seat.name for seat in table.seats], table.game.rules.conga) == (
        ["Eva", "Ben", "", ""],
        True,
    )
    assert "My hand" in labels(room.board(room.other))


async def test_results_stay_and_an_ending_is_not_posted_again(upgraded):
    room = upgraded
    assert "Games: **2**" in told(await room.slash(room.ana, "stats"))
    assert not any("🏆" in text(post) for post in room.posts())
    assert "Accuracy" in told(await room.tap_id(room.ana, room.board(), "review:1"))
