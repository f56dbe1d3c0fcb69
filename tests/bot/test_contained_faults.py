"""One fault stays one fault."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from simcord.builders import ChannelHandle

from bot.club.calendar import DAY
from bot.transport.sender import Sender
from data import erasure, guilds
from data.database import NotSaved
from data.files import copy
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_records import end_first_round, forget
from tests.positions import JUNK


@pytest.mark.parametrize("kind", ["table", "solo"])
async def test_where_uploads_are_refused_the_whole_game_is_played_as_text(room, monkeypatch, kind):
    room.refuse_messages(monkeypatch, 400001, lambda body: "attachment://" in body)
    await (room.sit(room.ana, room.ben) if kind == "table" else room.slash(room.ana, "solo"))
    await room.stage(JUNK, pile="5b", scores=(95,) * 4)
    shown = told(await room.slash(room.ana, "hand"))
    assert "Loose: 1 of coins" in shown and "Pile: 5 of clubs" in shown
    assert (await room.play()).status == "over"
    assert kind == "solo" or "Final standings" in text(room.board())
    privacy = answer(await room.slash(room.ana, "privacy"))
    assert "direct message" in told(await room.tap(room.ana, "Export my data", privacy))


async def test_pictures_come_back_when_uploads_do(room, monkeypatch):
    with monkeypatch.context() as patch:
        room.refuse_messages(patch, 400001, lambda body: "attachment://" in body)
        assert alts(answer(await room.slash(room.ana, "solo"))) == []
    await room.wait(601)
    assert alts(answer(await room.tap(room.ana, "Stock")))


@pytest.mark.parametrize("uploads_too", [False, True])
async def test_a_name_that_automod_refuses_stops_nothing(room, monkeypatch, uploads_too):
    room.refuse_messages(monkeypatch, 200000, lambda body: "Ana" in body)
    room.refuse_messages(monkeypatch, 400001, lambda body: uploads_too and "attachment://" in body)
    await room.sit(room.ana, room.ben)
    assert "**Player 1**'s turn" in text(room.board())
    await room.finish(room.ana)
    assert "Play again" in labels(room.board())
    assert "Games: **1**" in told(await room.slash(room.ana, "stats"))
    board = answer(await room.slash(room.ana, "leaderboard"))
    shown = text(board) if uploads_too else alts(board)[0]
    assert "Wins" in shown and "Player (you): 1, 1" in shown


@pytest.mark.parametrize("inside", [False, True])
async def test_a_private_thread_needs_the_bot_in_it(room, inside):
    backend = room.env.backend
    thread = backend.create_thread(room.channel.id, "ours", room.ana.id, type=12)
    if inside:
        backend.add_thread_member(thread.id, room.bot.user.id)
    else:
        room.env.inject_error("*", f"/channels/{thread.id}*", status=403, code=50001, times=None)
    await room.env.settle()
    shown = answer(await room.slash(room.ana, "play", ChannelHandle(room.env, room.guild, thread)))
    assert ("Mention me" in text(shown)) == (not inside)
    assert len(await room.rows("SELECT * FROM tables")) == inside


async def test_a_call_that_is_given_up_is_left_to_finish(room):
    gate = asyncio.Event()

    async def waits_out_a_global_limit():
        await asyncio.sleep(0.05)
        gate.set()

    sender = Sender(room.bot, room.services.reach, room.services.metrics)
    call = asyncio.create_task(sender.call_as_bot(waits_out_a_global_limit()))
    await asyncio.sleep(0.01)
    call.cancel()
    await asyncio.wait_for(gate.wait(), 5)
    assert call.cancelled()


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = 'junk'",
        "snapshot = x'ff00'",
        "snapshot = NULL",
        "snapshot = json_set(snapshot, '$.turn', 9)",
        "snapshot = json_set(snapshot, '$.hands', json('[]'))",
        "details = '{'",
        "details = json_set(details, '$.seats', 3)",
        "moves = 'dance'",
        "rules = '[]'",
    ],
)
async def test_an_unreadable_game_is_set_aside_and_logged_once(room, caplog, damage):
    await room.slash(room.ben, "solo")
    await room.finish(room.ben)
    await room.slash(room.ana, "solo")
    await room.slash(room.cris, "daily")
    await room.sit(room.ana, room.ben)
    sql = room.services.db.writer
    await sql.run(f"UPDATE tables SET {damage} WHERE id > 1")
    await sql.run("UPDATE guilds SET settings = 'junk'")
    await room.restart(down_for=DAY + 7200)
    assert "Stock" in labels(answer(await room.slash(room.ana, "solo")))
    assert "Join" in labels(answer(await room.slash(room.ana, "play")))
    await forget(room, room.ana)
    await room.restart()
    logged = [r.getMessage() for r in caplog.records if "set aside" in r.getMessage()]
    assert sorted(message.split()[1] for message in logged) == ["2", "3", "4"]
    assert "Ana" not in str(await room.rows("SELECT details FROM tables"))


async def test_a_server_is_erased_in_small_batches_unless_it_takes_the_bot_back(room, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 2)
    for _ in range(3):
        await room.sit(room.ana, room.ben)
        await room.finish(room.ana)
    sql = room.services.db.writer
    assert not await erasure.forget_guild(sql, room.guild.id)
    await guilds.mark_left(sql, room.guild.id, 1)
    left = []
    while await erasure.forget_guild(sql, room.guild.id):
        left.append(await sql.value("SELECT count(*) FROM results"))
    assert sorted(set(left)) == [0, 2, 4, 6]
    assert await room.rows("SELECT guild FROM guilds UNION ALL SELECT id FROM tables") == []


async def test_an_outside_write_lock_is_waited_for_once_and_not_by_each_tap(room):
    db = room.services.db
    with closing(sqlite3.connect(db.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved):
            await room.services.people.choose(1, language="sw")
        assert await db._writer.value("PRAGMA busy_timeout") == 0
        assert "could not save" in told(await room.slash(room.ana, "solo"))
    assert "Stock" in labels(answer(await room.slash(room.ana, "solo")))
    assert await db._writer.value("PRAGMA busy_timeout") == 1000


async def test_after_a_restore_no_id_is_used_again(room, tmp_path, monkeypatch):
    monkeypatch.undo()
    await room.restart()
    copy(room.settings.database, tmp_path / "backup.db")
    await room.slash(room.ana, "play")
    first = await room.table()
    await room.restart(database=tmp_path / "backup.db")
    guild, channel = room.new_server("B")
    await room.slash(room.member("Zoe", guild), "play", channel)
    assert (await room.table()).id > first.id
    assert "no longer stored" in told(await room.tap(room.ben, "Join", room.board()))


async def test_a_public_button_works_only_in_its_server_and_a_panel_anywhere(room):
    guild, channel = room.new_server("B")
    boss = room.member("Boss", guild, manage_messages=True)
    await room.slash(room.ana, "play")
    await room.slash(boss, "play", channel)
    for verb in "join", "close", "close-sure", "close-leaving", "start", "again", "hand":
        assert "this server" in told(await room.tap_id(boss, room.board(channel), f"{verb}:1"))
    await room.tap(room.ana, "Start", room.board())
    ana = guild.add_member(room.ana.user)
    await room.tap(ana, "Stock", answer(await room.slash(ana, "hand", channel)))
    assert (await room.table(1)).step == 1


async def test_a_forgotten_name_is_in_none_of_the_databases_files(room):
    room.people.append(member := room.member("Zebedeo"))
    await room.sit(member, room.ben)
    await room.turn()
    await forget(room, member)
    files = Path(room.settings.database).parent.glob("chinchon.db*")
    assert [file.name for file in files if b"Zebedeo" in file.read_bytes()] == []


async def exported(room, member):
    privacy = answer(await room.slash(member, "privacy"))
    sent = answer(await room.tap(member, "Export my data", privacy))
    return json.loads(await sent.attachments[0].read())


async def test_the_export_has_every_game(room):
    await room.slash(room.ana, "solo")
    await room.finish(room.ana)
    table = await room.table()
    for _ in range(205):
        await room.services.tables.open(table)
    assert len((await exported(room, room.ana))["games"]) == 206


async def test_the_export_leaves_out_the_hands_that_a_computer_played(room):
    await room.sit(room.ana, room.ben, room.cris)
    await end_first_round(room)
    await room.slash(room.cris, "leave")
    await room.finish(room.ana)
    assert [each["round"] for each in (await exported(room, room.cris))["games"][0]["rounds"]] == [
        1
    ]


async def test_commands_that_discord_refuses_are_an_error_and_the_bot_is_not_ready(room, caplog):
    caplog.set_level(logging.INFO)
    room.env.inject_error("PUT", "/applications/*/commands", status=400, code=30032, times=2)
    await room.restart()
    await room.wait(3)
    assert [r.levelname for r in caplog.records if "refused the slash" in r.getMessage()] == [
        "ERROR"
    ]
    assert "Ready" not in caplog.text
    await room.wait(5)
    assert "Ready" in caplog.text
    caplog.clear()
