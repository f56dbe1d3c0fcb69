"""Coalescing: however often a message is asked for, only its latest state is sent."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.delivery.faults import Undelivered
from bot.ops.timers import Key, Timers

_LONGEST_WAIT = 60
_MOST_RETRIES = 120


class Coalescer:
    """Runs `job(*ids)`, one at a time for the same ids, and again later if it is undelivered."""

    def __init__(self, timers: Timers, name: str, job: Callable[..., Awaitable[None]]) -> None:
        self._timers, self._name, self._job = timers, name, job
        self._asked_again: dict[tuple[int, ...], bool] = {}

    def ask(self, *ids: int) -> None:
        if ids in self._asked_again:
            self._asked_again[ids] = True
            return
        self._asked_again[ids] = False
        self._timers.cancel((self._name, *ids))
        self._timers.spawn((self._name, *ids), partial(self._run, ids, 0))

    def ask_in(self, seconds: float, *ids: int) -> None:
        """In place of an earlier such request."""

        async def ask() -> None:
            self.ask(*ids)

        self._timers.set(self._later(ids), seconds, ask)

    def will_ask(self, *ids: int) -> bool:
        return self._timers.is_set(self._later(ids))

    def cancel(self, *ids: int) -> None:
        """Take back an `ask_in`."""
        self._timers.cancel(self._later(ids))

    def _later(self, ids: tuple[int, ...]) -> Key:
        return f"{self._name}, later", *ids

    def is_running(self, *ids: int) -> bool:
        return ids in self._asked_again

    async def _run(self, ids: tuple[int, ...], failures: int) -> None:
        try:
            again = True
            while again:
                self._asked_again[ids] = False
                await self._job(*ids)
                again = self._asked_again[ids]
        except Undelivered:
            if failures < _MOST_RETRIES:
                wait = min(2 ** (failures + 1), _LONGEST_WAIT)
                self._timers.set((self._name, *ids), wait, partial(self._run, ids, failures + 1))
        finally:
            del self._asked_again[ids]
