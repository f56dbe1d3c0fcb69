"""A bot whose idle time can be skipped, so that an hour's game takes seconds. Linux only.

Time leaps only while nothing is being worked on or sent, and never past the bot's next timer. So
every timer fires, in order and on time, as it would if the test had waited.
"""

import asyncio
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.clock import NEXT_TIMER
from tests.wire.process import Bot

_LAUNCH = (
    f"import runpy, sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r});"
    " runpy.run_module('tests.wire.launcher', run_name='__main__')"
)


class SkippingBot(Bot):
    def __init__(self, discord, folder, **settings):
        program = sys.executable, "-c", _LAUNCH, discord.clock.file.name
        super().__init__(discord, folder, program, **settings)

    async def start(self):
        """Launch it, and skip to when it is ready."""
        readies = self.output.count("Ready, in")
        await super().start()
        await self.skip_until(lambda: self.output.count("Ready, in") > readies)
        return self

    async def skip(self, seconds):
        ends = self.discord.clock.monotonic() + seconds
        await self.idle()
        while self.discord.clock.monotonic() < ends:
            await self._leap(ends)

    async def skip_until(self, condition, seconds=60):
        """Let time pass until a condition holds, and give its value."""
        ends = self.discord.clock.monotonic() + seconds
        await self.idle()
        while not (value := condition()):
            if self.discord.clock.monotonic() >= ends:
                raise TimeoutError(f"skipped {seconds} s in vain for {condition}")
            await self._leap(ends)
        return value

    async def idle(self):
        """Wait until the bot has done all that it will do before its next timer."""
        before = None
        async with asyncio.timeout(60):
            while self.running and ((now := self._rest_mark()) is None or now != before):
                before = now
                await _let_the_stand_in_catch_up()

    async def tick(self, latest):
        """Wait a moment and, if nothing is going on, leap no further than `latest()`."""
        before = self._rest_mark() if self.running and self.discord.gateway.connected else None
        await _let_the_stand_in_catch_up()
        if before and before == self._rest_mark():
            self._advance(latest())

    async def _leap(self, latest):
        self._advance(latest)
        await self.idle()

    def _advance(self, latest):
        clock = self.discord.clock
        due = min(clock.shared[NEXT_TIMER], latest) if self.running else latest
        clock.advance(due - clock.monotonic())
        if self.running:
            self.process.send_signal(signal.SIGUSR1)

    def _rest_mark(self):
        """None while either side is at work; else a value that changes whenever one has worked."""
        if self.discord.busy:
            return None
        with suppress(FileNotFoundError, ProcessLookupError):  # a thread has just ended
            threads = Path(f"/proc/{self.process.pid}/task").iterdir()
            states = [(each / "status").read_bytes() for each in threads]
            if all(b"State:\tS" in state for state in states):
                switches = [state.partition(b"voluntary_ctxt_switches")[2] for state in states]
                return self.discord.requests.total(), switches
        return None


async def _let_the_stand_in_catch_up():
    """Time alone is not enough: a new connection needs several passes of the event loop."""
    await asyncio.sleep(0.002)
    for _ in range(10):
        await asyncio.sleep(0)
