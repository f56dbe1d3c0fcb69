"""`chinchon setup` as a process on a terminal of its own, which can reach only the stand-in."""

import asyncio
import os
import pty
from contextlib import asynccontextmanager, suppress

from tests.wire.process import CHINCHON
from tests.wire.standin import until


class Terminal:
    def __init__(self, process, keyboard):
        self._process, self._keyboard = process, keyboard
        self._shown, self._answered = b"", 0

    @property
    def screen(self):
        with suppress(OSError):  # nothing more for now, or for good
            while chunk := os.read(self._keyboard, 2**16):
                self._shown += chunk
        return self._shown.decode(errors="replace").replace("\r\n", "\n")

    async def answer(self, prompt, typed):
        """Type a line at the next prompt; gives what was said since the last one."""
        await until(lambda: prompt in self.screen[self._answered :])
        said, self._answered = self.screen[self._answered :], len(self.screen)
        os.write(self._keyboard, f"{typed}\n".encode(errors="surrogateescape"))
        return said

    async def status(self):
        await until(lambda: self.screen and self._process.returncode is not None)
        return self._process.returncode


@asynccontextmanager
async def setup_on_a_terminal(discord, folder, *options, **variables):
    keyboard, device = pty.openpty()
    os.set_blocking(keyboard, False)
    process = await asyncio.create_subprocess_exec(
        CHINCHON,
        "setup",
        *options,
        env={"PATH": os.defpath, "CHINCHON_API_URL": discord.api_url, **variables},
        cwd=folder,
        stdin=device,
        stdout=device,
        stderr=device,
        start_new_session=True,  # or it would ask on the terminal of whoever runs the tests
    )
    os.close(device)
    try:
        yield Terminal(process, keyboard)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        os.close(keyboard)
