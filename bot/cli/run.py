"""`chinchon run`."""

import asyncio
import gc
import logging
import os
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import discord

from bot.cli import connection
from bot.cli.check import network_warning
from bot.cli.environment import Trouble, no_token
from bot.cli.lock import sole_use
from bot.cli.metrics_port import unusable
from bot.client import ChinchonBot, create_bot
from bot.ops.logs import start_logging
from bot.settings import Settings
from bot.transport.permissions import invite_link

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

_ROOM, _ROOM_POLL = 2**19, 2


def run(settings: Settings) -> None:
    if settings.token is None:
        raise Trouble(no_token())
    secrets = [s.get_secret_value() for s in (settings.token, settings.daily_secret) if s]
    start_logging(settings.log_format, settings.log_level, secrets)
    # Taps leave almost no cycles, so collections are kept short, and the long full one rare.
    gc.set_threshold(4000, 0, 2000)
    # Beside a review's thread, the loop waits this long each time that it wants the interpreter.
    sys.setswitchinterval(0.0005)
    if warning := network_warning(settings.database):
        log.warning(warning)
    with sole_use(settings.database, "Stop it first, or set CHINCHON_DATABASE to another file."):
        run_loop(_until_stopped(settings, settings.token.get_secret_value()))


async def _until_stopped(settings: Settings, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
            loop.add_signal_handler(number, stop.set)
    while await _one_start(settings, token, stop):
        log.info("The disk has room again: starting afresh")
    log.info("Stopped")


async def _one_start(settings: Settings, token: str, stop: asyncio.Event) -> bool:
    """Whether to start again: a database that was opened on a full disk can only be read."""
    async with AsyncExitStack() as stack:
        bot = create_bot(settings)
        stack.push_async_callback(bot.close)
        # Before the login, so that a bad database or port costs none of the day's connections.
        await bot.services.open()
        gc.freeze()  # the code and the art need never be looked through again
        if settings.metrics_port:
            await _serve_metrics(bot, stack, settings.metrics_host, settings.metrics_port)
        serving = asyncio.create_task(_serve(bot, token))
        tasks: list[asyncio.Task[object]] = [serving, asyncio.create_task(stop.wait())]
        if bot.services.db.read_only:
            log.warning(
                "The disk of %s is full: moves are refused until it has room", settings.database
            )
            tasks.append(asyncio.create_task(_until_room(settings.database.resolve().parent)))
        for task in tasks:
            stack.callback(task.cancel)
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
            return False
    return not stop.is_set()


async def _until_room(folder: Path) -> None:
    while True:
        await asyncio.sleep(_ROOM_POLL)
        # By writing, since a quota does not show in the free space.
        with suppress(OSError), tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            if probe.write(os.urandom(_ROOM)) == _ROOM:
                return


async def _serve(bot: ChinchonBot, token: str) -> None:
    @bot.event
    async def on_commands_answered(refusal: Exception | None) -> None:
        connection.note_answer(bot.settings.database, bot.application_id or 0, refusal)

    connection.use_addresses(bot.settings)
    try:
        await bot.login(token)
        _introduce(bot)
        while shortage := await connection.login_shortage(bot):
            log.warning(shortage[0])
            await asyncio.sleep(shortage[1] + 1)
        await bot.connect()
    except (*connection.FAILURES, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        raise connection.trouble_with(error) from None


def _introduce(bot: ChinchonBot) -> None:
    # With JSON logs, every line of output must be JSON.
    say = log.info if bot.settings.log_format == "json" else print
    say(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}")
    say(connection.user_install(bot))
    say(f"Games are kept in {bot.settings.database}")
    say(connection.daily_turn(bot.settings))


async def _serve_metrics(bot: ChinchonBot, stack: AsyncExitStack, host: str, port: int) -> None:
    try:
        runner = await bot.services.metrics.serve(host, port, bot.services.probe.healthy)
    except OSError as error:
        raise unusable(host, port, error) from None
    stack.push_async_callback(runner.cleanup)
