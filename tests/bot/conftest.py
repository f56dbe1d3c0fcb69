import itertools
import logging
import secrets
from contextlib import AsyncExitStack

import pytest
import simcord

from tests.bot.room import Room


class QuickEnv(simcord.Env):
    """The simulator, looking more often whether the bot has come to rest."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**{**options, "idle": 0.002})


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot answers politely whatever breaks, so a test must look at the log to notice."""
    yield
    records = [r for when in ("setup", "call") for r in caplog.get_records(when)]
    assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    seeds = itertools.count(1)
    monkeypatch.setattr("bot.tables.store.first_id", lambda: 0)
    monkeypatch.setattr(secrets, "randbits", lambda _: next(seeds))
    monkeypatch.setattr(secrets.SystemRandom, "shuffle", lambda *_: None, raising=False)
    monkeypatch.setattr(secrets, "token_hex", lambda _: f"secret {next(seeds)}")


@pytest.fixture
async def open_room(tmp_path):
    async with AsyncExitStack() as stack:

        async def opener(**settings):
            room = Room(tmp_path / "chinchon.db", **settings)
            room.env = QuickEnv(room.bot, shard_count=1, settle_timeout=30)
            await room.env.start()
            stack.callback(room.env.raise_errors)
            stack.push_async_callback(room.env.shutdown)
            stack.push_async_callback(lambda: room.bot.close())
            await room.furnish()
            return room

        yield opener


@pytest.fixture
async def room(open_room):
    return await open_room()
