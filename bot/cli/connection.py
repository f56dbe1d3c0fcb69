"""Reaching Discord from the command line, and what to tell the host when that fails."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path

import aiohttp
import discord
import yarl

from bot.cli.environment import Trouble, env_text, token_in
from bot.cli.invocation import chinchon
from bot.cli.token_file import saved_token
from bot.club.calendar import Calendar
from bot.ops.remedies import PORTAL
from bot.settings import Settings
from bot.transport.faults import CALL_ERRORS
from bot.transport.permissions import install_link, offers_user_install

log = logging.getLogger(__name__)

TIMEOUT = 30
FAILURES = (*CALL_ERRORS, discord.LoginFailure)
_SPARE_LOGINS = 20
"""Kept for the shards of a bot that is running, which log in again when a session is lost."""


def use_addresses(settings: Settings) -> None:
    # The library keeps both addresses on its classes.
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.AutoShardedClient]:
    """Without the gateway, so it costs none of the day's logins and disturbs no running bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    intents, mentions = discord.Intents(guilds=True), discord.AllowedMentions.none()
    async with discord.AutoShardedClient(intents=intents, allowed_mentions=mentions) as client:
        await asyncio.wait_for(client.login(token), TIMEOUT)
        yield client


async def login_shortage(client: discord.AutoShardedClient) -> tuple[str, float] | None:
    """If few of the day's logins are left: what to tell the host, and the seconds until more."""
    limits = await client.fetch_session_start_limits()
    if limits.remaining > _SPARE_LOGINS:
        return None
    seconds = limits.reset_after / 1000
    until = datetime.now().astimezone() + timedelta(seconds=seconds)
    return (
        f"Only {limits.remaining} of the day's {limits.total:,} logins are left, and Discord resets"
        f" a token that runs out. The bot waits until {until:%Y-%m-%d %H:%M %z} to connect. Look"
        " for what keeps restarting it, or for another program with the same token."
    ), seconds


def cause_of(error: Exception) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__


def _rejected() -> Trouble:
    saved = saved_token(env_text())
    if saved and token_in(os.environ) not in ("", saved):
        return Trouble(
            "Discord rejected DISCORD_TOKEN from the environment, which wins over the one in .env."
            " Remove it from wherever it is set, and try again in a new terminal."
        )
    return Trouble(
        "Discord rejected DISCORD_TOKEN. Use Reset Token on your application's Bot page at"
        f" {PORTAL} and put the new one in its place, or give it to: {chinchon('setup')}"
    )


def trouble_with(error: Exception) -> Trouble:
    closed_on_token = isinstance(error, discord.ConnectionClosed) and error.code == 4004
    if closed_on_token or isinstance(error, discord.LoginFailure):
        return _rejected()
    cause = cause_of(error)
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Trouble(
            f"Python does not trust Discord's certificate ({cause}). On macOS, run Install"
            " Certificates.command in Python's folder under Applications; elsewhere, check the"
            " clock and update the system's certificates."
        )
    return Trouble(f"Discord could not be reached ({cause}). Check the network, and try again.")


def daily_turn(settings: Settings) -> str:
    calendar = Calendar(settings.timezone)
    turn = datetime.fromtimestamp(calendar.end_of(calendar.today()), calendar.zone)
    return (
        f"The daily turns at midnight, {settings.timezone} time (next: {turn:%Y-%m-%d %H:%M %z});"
        " CHINCHON_TIMEZONE changes that."
    )


def user_install(client: discord.Client) -> str:
    if offers_user_install(client):
        link = install_link(client.application_id or 0)
        return f"Add it to your own account, to play in any chat: {link}"
    return (
        "User Install is off. Tick it on the portal's Installation page and restart, and people"
        " can add the app to their account and play in DMs, group chats and any server."
    )


def note_answer(database: Path, application: int, refusal: Exception | None) -> None:
    """Only sending the commands finds out Discord's word on them, so `run` notes it for `check`."""
    try:
        if refusal:
            _refusal_note(database, application).write_text(cause_of(refusal), encoding="utf-8")
        else:
            _refusal_note(database, application).unlink(missing_ok=True)
    except OSError as error:
        log.warning("What came of the commands could not be noted for later checks: %s", error)


def last_refusal(database: Path, application: int) -> str | None:
    try:
        cause = _refusal_note(database, application).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return cause or "the cause was lost"  # a full disk keeps only the name


def _refusal_note(database: Path, application: int) -> Path:
    return Path(f"{database}.commands-refused.{application}")
