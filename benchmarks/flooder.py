"""One person tapping and opening games far faster than a hand can, among a crowd."""

import asyncio
import itertools
import time

from benchmarks.crowd import Crowd
from benchmarks.figures import Report, spread
from bot.dispatcher import BURST, TAPS_A_SECOND
from tests.wire.messages import Tap
from tests.wire.player import Player

RATE = 100


async def flood(player: Player, seconds: float) -> list[Tap]:
    began, taps = time.monotonic(), []
    commands = itertools.cycle(["solo", "daily", "leave", "play", "leave", "leaderboard", "solo"])
    for number in range(int(RATE * seconds)):
        await asyncio.sleep(began + number / RATE - time.monotonic())
        taps.append((number % 2 and player.step()) or player.command(next(commands)))
    return taps


async def flooder(report: Report, crowd: Crowd, seconds: float) -> None:
    calm = await crowd.run(15, seconds)
    player = Player(crowd.discord, crowd.discord.guilds[0] + 10)
    flooded, taps = await asyncio.gather(crowd.run(15, seconds), flood(player, seconds))
    await crowd.rest()
    before, during = ([slot.seconds for slot in spell.slots] for spell in (calm, flooded))
    told = sum(bool(tap.answer and "too fast" in tap.answer.text) for tap in taps)
    served = sum(tap.answer is not None for tap in taps) - told
    allowed = BURST + TAPS_A_SECOND * seconds
    report.check(
        abs(served - allowed) <= 3,
        f"of {len(taps):,} taps, {served} were served (the limit is {allowed:.0f})"
        f" and {told:,} were told to slow down",
    )
    report.note(f"everybody else, before: {spread(before)}")
    report.note(f"everybody else, during: {spread(during)}")
