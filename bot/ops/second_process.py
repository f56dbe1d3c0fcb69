"""A process that takes pure work off a busy bot, and so gives it a second core."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar

import render
from bot.ops.timers import Timers
from render.worker import follow_parent

log = logging.getLogger(__name__)
T = TypeVar("T")

_PATIENCE, _TO_START = 5, 30


class SecondProcess:
    def __init__(self, timers: Timers) -> None:
        self.allowed = False
        """Off in a program that embeds the bot, since a new process runs its main module again."""
        self._timers, self._ready = timers, False
        self._pool: Executor | None = None

    def start(self) -> None:
        if self.allowed and not self._pool:
            # After a kill -9 Python frees the pool's semaphores, and would log them as leaked.
            os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker:UserWarning")
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_parent)
            self._pool = pool
            self._timers.spawn(("starting a second process",), lambda: self._warm_up(pool))

    def close(self) -> None:
        if pool := self._pool:
            self._pool, self._ready = None, False
            for child in multiprocessing.active_children():
                child.kill()
            pool.shutdown(wait=False)

    async def run(self, work: Callable[[], T]) -> T | None:
        """None if there is no process, or it has died or stopped: the caller then does the work."""
        return await self._run(self._pool, work, _PATIENCE) if self._pool and self._ready else None

    async def _warm_up(self, pool: Executor) -> None:
        await self._run(pool, render.warm_up, _TO_START)
        if pool is self._pool:
            log.info("Busy: a second process now draws the pictures and plays the experts")
            self._ready = True

    async def _run(self, pool: Executor, work: Callable[[], T], seconds: int) -> T | None:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(pool, work)
        except (TimeoutError, BrokenExecutor):
            if pool is self._pool:
                log.warning("The second process does not answer, and is given up")
                self.close()
            return None
