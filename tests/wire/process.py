"""The installed `chinchon` as a process of its own, which can reach only the stand-in."""

import asyncio
import os
import signal
import socket
import sys
import time
from pathlib import Path

import aiohttp
import psutil

from tests.wire.payloads import TOKEN
from tests.wire.standin import until

CHINCHON = str(Path(sys.executable).with_name("chinchon"))


class Bot:
    def __init__(self, discord, folder, program=(CHINCHON, "run"), **settings):
        self.discord, self.folder, self._program = discord, folder, program
        self.database, self.token, self.settings = folder / "chinchon.db", TOKEN, settings
        self.process, self.output = None, ""

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        """Launch it, and wait until every shard has its session."""
        await self.launch()
        await until(lambda: self.discord.gateway.connected or not self.running, 60)
        assert self.running, self.output
        return self

    async def launch(self):
        self.discord.gateway.drop(resumable=False)
        self.process = await self._spawn(*self._program)
        self._reading = asyncio.create_task(self._read(self.process.stdout))

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    async def kill(self):
        if self.running:
            await self.stop(signal.SIGKILL)

    async def stop(self, how=signal.SIGTERM):
        """Its exit status, and the seconds that it took to go."""
        began = time.monotonic()
        self.process.send_signal(how)
        status = await asyncio.wait_for(self.process.wait(), 30)
        took = time.monotonic() - began
        await self._reading
        return status, took

    async def command(self, *arguments):
        """Run another `chinchon` with the same settings; gives its exit status and its output."""
        process = await self._spawn(CHINCHON, *map(str, arguments))
        try:
            output, _ = await asyncio.wait_for(process.communicate(), 60)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, output.decode()

    async def get(self, path):
        """Status and text from the metrics port."""
        address = f"http://127.0.0.1:{self.settings['metrics_port']}{path}"
        async with aiohttp.ClientSession() as session, session.get(address) as response:
            return response.status, await response.text()

    async def metric(self, name):
        lines = (await self.get("/metrics"))[1].splitlines()
        return next((float(line.split()[1]) for line in lines if line.split()[0] == name), 0.0)

    @property
    def errors(self):
        marks = " ERROR ", '"ERROR"', "Traceback", "Warning:"
        return [line for line in self.output.splitlines() if any(mark in line for mark in marks)]

    @property
    def usage(self):
        return psutil.Process(self.process.pid)

    @property
    def cpu_seconds(self):
        if sys.platform != "linux":
            return sum(self.usage.cpu_times()[:2])
        return time.clock_gettime(~self.process.pid << 3 | 2)  # its CPU clock, to the nanosecond

    @property
    def megabytes(self):
        return self.usage.memory_info().rss / 1e6

    async def _spawn(self, *program):
        settings = {
            **self.settings,
            "database": self.database,
            "api_url": self.discord.api_url,
            "gateway_url": self.discord.gateway.url,
        }
        environment = {k: v for k, v in os.environ.items() if not k.upper().startswith("CHINCHON_")}
        environment |= {f"CHINCHON_{name.upper()}": str(value) for name, value in settings.items()}
        return await asyncio.create_subprocess_exec(
            *program,
            env={**environment, "DISCORD_TOKEN": self.token},
            cwd=self.folder,  # away from any .env
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def _read(self, stream):
        while chunk := await stream.read(2**16):
            self.output += chunk.decode(errors="replace")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
