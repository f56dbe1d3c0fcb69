"""Background work. Every task is owned here, so none is lost and none fails in silence."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable

from bot.ops.logs import in_hand
from data.database import NotSaved

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]
Name = tuple[str, *tuple[Hashable, ...]]
"""What a task is for, then the ids that it concerns."""
AT_ONCE = 10
"""Jobs a second that are begun by `pace`, which keeps within Discord's global limit."""


class Timers:
    def __init__(self, sleep: Callable[[float], Awaitable[object]]) -> None:
        self._sleep = sleep
        self._tasks: set[asyncio.Task[None]] = set()
        self._sleeping: dict[Name, asyncio.Task[None]] = {}
        self._closed = False

    def spawn(self, key: Name, job: Job) -> None:
        if not self._closed:
            self._start(key, job, None)

    def set(self, key: Name, seconds: float, job: Job) -> None:
        """Act after a while, in place of whatever was waiting under this key."""
        self.cancel(key)
        if not self._closed:
            self._sleeping[key] = self._start(key, job, max(seconds, 0))

    def pace(self, name: str, jobs: Iterable[Job]) -> None:
        for index, job in enumerate(jobs):
            if seconds := index // AT_ONCE:
                self.set((name, index), seconds, job)
            else:
                self.spawn((name,), job)

    def cancel(self, key: Name) -> None:
        """Drop a timer that still sleeps. One that has woken is never cut off in mid-commit."""
        if task := self._sleeping.pop(key, None):
            task.cancel()

    def is_set(self, key: Name) -> bool:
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

    def _start(self, key: Name, job: Job, delay: float | None) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(key, job, delay))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _run(self, key: Name, job: Job, delay: float | None) -> None:
        if delay is not None:
            await self._sleep(delay)
            del self._sleeping[key]
        try:
            await job()
        except NotSaved as error:
            log.warning("%s (%s) could not be saved: %s", key[0], in_hand.get(), error)
        except Exception:
            log.exception("%s failed (%s)", key[0], in_hand.get())
