"""The stand-in's time, of which a test can skip some. `launcher.py` gives the bot the same."""

import mmap
import tempfile
import time

SKIPPED, NEXT_TIMER = 0, 1
"""Places in the shared file: the seconds skipped so far, and when the bot next means to wake."""
_EPOCH = 1420070400


def shared_numbers(file):
    return memoryview(mmap.mmap(file.fileno(), 16)).cast("d")


class Clock:
    def __init__(self):
        self.file = tempfile.NamedTemporaryFile()  # noqa: SIM115 (the stand-in closes it)
        self.file.truncate(16)
        self.shared, self._last_id = shared_numbers(self.file), 0

    def monotonic(self):
        return time.monotonic() + self.shared[SKIPPED]

    def advance(self, seconds):
        self.shared[SKIPPED] += max(seconds, 0)

    def new_id(self):
        self._last_id = max(self._last_id + 1, int(self._since_epoch() * 1000) << 22)
        return self._last_id

    def age(self, snowflake):
        return self._since_epoch() - (snowflake >> 22) / 1000

    def _since_epoch(self):
        return time.time() + self.shared[SKIPPED] - _EPOCH
