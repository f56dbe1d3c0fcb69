"""Drawing to order, for a thread or, as `python -m render.painter`, for another process.

As a process it reads pickled lists of scenes, and answers each in turn until its input closes.
"""

import pickle
import signal
import sys
import time
from contextlib import suppress
from functools import lru_cache
from struct import Struct

from render import draw, warm_up
from render.scenes import PanelScene, Scene, TableScene

Work = tuple[list[bytes], float]
"""The pictures, and the seconds of CPU that they took."""

LENGTH = Struct(">I")
"""Comes before each answer, which is a pickled `Work`, or None if the drawing failed."""
PIPE_BYTES = 1 << 20

# A showdown goes to every panel, and again with each edit of the public message.
_draw_once = lru_cache(maxsize=128)(draw)


def paint(scenes: list[Scene]) -> Work:
    began = time.thread_time()
    pictures = [
        draw(scene) if isinstance(scene, PanelScene | TableScene) else _draw_once(scene)
        for scene in scenes
    ]
    return pictures, time.thread_time() - began


def serve() -> None:
    # Ctrl+C and systemd signal both processes, and the taps in hand still need their pictures.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    orders, answers = sys.stdin.buffer, sys.stdout.buffer
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # a pipe's usual size holds less than one panel
            fcntl.fcntl(answers, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
    warm_up()
    with suppress(EOFError, BrokenPipeError):
        while True:
            scenes, work = pickle.load(orders), None
            with suppress(Exception):
                work = paint(scenes)
            answer = pickle.dumps(work)
            answers.write(LENGTH.pack(len(answer)) + answer)
            answers.flush()


if __name__ == "__main__":
    serve()
