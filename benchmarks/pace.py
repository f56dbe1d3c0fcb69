"""Taps at an even rate, and the CPU that they cost."""

import asyncio
import time
from collections.abc import Callable, Iterator

from tests.wire.messages import Tap
from tests.wire.player import Player
from tests.wire.process import Bot

RATE = 1000 / 15
"""Taps a second: those of 1,000 live games."""
IN_HAND = 16
"""A machine that falls this many taps behind is waited for: an overload has costs of its own."""


def solo_tap(player: Player) -> Tap:
    """The next tap of somebody who plays one solo game after another."""
    return player.step() or player.tap(player.panel, "Play again")


async def paced(
    bot: Bot, players: Iterator[Player], count: int, act: Callable[[Player], Tap] = solo_tap
) -> float:
    """The seconds of CPU, user and system, that so many taps cost the process."""
    began, cpu, taps = time.monotonic(), bot.cpu_seconds, []
    for number in range(count):
        await asyncio.sleep(began + number / RATE - time.monotonic())
        if number >= IN_HAND:
            await taps[-IN_HAND]
        taps.append(act(next(players)))
    for tap in taps:
        answer = await tap
        assert answer and answer.buttons, f"a tap got no panel: {answer and answer.text}"
    return bot.cpu_seconds - cpu
