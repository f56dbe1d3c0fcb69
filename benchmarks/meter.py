"""The CPU of single actions, and the longest that each holds up the event loop."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable

import aiohttp

from tests.wire.messages import Tap
from tests.wire.process import Bot

_QUIET = 0.02


class Meter:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.watching = bot, False
        """Watching for stalls costs CPU, which then counts only for what cannot be done twice."""
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.stalls: dict[str, float] = defaultdict(float)

    async def rest(self) -> float:
        """Wait until all that follows from an action is done. Gives the CPU used so far."""
        before = -1.0
        while (now := self.bot.cpu_seconds) - before > 0.0001 or self.bot.discord.busy:
            before = now
            await asyncio.sleep(_QUIET)
        return now

    async def time(self, name: str, send: Callable[[], Tap]) -> Tap:
        began, tap = await self.rest(), send()
        if self.watching:
            await self.watch(name, _and_a_moment(tap))
        else:
            await tap.wait(120)
        if not (self.watching and self.seconds[name]):
            self.seconds[name].append(await self.rest() - began)
        assert tap.acknowledged, f"{name} was not answered"
        return tap

    async def watch(self, name: str, job: Awaitable[object]) -> None:
        """The loop serves the metrics port, so that is asked for a missing page every 2 ms."""
        working = asyncio.ensure_future(job)
        address = f"http://127.0.0.1:{self.bot.settings['metrics_port']}/nothing"
        async with aiohttp.ClientSession() as session:
            while not working.done():
                began = time.monotonic()
                await (await session.get(address)).read()
                self.stalls[name] = max(self.stalls[name], time.monotonic() - began)
                await asyncio.sleep(0.002)
        await working


async def _and_a_moment(tap: Tap) -> None:
    await tap.wait(120)
    await asyncio.sleep(_QUIET)
