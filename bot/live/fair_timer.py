"""The fair timer: it runs only while its people could see it, and gives lost time back."""

import copy
import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple

from bot.live.store import R, VersionedStore
from bot.live.uptime import Uptime
from bot.ops.logs import in_hand
from bot.ops.timers import AT_ONCE, Job, Timers
from bot.transport.probe import Probe
from bot.transport.reachability import START, Reachability, Scope
from bot.words.refusal import Refusal
from data.database import NotSaved

log = logging.getLogger(__name__)

LEAST_LEFT = 30
"""Seconds that people have at least after an outage, to notice that it is over."""
_RETRY_TIME, _LONGEST_SLEEP = 30, 3600


class Timing(NamedTuple):
    guild: int
    deadline: float
    """As it is stored and shown."""
    stage: object
    """What the deadline is for, such as one turn."""
    allowance: float
    """The seconds that it has in all."""
    once_shown: bool = False
    """It begins only when `shown` says so."""
    fixed: bool = False
    """It is an appointment, which waits for an outage to end but gets nothing back."""
    least: float = LEAST_LEFT


class Rule(NamedTuple, Generic[R]):
    """How one kind of record is timed."""

    timing: Callable[[R], Timing | None]
    moved: Callable[[R, float], R]
    run_out: Callable[[R, float], R]
    """It is given the time."""


@dataclass(slots=True)
class Clock:
    timing: Timing
    """Its stage is None for a clock from before the restart."""
    due: float
    counted: float
    """Lost time has been given back up to here. Both are monotonic."""


class FairTimer(Generic[R]):
    def __init__(
        self,
        store: VersionedStore[R],
        rule: Rule[R],
        reach: Reachability,
        probe: Probe,
        uptime: Uptime,
        timers: Timers,
    ) -> None:
        self.store, self._rule, self._name = store, rule, store.name
        self._reach, self._probe, self._uptime, self._timers = reach, probe, uptime, timers
        self._clocks: dict[int, Clock] = {}
        self.resumptions: list[Job] = []
        """Each shows a clock from before the restart again."""

    async def start(self) -> None:
        """Take up each stored clock with the time that it had left when it last ran."""
        down_at, now = await self._uptime.last(), time.monotonic()
        for number, guild, deadline in await self.store.deadlines():
            self.resumptions.append(partial(self._resume, number))
            if isinstance(deadline, int | float):
                left = deadline - self.store.unreadable.get(number, down_at)
                # A deadline that had passed was not running, so nothing of it was used.
                due = now + max(left, LEAST_LEFT) if left > 0 else math.inf
                self._clocks[number] = Clock(Timing(guild, deadline, None, math.inf), due, now)

    async def _resume(self, number: int) -> None:
        if clock := self._clocks.get(number):
            # Its people have not been shown it again until now.
            clock.due += time.monotonic() - clock.counted
            clock.counted = time.monotonic()
        await self._change(number, clock)

    def follow(self, record: R) -> None:
        number, timing, now = record.id, self._rule.timing(record), time.monotonic()
        if timing is None:
            self._stop(number)
            return
        old = self._clocks.get(number)
        if old is None or old.timing.stage != timing.stage:
            note = self._reach.lost if timing.once_shown else self._reach.regained
            note((self._name, number))
        if (
            old
            and old.timing.deadline == timing.deadline
            and old.timing.stage in (None, timing.stage)
        ):
            old.timing, old.due = timing, min(old.due, now + timing.allowance)
        else:
            left = max(timing.deadline - self.store.now(), timing.least * timing.fixed)
            self._clocks[number] = Clock(timing, now + left, now)
        self._review_in(self._clocks[number].due - now, number)
        if not timing.fixed:
            self._uptime.watch((self._name, number), timing.allowance)

    def shown(self, record: R) -> None:
        """Those whom it waits for can see that it does."""
        clock, timing = self._clocks.get(record.id), self._rule.timing(record)
        if clock and timing and clock.timing.stage == timing.stage:
            self._reach.regained((self._name, record.id))

    async def hidden(self, number: int) -> None:
        """They can see it no longer, so it waits until it is shown again."""
        if (clock := self._clocks.get(number)) and clock.timing.once_shown:
            self._reach.lost((self._name, number))

    def after_outage(self, scope: Scope = START) -> None:
        running = ((n, clock.timing) for n, clock in self._clocks.items() if clock.timing.stage)
        hit = (n for n, each in running if scope in self._reach.scopes(each.guild, (self._name, n)))
        for index, number in enumerate(hit):
            self._review_in(index // AT_ONCE, number)

    def _stop(self, number: int) -> None:
        self._clocks.pop(number, None)
        self._timers.cancel(("clock", self._name, number))
        self._reach.forget((self._name, number))
        self._uptime.release((self._name, number))

    def _review_in(self, seconds: float, number: int) -> None:
        self._timers.set(("clock", self._name, number), seconds, partial(self._review, number))

    async def _review(self, number: int) -> None:
        """Give back the time that was lost; if none is left even so, the time has run out."""
        clock = self._clocks.get(number)
        if clock and (self._give_back(number, clock) or clock.due <= time.monotonic() + 1):
            await self._probe.server(clock.timing.guild)
        if clock is None or clock is not self._clocks.get(number):
            return
        if down_for := self._give_back(number, clock):
            self._review_in(min(max(down_for, 5), _LONGEST_SLEEP), number)
        else:
            await self._change(number, clock)

    def _give_back(self, number: int, clock: Clock) -> float:
        """Gives how long an outage has been going on, or 0 if there is none."""
        now, down_for = time.monotonic(), 0.0
        for began, ended in self._reach.outages(clock.timing.guild, (self._name, number)):
            if ended > now:
                ended, down_for = now, max(down_for, now - began, 0.001)
            if ended > clock.counted:
                clock.due += 0 if clock.timing.fixed else ended - max(began, clock.counted)
                clock.counted = ended
                if ended - began >= 2:
                    clock.due = max(clock.due, ended + clock.timing.least)
        return down_for

    async def _change(self, number: int, clock: Clock | None) -> None:
        try:
            self.follow(await self.store.change(number, partial(self._settle, clock)))
        except Refusal:  # it has been erased, or set aside
            self._stop(number)
        except Exception as error:
            # Its people may not have been able to act either.
            if clock:
                clock.due = max(clock.due, time.monotonic() + 4 * _RETRY_TIME)
            self._review_in(_RETRY_TIME, number)
            if not isinstance(error, NotSaved):
                raise
            log.warning("%s: its clock could not be saved: %s", in_hand.get(), error)

    def _settle(self, clock: Clock | None, record: R) -> R:
        timing = self._rule.timing(record)
        if record.ended or clock is not self._clocks.get(record.id):
            return record
        if clock is None or timing is None:
            return copy.copy(record)  # it is saved, and so is timed and shown afresh
        if timing.deadline != clock.timing.deadline:
            return record  # another writer has been at it
        if (left := min(clock.due - time.monotonic(), timing.allowance)) < 0.05:
            return self._rule.run_out(record, self.store.now())
        deadline = self.store.now() + left
        moved = abs(deadline - timing.deadline) >= 1 or clock.timing.stage is None
        return self._rule.moved(record, deadline) if moved else record
