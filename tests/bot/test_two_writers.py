"""Saves compare the version, so a second bot on the same file overwrites nothing."""

from dataclasses import replace
from functools import partial

import pytest

from bot.tables import turns
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import tables as stored
from data.database import Database
from engine import Move
from tests.bot.room import text
from tests.positions import JUNK


@pytest.fixture
async def second(room):
    db = Database(room.settings.database)
    await db.open()
    yield TableStore(db, room.services.calendar, room.services.occasions, clocks=False)
    await db.close()


async def test_a_second_writer_is_refused_and_reloads(room, second):
    await room.slash(room.ana, "solo")
    table = await second.get((await room.stage(JUNK)).id)
    await room.tap(room.ana, "Stock")
    take = partial(turns.play, user=room.ana.id, move=Move.parse("pile"), step=0)
    with pytest.raises(Refusal, match="stale"):
        await second.change(table.id, take)
    assert await second.get(table.id) == await room.table()
    assert (await room.table()).game.history == (Move.parse("stock"),)


async def test_a_tap_on_what_the_other_writer_has_moved_on_gets_the_game_as_it_is(room, second):
    await room.slash(room.ana, "solo")
    table = await room.stage(JUNK, pile="5b")
    await second.change(table.id, partial(turns.play, user=room.ana.id, move=Move.parse("pile")))
    await room.tap(room.ana, "Stock")
    assert "earlier moment" in text(room.panel(room.ana))
    assert "to throw" in text(room.panel(room.ana))


async def test_a_stale_ending_is_not_saved(room):
    await room.slash(room.ana, "solo")
    stale = await room.table()
    await room.tap(room.ana, "Stock")
    with pytest.raises(stored.Conflict):
        async with room.services.db.transaction() as sql:
            await stored.update(sql, replace(stale, status="closed"), 0)
    assert (await room.table()).status == "playing"


async def test_delivery_leaves_the_version_alone(room):
    before = await room.sit(room.ana, room.ben)
    room.env.backend.delete_message(room.channel.id, room.board().id)
    await room.wait(30)
    assert (await room.placement()).pings[0].message == room.pings()[0].id
    assert await room.table() == before
