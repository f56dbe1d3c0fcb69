"""`chinchon setup`: from a new application to a bot that is ready to run."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiohttp
import discord

from bot.cli import invocation, profile
from bot.cli.connection import cause_of, use_addresses
from bot.cli.dialogue import Dialogue, system_language
from bot.cli.environment import ENV_FILE, Trouble, env_text, settings_from, variables_in
from bot.cli.token_file import save_token, saved_token, without_token
from bot.ops.remedies import PORTAL
from bot.settings import bare_token
from bot.transport.faults import CALL_ERRORS
from bot.transport.permissions import install_link, invite_link

_TIMEOUT = 30
_NO_TOKEN = {
    r"": "pasted-nothing",
    r"[0-9]{15,22}": "pasted-application-id",
    r"[0-9a-f]{64}": "pasted-public-key",
    r"[\w-]{32}": "pasted-client-secret",
    r"https?:.*": "pasted-link",
}


def setup(language: str | None) -> None:
    talk = Dialogue(language or system_language())
    flags = ("--language", language) if language else ()
    again, run = invocation.chinchon("setup", *flags), invocation.chinchon("run")
    if not (sys.stdin and sys.stdin.isatty()):
        file = str(ENV_FILE.absolute())
        raise Trouble(talk.words("no-terminal", again=again, run=run, file=file, portal=PORTAL))
    try:
        _converse(talk, run)
    except (EOFError, KeyboardInterrupt):
        raise Trouble(f"\n{talk.words('stopped', again=again)}") from None
    except Trouble as trouble:
        raise Trouble(f"\n{trouble}\n{talk.words('then-again', again=again)}") from None


def _converse(talk: Dialogue, run: str) -> None:
    text = env_text()
    # A bad token is what this mends, so it must not count among the bad settings.
    environment = {name.upper(): value for name, value in os.environ.items()}
    overriding = _cleaned(environment.pop("DISCORD_TOKEN", ""))
    use_addresses(settings_from(variables_in(without_token(text)), environment))
    token, application = _kept(talk, saved_token(text)) or _asked(talk)
    file = str(ENV_FILE.absolute())
    try:
        talk.say("saved" if save_token(env_text(), token) else "saved-for-all", file=file)
    except OSError as error:
        raise Trouble(talk.words("not-saved", file=file, cause=str(error.strerror))) from None

    if changes := profile.agreed_changes(talk, application):
        try:
            application = asyncio.run(_edit(token, changes))
            talk.say("changed")
        except (*CALL_ERRORS, discord.LoginFailure) as error:
            talk.say("not-changed", cause=cause_of(error))
    talk.say("invite-link", link=invite_link(application.id))
    if application.user_integration_config is None:
        talk.say("no-install-link")
    else:
        talk.say("install-link", link=install_link(application.id))
    if overriding not in ("", token):
        talk.say("environment-wins", system=os.name)
    talk.say("start", folder=str(Path.cwd()), run=run)


def _kept(talk: Dialogue, saved: str) -> tuple[str, discord.AppInfo] | None:
    if not saved:
        return None
    token = _cleaned(saved)
    application = _tried(talk, token) if token and not _mistake(token) else None
    if not (token and application):
        talk.say("saved-token-fails")
        return None
    return (token, application) if talk.agrees("keep-token", name=application.name) else None


def _asked(talk: Dialogue) -> tuple[str, discord.AppInfo]:
    talk.say("where-the-token-is", portal=PORTAL)
    while True:
        token = _cleaned(talk.secret("paste-token"))
        if mistake := _mistake(token):
            talk.say(mistake)
        elif token and (application := _tried(talk, token)):
            talk.say("token-works", name=application.name)
            return token, application
        else:
            talk.say("token-rejected")


def _cleaned(pasted: str) -> str | None:
    """None if it is not one word."""
    try:
        token = bare_token(pasted.replace("\x16", ""))  # Ctrl+V, where it does not paste
    except ValueError:
        return None
    # Seeing nothing appear, people paste again.
    return re.sub(r"^(.+?\..+?\..+?)\1+$", r"\1", token)


def _mistake(token: str | None) -> str | None:
    if token is None:
        return "pasted-words"
    return next((said for shape, said in _NO_TOKEN.items() if re.fullmatch(shape, token)), None)


def _tried(talk: Dialogue, token: str) -> discord.AppInfo | None:
    try:
        return asyncio.run(_read(token))
    except discord.LoginFailure:
        return None
    except aiohttp.ClientConnectorCertificateError:
        raise Trouble(talk.words("untrusted")) from None
    except CALL_ERRORS as error:
        raise Trouble(talk.words("unreachable", cause=cause_of(error))) from None


async def _read(token: str) -> discord.AppInfo:
    async with _logged_in(token) as application:
        return application


async def _edit(token: str, changes: dict[str, Any]) -> discord.AppInfo:
    async with _logged_in(token) as application:
        return await application.edit(**changes)


@asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[discord.AppInfo]:
    """Without the gateway, so it costs none of the day's logins and disturbs no running bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(_TIMEOUT):
        await client.login(token)
        assert client.application
        yield client.application
