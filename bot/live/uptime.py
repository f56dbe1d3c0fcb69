"""Noting that the bot is up, so that even after a crash it knows how much of each turn was used."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress

from bot.ops.clock import system_time
from bot.ops.timers import Timers
from bot.transport.reachability import Reachability
from data import moments
from data.database import Database, NotSaved

_BEATS = 10, 600
"""The least and the most seconds between two notes."""


class Uptime:
    def __init__(
        self, db: Database, reach: Reachability, timers: Timers, now: Callable[[], float]
    ) -> None:
        self._db, self._reach, self._timers, self._now = db, reach, timers, now
        self._allowances: dict[Hashable, float] = {}
        self._beat, self._noted = math.inf, -math.inf

    async def last(self) -> float:
        return await moments.load(self._db.reader, "reachable") or 0

    def watch(self, clock: Hashable, allowance: float) -> None:
        self._allowances[clock] = allowance
        self._note_within(allowance)

    def release(self, clock: Hashable) -> None:
        self._allowances.pop(clock, None)

    async def close(self) -> None:
        # A time that is further than a beat from the last note comes from a clock that is wrong.
        if 0 <= system_time() - self._noted <= _BEATS[1]:
            await self._note(system_time())

    def _note_within(self, allowance: float) -> None:
        beat = min(max(allowance / 10, _BEATS[0]), _BEATS[1])
        if allowance and beat < self._beat:
            self._beat = beat
            self._timers.set(("noting the time",), beat, self._keep_noting)

    async def _keep_noting(self) -> None:
        self._beat = math.inf
        self._note_within(min(self._allowances.values(), default=0))
        await self._note(self._now())

    async def _note(self, moment: float) -> None:
        if self._db.is_open and self._reach.connected:
            with suppress(NotSaved):
                await moments.save(self._db.writer, "reachable", moment)
                self._noted = moment
