"""The time of day, kept safe from a system clock that is set wrongly or jumps.

Lengths of time are measured with `time.monotonic()` instead.
"""

import time
from collections import deque

import discord

from bot.ops.signals import Signal

_TOLERANCE = 10 * 60
_USUAL_DOWNTIME = 2 * 86400


def system_time() -> float:
    return discord.utils.utcnow().timestamp()


class WallClock:
    def __init__(self) -> None:
        self._offsets: deque[float] = deque(maxlen=100)
        """Of Discord's time from the monotonic clock. The largest was delayed least on its way."""
        self._heard = False
        self.corrected = Signal[()]()
        self._trusted: tuple[float, float] | None = None
        """A time that could be believed, and the monotonic clock then."""

    def start(self, last_trusted: float | None) -> None:
        self._offsets.append(system_time() - time.monotonic())
        if last_trusted is None or abs(system_time() - last_trusted) < _USUAL_DOWNTIME:
            self._trusted = system_time(), time.monotonic()

    def now(self) -> float:
        """The system's time, unless that has parted from Discord's."""
        system = system_time()
        expected = time.monotonic() + max(self._offsets) if self._offsets else system
        return system if abs(system - expected) < _TOLERANCE else expected

    def cautious(self) -> float | None:
        """The time to delete by, which catches up with a leap slowly. None while it is in doubt."""
        if self._trusted is None:
            return None
        then, ticks = self._trusted
        return min(self.now(), then + 2 * (time.monotonic() - ticks))

    def heard(self, created: float) -> float:
        """Note the time that Discord gave something just received. Gives its age in seconds."""
        offset = created - time.monotonic()
        apart = abs(offset - max(self._offsets, default=offset)) > _TOLERANCE
        if apart and (not self._heard or abs(created - system_time()) < _TOLERANCE):
            self._offsets.clear()
            self.corrected()
        self._offsets.append(offset)
        self._heard, self._trusted = True, self._trusted or (created, time.monotonic())
        return max(self._offsets) - offset
