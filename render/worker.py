"""Drawing on another thread, or in another process."""

import multiprocessing
import os
import signal
import time
from functools import lru_cache
from threading import Thread

import render
from render.scenes import PanelScene, Scene, TableScene

# A showdown goes to every panel, and again with each edit of the public message.
_draw_once = lru_cache(maxsize=128)(render.draw)


def draw_all(scenes: list[Scene]) -> tuple[list[bytes], float]:
    """The pictures, and the seconds of CPU that they took."""
    began = time.thread_time()
    pictures = [
        render.draw(scene) if isinstance(scene, PanelScene | TableScene) else _draw_once(scene)
        for scene in scenes
    ]
    return pictures, time.thread_time() - began


def follow_parent() -> None:
    """A pool's process would otherwise die of Ctrl+C, and outlive a parent that was killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
