"""Drawing a screen's pictures on a thread, off the event loop."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import render
from bot.ops.metrics import Metrics
from render.scenes import PanelScene, Scene, TableScene

# A showdown goes to every panel, and again with each edit of the public message.
_draw_once = lru_cache(maxsize=128)(render.draw)


class Renderer:
    def __init__(self, metrics: Metrics) -> None:
        self._thread, self._metrics = ThreadPoolExecutor(1, "drawing"), metrics

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, render.warm_up)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def draw(self, scenes: list[Scene]) -> list[bytes]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._draw, scenes)

    def _draw(self, scenes: list[Scene]) -> list[bytes]:
        began = time.thread_time()
        pictures = [
            render.draw(scene) if isinstance(scene, PanelScene | TableScene) else _draw_once(scene)
            for scene in scenes
        ]
        self._metrics.drawing_seconds.inc(time.thread_time() - began)
        return pictures
