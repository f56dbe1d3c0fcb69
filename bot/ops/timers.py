"""Background work. Every task is owned here, so none is lost and none fails in silence."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

Action = Callable[[], Awaitable[object]]
Key = tuple[str, *tuple[int, ...]]
"""What a task is for, then the ids that it concerns, the table's first."""


class Timers:
    def __init__(self, sleep: Callable[[float], Awaitable[object]]) -> None:
        self._sleep = sleep
        self._tasks: set[asyncio.Task[None]] = set()
        self._sleeping: dict[Key, asyncio.Task[None]] = {}
        self._closed = False

    def spawn(self, key: Key, action: Action) -> None:
        if not self._closed:
            self._start(key, action, None)

    def set(self, key: Key, seconds: float, action: Action) -> None:
        """Act after a while, in place of whatever was waiting under this key."""
        self.cancel(key)
        if not self._closed:
            self._sleeping[key] = self._start(key, action, max(seconds, 0))

    def soon(self, key: Key, seconds: float, action: Action) -> None:
        """Like `set`, but with no timer if there is nothing to wait for."""
        if seconds:
            self.set(key, seconds, action)
        else:
            self.spawn(key, action)

    def cancel(self, key: Key) -> None:
        """Drop a timer that still sleeps. One that has woken is never cut off in mid-commit."""
        if task := self._sleeping.pop(key, None):
            task.cancel()

    def is_set(self, key: Key) -> bool:
        return key in self._sleeping

    async def close(self, grace: float) -> None:
        """Drop the timers, give running work a moment to end, and cancel the rest."""
        self._closed = True
        for key in list(self._sleeping):
            self.cancel(key)
        if running := {task for task in self._tasks if not task.done()}:
            _, late = await asyncio.wait(running, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _start(self, key: Key, action: Action, delay: float | None) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(key, action, delay))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _run(self, key: Key, action: Action, delay: float | None) -> None:
        if delay is not None:
            await self._sleep(delay)
            del self._sleeping[key]
        try:
            await action()
        except Exception:
            log.exception("%s failed (game %s)", key[0], next(iter(key[1:]), "none"))
