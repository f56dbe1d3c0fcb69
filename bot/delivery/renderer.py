"""Drawing a screen's pictures, off the event loop.

A thread costs least, but shares the loop's core. So once it falls behind, a process takes over.
"""

import asyncio
import logging
import multiprocessing
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor

import render
from bot.ops.metrics import Metrics
from bot.ops.timers import Timers
from render.scenes import Scene
from render.worker import draw_all, follow_parent

log = logging.getLogger(__name__)

BEHIND = 32
"""So many screens wait for the thread."""
_PATIENCE, _TO_START = 5, 30


class Renderer:
    def __init__(self, metrics: Metrics, timers: Timers) -> None:
        self.may_use_process = False
        """Off in a program that embeds the bot, since a new process runs its main module again."""
        self._metrics, self._timers = metrics, timers
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._process: Executor | None = None
        self._process_ready, self._waiting = False, 0

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, render.warm_up)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._stop(self._process)

    async def draw(self, scenes: list[Scene]) -> list[bytes]:
        if (process := self._process) and self._process_ready:
            if pictures := await self._in_process(process, scenes, _PATIENCE):
                return pictures
        elif self._waiting >= BEHIND and self.may_use_process and not process:
            context = multiprocessing.get_context("spawn")
            self._process = ProcessPoolExecutor(1, context, follow_parent)
            self._timers.spawn(("starting to draw in a process",), lambda: self._start(scenes))
        self._waiting += 1
        try:
            return await self._draw(self._thread, scenes)
        finally:
            self._waiting -= 1

    async def _start(self, scenes: list[Scene]) -> None:
        if self._process and await self._in_process(self._process, scenes, _TO_START):
            log.info("Busy: pictures are now drawn in a second process")
            self._process_ready = True

    async def _in_process(
        self, process: Executor, scenes: list[Scene], seconds: int
    ) -> list[bytes]:
        """Nothing if it has died or stopped; the thread then draws again."""
        try:
            async with asyncio.timeout(seconds):
                return await self._draw(process, scenes)
        except (TimeoutError, BrokenExecutor):
            if process is self._process:
                log.warning("The drawing process does not answer, and is given up")
            self._stop(process)
            return []

    async def _draw(self, executor: Executor, scenes: list[Scene]) -> list[bytes]:
        pictures, seconds = await asyncio.get_running_loop().run_in_executor(
            executor, draw_all, scenes
        )
        self._metrics.drawing_seconds.inc(seconds)
        return pictures

    def _stop(self, process: Executor | None) -> None:
        if process and process is self._process:
            self._process, self._process_ready = None, False
            for child in multiprocessing.active_children():
                child.kill()
            process.shutdown(wait=False)
