"""What one release cannot read is left as it is, for one that can."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

from bot.cli import main
from bot.club.calendar import DAY, HOUR
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_records import forget
from tests.bot.test_tournaments import begin, notice, play_stage, sign_up, tournament


def run_sql(room, statement):
    with closing(sqlite3.connect(room.settings.database)) as db, db:
        return db.execute(statement).fetchall()


@asynccontextmanager
async def unreadable(room, rows, last=1):
    """A run of the bot that cannot read the first rows, and then one that can."""
    these = f"WHERE id <= {last}"
    await room.bot.close()
    run_sql(room, f"UPDATE {rows} SET details = '!' || details {these}")
    before = run_sql(room, f"SELECT * FROM {rows} {these}")
    await room.restart()
    yield
    await room.bot.close()
    assert run_sql(room, f"SELECT * FROM {rows} {these}") == before
    run_sql(room, f"UPDATE {rows} SET details = substr(details, 2) {these}")
    await room.restart()
    assert run_sql(room, "SELECT * FROM unreadable") == []


async def test_a_slow_game_plays_on_with_the_time_that_it_had(room):
    room.forbid_threads()
    await room.sit(room.ana, room.ben, turn_time=DAY)
    await room.wait(4 * HOUR)
    async with unreadable(room, "tables"):
        assert "could not be read" in told(await room.tap(room.ana, "My hand", room.board()))
        await room.wait(60 * DAY)
    await room.wait(19 * HOUR)
    assert (await room.table()).step == 0
    await room.tap(room.ana, "My hand", room.board())
    assert (await room.turn()).game.turn == 1
    assert len([post for post in room.posts() if not post.content]) == 1


async def test_a_solo_game_blocks_no_other_and_waits_behind_it(room):
    await room.slash(room.ana, "solo")
    old = await room.turn()
    async with unreadable(room, "tables"):
        assert "Stock" in labels(answer(await room.slash(room.ana, "solo")))
    await room.finish(room.ana)
    await room.slash(room.ana, "solo")
    await room.tap(room.ana, "Stock")
    assert (await room.table(old.id)).step == old.step + 1


async def test_a_table_whose_channel_was_taken_waits_paused(room):
    room.forbid_threads()
    await room.sit(room.ana, room.ben)
    old = room.board()
    async with unreadable(room, "tables"):
        await room.sit(room.cris, room.dani, turn_time=DAY)
    (old,) = [post for post in room.posts() if post.id == old.id]
    assert "another table took its channel" in text(old)
    await room.wait(HOUR)
    assert await room.rows("SELECT status FROM tables ORDER BY id") == [("paused",), ("playing",)]
    assert "stays paused" in told(await room.tap(room.ben, "I'm back", old))
    for member in room.cris, room.dani:
        await room.slash(member, "leave")
    await room.tap(room.ben, "I'm back", old)
    await room.slash(room.ana, "draw", source="stock")
    assert (await room.table(1)).step == 1


async def test_a_tournament_plays_on_to_its_champion(room):
    await begin(room, 2, stages=2)
    await play_stage(room)
    async with unreadable(room, "tournaments"):
        await room.wait(DAY)
    await room.wait(60)
    assert "Stage 2 of 2" in alts(notice(room))[0]
    await play_stage(room)
    assert "is the champion" in text(room.board())


async def test_a_tournament_waits_for_a_game_of_its_own_that_cannot_be_read(room):
    await begin(room, 2, stages=1)
    async with unreadable(room, "tables"):
        await room.wait(DAY)
        assert "tournament waits" in text(notice(room))
    assert "tournament waits" not in text(notice(room))
    await play_stage(room)
    assert "is the champion" in text(room.board())


async def test_a_tournament_whose_channel_was_taken_waits_for_it(room):
    await sign_up(room, 2, starts_in=5)
    async with unreadable(room, "tournaments"):
        assert "Join" in labels((await room.slash(room.cris, "tournament")).response)
    await room.wait(HOUR)
    assert "tournament waits" in text(room.posts()[0])
    await room.tap_id(room.cris, notice(room), "t-off-sure:2")
    await room.wait(60)
    assert (await tournament(room)).phase == "stage"


async def damaged(room):
    await sign_up(room, 2)
    await room.sit(room.ana, room.ben)
    await room.bot.close()
    for rows in "tables", "tournaments":
        run_sql(room, f"UPDATE {rows} SET details = '!' || details")
    await room.restart()


async def kept(room):
    return len(await room.rows("SELECT id FROM tables UNION ALL SELECT id FROM tournaments"))


async def test_check_counts_them_until_their_retention_ends(room, monkeypatch, capsys, tmp_path):
    await damaged(room)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("CHINCHON_DATABASE", str(room.settings.database))
    assert await asyncio.to_thread(main, ["check"]) == 0
    assert "note  2 of its games and tournaments could not be read" in capsys.readouterr().out
    await room.wait(89 * DAY)
    assert await kept(room) == 2
    await room.wait(3 * DAY)
    assert await kept(room) == 0
    assert await room.rows("SELECT key FROM posts UNION ALL SELECT id FROM unreadable") == []


async def test_forget_me_erases_them(room):
    await damaged(room)
    await forget(room, room.ben)
    assert await kept(room) == 0


async def test_a_paused_game_does_not_run_out_while_it_cannot_be_read(room):
    room.forbid_threads()
    await room.sit(room.ana)
    await room.wait(20 * DAY)
    async with unreadable(room, "tables"):
        await room.wait(75 * DAY)
    await room.wait(2 * DAY)
    assert (await room.table()).status == "paused"
    assert sum(bool(labels(post)) for post in room.posts()) == 1


async def test_the_tables_of_a_tournament_that_waits_are_paused(room):
    await begin(room, 2, stages=2, turn_time=300)
    async with unreadable(room, "tournaments"):
        await room.slash(room.cris, "tournament", turn_time=300)
        await room.tap(room.dani, "Join", notice(room))
        await room.tap(room.cris, "Start", notice(room))
    await room.wait(14 * 60)
    assert ((table := await room.table(1)).status, table.step) == ("paused", 0)
    assert "tournament waits" in told(await room.slash(room.ana, "hand"))
    await room.tap_id(room.cris, notice(room), "t-off-sure:2")
    await room.wait(5)
    assert (await room.table(1)).status == "playing"


async def test_an_erased_tournament_takes_its_tables_and_buttons_along(room):
    await begin(room, 5, stages=2)
    await room.bot.close()
    run_sql(room, "UPDATE tournaments SET details = '!' || details")
    await room.restart()
    await forget(room, room.eva)
    await room.wait(5)
    assert await room.rows("SELECT status FROM tables") == [("closed",)] * 2
    assert "no longer stored" in text(room.board())
    assert labels(room.board()) == []
