"""The process that draws for a busy bot."""

import asyncio
import os

import psutil
import pytest

from tests.wire.player import Player
from tests.wire.standin import until

pytestmark = pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="it needs a second core")


async def make_busy(bot):
    """Gives the players, and the process that draws."""
    players = [Player(bot.discord) for _ in range(200)]
    async with asyncio.timeout(120):
        while "second process" not in bot.output:
            for tap in [player.command("solo") for player in players]:
                await tap
    return players, next(each for each in bot.family if "spawn_main" in " ".join(each.cmdline()))


@pytest.mark.parametrize("blow", [psutil.Process.suspend, psutil.Process.kill])
async def test_pictures_still_come_when_it_stops_or_dies(bot, blow):
    players, drawing = await make_busy(await bot.start())
    assert (await players[0].command("hand")).pictures
    blow(drawing)
    assert (await players[1].command("hand")).pictures
    await until(lambda: not drawing.is_running() or drawing.status() == psutil.STATUS_ZOMBIE)
    assert (await bot.stop())[0] == 0


async def test_it_does_not_outlive_a_bot_that_is_killed(bot):
    _, drawing = await make_busy(await bot.start())
    await bot.kill()
    await until(lambda: not drawing.is_running() or drawing.status() == psutil.STATUS_ZOMBIE)
