"""`chinchon check`. It changes nothing, and may run beside the bot."""

import asyncio
import os
import re
import shutil
import tempfile
from pathlib import Path

import discord

from bot.cli.connection import daily_turn, log_in, unreachable
from bot.cli.environment import Trouble, load_settings, no_token
from bot.cli.lock import unwritable
from bot.cogs import COMMANDS
from bot.delivery.faults import CALL_ERRORS
from bot.delivery.permissions import invite_link
from bot.settings import Settings
from data.files import MIGRATIONS, UnusableDatabase, inspect, need_recent_sqlite

_LEAST_ROOM = 50 * 2**20


def check() -> bool:
    try:
        settings = load_settings()
    except Trouble as trouble:
        for line in str(trouble).splitlines():
            print(f"FAIL  {line}")
        return False
    print(f"ok    Settings are valid. {daily_turn(settings)}")
    sound = True
    for step in _folder, _database, _discord:
        try:
            step(settings)
        except (Trouble, UnusableDatabase) as trouble:
            print(f"FAIL  {trouble}")
            sound = False
    return sound


def _folder(settings: Settings) -> None:
    path = settings.database.absolute()
    folder = next(parent for parent in path.parents if os.path.exists(parent))
    try:
        tempfile.TemporaryFile(dir=folder).close()
        if path.is_file():
            path.open("r+b").close()
    except OSError as error:
        raise Trouble(unwritable(path, error)) from None
    if warning := network_warning(settings.database):
        print(f"note  {warning}")
    free = shutil.disk_usage(folder).free
    if free < _LEAST_ROOM:
        raise Trouble(f"The disk of {folder} has only {free // 2**20} MB free. Make room on it.")
    print(f"ok    The data folder {path.parent} is writable, with {free // 2**20:,} MB free.")


def network_warning(database: Path) -> str | None:
    # Windows resolves a mapped drive to its share; \\?\C:\ is a local disk.
    for path in str(database), os.path.realpath(database):
        if re.match(r"\\\\(?![?.]\\(?!UNC\\))", path):
            return (
                f"{database} is on a network share, where SQLite can lose or damage data. Back it"
                " up, set CHINCHON_DATABASE to a file on a local disk, and restore it there."
            )
    return None


def _database(settings: Settings) -> None:
    need_recent_sqlite()
    path = settings.database
    if not os.path.exists(path):
        print(f"note  There is no database yet; `chinchon run` will make {path}.")
    elif inspect(path, thorough=True) < len(MIGRATIONS):
        print(f"note  {path} is sound; `chinchon run` will back it up and bring it up to date.")
    else:
        print(f"ok    The database {path} is sound.")


def _discord(settings: Settings) -> None:
    if settings.token is None:
        print(f"note  The login was not tried. {no_token()}")
        return
    try:
        asyncio.run(_application(settings, settings.token.get_secret_value()))
    except CALL_ERRORS as error:
        raise unreachable(error) from None


async def _application(settings: Settings, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = discord.Client(intents=discord.Intents(guilds=True))
    async with asyncio.timeout(30), client:
        await log_in(client, settings, token)
        print(
            f"ok    Logged in as {client.user}. Invite: {invite_link(client.application_id or 0)}"
        )
        registered = await discord.app_commands.CommandTree(client).fetch_commands()
    if missing := {each.name for each in COMMANDS} - {each.name for each in registered}:
        print(f"note  `chinchon run` has yet to register /{', /'.join(sorted(missing))}.")
    else:
        print(f"ok    All {len(COMMANDS)} commands are registered.")
    if client.application and client.application.interactions_endpoint_url:
        raise Trouble(
            "Discord sends this application's taps to a web address, not to the bot. Empty"
            " Interactions Endpoint URL on the portal's General Information page."
        )
