"""Whether the bot can have its metrics port."""

import asyncio
import errno

import aiohttp
import yarl

from bot.cli.environment import Trouble
from bot.cli.lock import in_use
from bot.settings import Settings

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def unusable(host: str, port: int, error: OSError) -> Trouble:
    if error.errno == errno.EADDRINUSE:
        return Trouble(
            f"The metrics port {host}:{port} is taken by another program. Stop that program, or"
            " set CHINCHON_METRICS_PORT to another number."
        )
    return Trouble(
        f"Metrics cannot be served on {host}:{port} ({error.strerror or error})."
        " Change CHINCHON_METRICS_PORT or CHINCHON_METRICS_HOST."
    )


async def try_port(settings: Settings, port: int) -> str:
    host = settings.metrics_host
    try:
        (await asyncio.get_running_loop().create_server(asyncio.Protocol, host, port)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE and await _is_this_bot(settings, port):
            return f"The running bot serves its metrics on {host}:{port}."
        raise unusable(host, port, error) from None
    return f"The metrics port {host}:{port} is free."


async def _is_this_bot(settings: Settings, port: int) -> bool:
    if not in_use(settings.database):
        return False
    # It may have been started with another port.
    host = _LOOPBACK.get(settings.metrics_host, settings.metrics_host)
    address = yarl.URL.build(scheme="http", host=host, port=port, path="/metrics")
    try:
        async with aiohttp.request(
            "GET", address, allow_redirects=False, timeout=aiohttp.ClientTimeout(total=3)
        ) as response:
            return b"chinchon_live_tables" in await response.read()
    except (aiohttp.ClientError, OSError):
        return False
