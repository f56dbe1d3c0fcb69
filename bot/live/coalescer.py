"""Coalescing: however often a job is asked for, it works once on the latest state."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic

from bot.ops.logs import in_hand
from bot.ops.signals import Values
from bot.ops.timers import Timers
from bot.transport.faults import Fault, Undelivered
from data.database import NotSaved

log = logging.getLogger(__name__)

_LONGEST_WAIT, _AFTER_A_REFUSAL = 60, 240


class Coalescer(Generic[*Values]):
    """Runs `job(*ids)`, one at a time for the same ids. One that fails is never given up."""

    def __init__(
        self, timers: Timers, name: str, job: Callable[[*Values], Awaitable[None]]
    ) -> None:
        self._timers, self._name, self._job = timers, name, job
        self._asked_again: dict[tuple[*Values], bool] = {}

    def ask(self, *ids: *Values) -> None:
        if ids not in self._asked_again:
            self._timers.cancel((self._name, ids))
            self._timers.spawn((self._name, ids), partial(self._run, ids))
        self._asked_again[ids] = True

    def ask_in(self, seconds: float, *ids: *Values) -> None:
        """Unless the job runs before then, which is its time to ask again."""
        self._timers.set((self._name, ids), seconds, partial(self._wake, ids, 2))

    async def _wake(self, ids: tuple[*Values], wait: int) -> None:
        running, self._asked_again[ids] = ids in self._asked_again, True
        if not running:
            await self._run(ids, wait)

    async def _run(self, ids: tuple[*Values], wait: int = 2) -> None:
        try:
            while self._asked_again[ids]:
                self._asked_again[ids] = False
                self._timers.cancel((self._name, ids))
                await self._job(*ids)
        except (Undelivered, NotSaved) as failure:
            if isinstance(failure, NotSaved):
                log.warning("%s: nothing could be saved: %s", in_hand.get(), failure)
            refused = isinstance(failure, Undelivered) and failure.fault is not Fault.PASSING
            wait = min(wait, _AFTER_A_REFUSAL if refused else _LONGEST_WAIT)
            self._timers.set((self._name, ids), wait, partial(self._wake, ids, 2 * wait))
        finally:
            del self._asked_again[ids]
