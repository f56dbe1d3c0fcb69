"""`chinchon setup`: from a new application to a bot that is ready to run."""

import asyncio
import os
import re
import sys
from pathlib import Path
from typing import Any

import aiohttp
import discord

from bot.cli import invocation
from bot.cli.connection import FAILURES, TIMEOUT, cause_of, logged_in, use_addresses
from bot.cli.dialogue import Dialogue, system_language
from bot.cli.environment import ENV_FILE, Trouble, env_text, settings_from, token_in, variables_in
from bot.cli.token_file import save_token, saved_token, without_token
from bot.ops.remedies import PORTAL
from bot.settings import bare_token
from bot.transport.permissions import INVITED_WITH, install_link, invite_link
from render.icon import app_icon

_COMMANDS = "applications.commands"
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
    environment = {n: value for n, value in os.environ.items() if n.upper() != "DISCORD_TOKEN"}
    use_addresses(settings_from(variables_in(without_token(text)), environment))
    token, application = _kept(talk, saved_token(text)) or _asked(talk)
    file = str(ENV_FILE.absolute())
    try:
        talk.say("saved" if save_token(env_text(), token) else "saved-for-all", file=file)
    except OSError as error:
        raise Trouble(talk.words("not-saved", file=file, cause=str(error.strerror))) from None

    if changes := _agreed_changes(talk, application):
        try:
            application = asyncio.run(_application(token, **changes))
            talk.say("changed")
        except FAILURES as error:
            talk.say("not-changed", cause=cause_of(error))
    talk.say("invite-link", link=invite_link(application.id))
    if application.user_integration_config is None:
        talk.say("no-install-link")
    else:
        talk.say("install-link", link=install_link(application.id))
    if _cleaned(token_in(os.environ)) not in ("", token):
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
        return asyncio.run(_application(token))
    except discord.LoginFailure:
        return None
    except aiohttp.ClientConnectorCertificateError:
        raise Trouble(talk.words("untrusted")) from None
    except FAILURES as error:
        raise Trouble(talk.words("unreachable", cause=cause_of(error))) from None


async def _application(token: str, **changes: Any) -> discord.AppInfo:
    async with logged_in(token) as client, asyncio.timeout(TIMEOUT):
        assert client.application
        return await client.application.edit(**changes) if changes else client.application


def adds_no_bot(application: discord.AppInfo) -> bool:
    """Whether the Add App button gives a server the commands alone, as a new application's does."""
    install = _server_install(application)
    return install is not None and "bot" not in install.scopes


def _agreed_changes(talk: Dialogue, application: discord.AppInfo) -> dict[str, Any]:
    """Arguments for `AppInfo.edit`. Only what is lacking is offered."""
    changes: dict[str, Any] = {}
    install = _server_install(application)
    granted = install.permissions if install else discord.Permissions.none()
    complete = (
        install
        and "bot" in install.scopes
        and granted >= INVITED_WITH
        and application.user_integration_config
    )
    if not complete and talk.agrees("set-installs"):
        changes |= {
            "guild_install_scopes": [_COMMANDS, "bot"],
            "guild_install_permissions": granted | INVITED_WITH,
            "user_install_scopes": [_COMMANDS],
        }
    if not application.icon and talk.agrees("set-icon"):
        changes["icon"] = app_icon()
    description = talk.words("description")
    if not application.description and talk.agrees("set-description", description=description):
        changes["description"] = description
    return changes


def _server_install(application: discord.AppInfo) -> discord.AppInstallParams | None:
    config = application.guild_integration_config
    return config.oauth2_install_params if config else None
