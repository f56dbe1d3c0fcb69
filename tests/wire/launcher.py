"""`chinchon run` on the stand-in's clock: python -m tests.wire.launcher CLOCK_FILE

`time.perf_counter` stays real, since the library's heartbeat waits for it in a thread.
"""

import asyncio
import math
import selectors
import signal
import sys
import time
from datetime import UTC, datetime

from tests.wire.clock import NEXT_TIMER, SKIPPED, shared_numbers


def follow(shared):
    sys.modules["uvloop"] = asyncio  # its clock is out of Python's reach
    monotonic, time_ns, select = time.monotonic, time.time_ns, selectors.DefaultSelector.select
    time.monotonic = lambda: monotonic() + shared[SKIPPED]
    time.time_ns = lambda: time_ns() + int(shared[SKIPPED] * 1e9)
    time.time = lambda: time.time_ns() / 1e9

    def select_and_tell(selector, timeout=None):
        shared[NEXT_TIMER] = math.inf if timeout is None else time.monotonic() + timeout
        return select(selector, timeout)

    selectors.DefaultSelector.select = select_and_tell
    signal.signal(signal.SIGUSR1, lambda *_: None)  # wakes the event loop, to look at its timers


def run():
    # Only now, since some libraries keep the functions that they import from `time`.
    import discord

    from bot.cli import main

    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
    return main(["run"])


if __name__ == "__main__":
    with open(sys.argv[1], "r+b") as file:
        follow(shared_numbers(file))
    sys.exit(run())
