import asyncio
import sys

import pytest

from tests.wire.limits import LIMITS
from tests.wire.process import Bot, free_port
from tests.wire.skipping import SkippingBot
from tests.wire.standin import StandIn

_LONGEST_TEST = 300


@pytest.fixture(autouse=True)
async def no_test_runs_for_ever():
    """These players never give up on a game. The traceback shows where they were stuck."""

    def cancel_the_test():
        for task in asyncio.all_tasks():
            if task.get_coro().__name__.startswith("test_"):
                task.cancel()

    alarm = asyncio.get_running_loop().call_later(_LONGEST_TEST, cancel_the_test)
    yield
    alarm.cancel()


@pytest.fixture
async def discord():
    async with StandIn(guilds=2) as standin:
        standin.limits.rules["messages"] = 5, 0.5  # these players are far quicker than people
        standin.limits.rules["webhook"] = 5, 0.1
        yield standin
    assert standin.complaints == []


@pytest.fixture
async def bot(discord, tmp_path):
    """Not yet started, so that a test can change its settings."""
    async with Bot(discord, tmp_path, tap_limit=False, metrics_port=free_port()) as process:
        yield process
    assert process.token not in process.output


@pytest.fixture
async def skipping_bot(discord, tmp_path):
    """Started, and under Discord's usual limits, since its players can take their time."""
    if sys.platform != "linux":
        pytest.skip("needs /proc")
    discord.limits.rules = dict(LIMITS)
    async with SkippingBot(discord, tmp_path) as process:
        yield await process.start()
    assert process.errors == [], process.output
