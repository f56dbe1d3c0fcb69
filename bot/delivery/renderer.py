"""Drawing a screen's pictures, off the event loop.

A thread costs least, but shares the loop's core. So once it falls behind, a process takes over.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import render
from bot.ops.metrics import Metrics
from bot.ops.second_process import SecondProcess
from render.scenes import Scene
from render.worker import draw_all

BEHIND = 32
"""So many screens wait for the thread."""


class Renderer:
    def __init__(self, metrics: Metrics, process: SecondProcess) -> None:
        self._metrics, self._process = metrics, process
        self._thread, self._waiting = ThreadPoolExecutor(1, "drawing"), 0

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, render.warm_up)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def draw(self, scenes: list[Scene]) -> list[bytes]:
        drawn = await self._process.run(partial(draw_all, scenes))
        pictures, seconds = drawn or await self._in_thread(scenes)
        self._metrics.drawing_seconds.inc(seconds)
        return pictures

    async def _in_thread(self, scenes: list[Scene]) -> tuple[list[bytes], float]:
        if self._waiting >= BEHIND:
            self._process.start()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw_all, scenes)
        finally:
            self._waiting -= 1
