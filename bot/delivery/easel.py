"""Where pictures are drawn, off the event loop: on a thread, or in a process of their own.

A thread shares Python's lock with the loop, so only a process gets the use of a second core.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import render
from render import painter
from render.painter import Work
from render.scenes import Scene

log = logging.getLogger(__name__)

_RESTART_AFTER = 5


class Easel:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._keeping: asyncio.Task[None] | None = None
        self._orders: asyncio.StreamWriter | None = None
        self._waiting: deque[asyncio.Future[Work | None]] = deque()

    async def open(self, *, own_process: bool) -> None:
        """Returns once the first picture would not have to wait."""
        if own_process:
            ready = asyncio.Event()
            self._keeping = asyncio.create_task(self._keep_painter(ready))
            await ready.wait()
        else:
            await asyncio.get_running_loop().run_in_executor(self._thread, render.warm_up)

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._keeping:
            self._keeping.cancel()
            await asyncio.wait([self._keeping])

    async def paint(self, scenes: list[Scene]) -> Work:
        """What the process does not deliver is drawn on the thread, where a fault can be raised."""
        loop = asyncio.get_running_loop()
        if self._orders and not self._orders.is_closing():
            self._orders.write(pickle.dumps(scenes))
            answer: asyncio.Future[Work | None] = loop.create_future()
            self._waiting.append(answer)
            if work := await answer:
                return work
        return await loop.run_in_executor(self._thread, painter.paint, scenes)

    async def _keep_painter(self, ready: asyncio.Event) -> None:
        while True:
            try:
                cause = f"status {await self._run_painter(ready)}"
            except OSError as error:
                cause = str(error)
            log.warning("The drawing process is down (%s); a thread draws meanwhile", cause)
            ready.set()
            await asyncio.sleep(_RESTART_AFTER)

    async def _run_painter(self, ready: asyncio.Event) -> int:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", painter.__name__),
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},  # the same code as ours
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            limit=painter.PIPE_BYTES,
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps([]))
            await _answer(process.stdout)  # it has warmed up
            self._orders = process.stdin
            ready.set()
            while True:
                self._deliver(await _answer(process.stdout))
        except asyncio.IncompleteReadError:
            pass
        except BaseException:
            with suppress(ProcessLookupError):
                process.kill()  # it holds nothing but caches
            raise
        finally:
            self._orders = None
            while self._waiting:
                self._deliver(None)
            await process.communicate()
        return await process.wait()

    def _deliver(self, work: Work | None) -> None:
        if not (answer := self._waiting.popleft()).cancelled():
            answer.set_result(work)


async def _answer(stream: asyncio.StreamReader) -> Work | None:
    (length,) = painter.LENGTH.unpack(await stream.readexactly(painter.LENGTH.size))
    work: Work | None = pickle.loads(await stream.readexactly(length))
    return work
