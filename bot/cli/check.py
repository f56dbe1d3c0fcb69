"""`chinchon check`. It may run beside the bot, and changes nothing unless given a channel."""

import asyncio
import os
import re
import shutil
import tempfile
from pathlib import Path

import discord

from bot.cli import connection
from bot.cli.connection import TIMEOUT, cause_of
from bot.cli.environment import Trouble, load_settings, no_token
from bot.cli.invocation import chinchon
from bot.cli.lock import unwritable
from bot.cli.metrics_port import try_port
from bot.cli.report import Report
from bot.cli.sample import try_channel
from bot.cli.setup import adds_no_bot
from bot.cogs import COMMANDS
from bot.ops.remedies import for_refused_commands
from bot.settings import Settings
from bot.transport.permissions import invite_link, offers_user_install
from data.files import MIGRATIONS, inspect, need_recent_sqlite, unreadable_count

_LEAST_ROOM = 50 * 2**20


def check(channel: int | None = None) -> bool:
    try:
        settings = load_settings()
    except Trouble as trouble:
        for line in str(trouble).splitlines():
            print(f"FAIL  {line}")
        return False
    print(f"ok    Settings are valid. {connection.daily_turn(settings)}")
    report = Report()
    for step in _folder, _database, _metrics:
        with report.step():
            step(settings)
    with report.step():
        asyncio.run(_discord(settings, channel, report))
    return report.sound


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
        print(f"note  There is no database yet; the bot will make {path} when it starts.")
    elif inspect(path, thorough=True) < len(MIGRATIONS):
        print(f"note  {path} is sound; the next start will back it up and bring it up to date.")
    else:
        print(f"ok    The database {path} is sound.")
        if count := unreadable_count(path):
            print(
                f"note  {count} of its games and tournaments could not be read. Each start tries"
                " them again, for 90 days: upgrade the bot, or report the log's line about them."
            )


def _metrics(settings: Settings) -> None:
    if settings.metrics_port:
        print(f"ok    {asyncio.run(try_port(settings, settings.metrics_port))}")


async def _discord(settings: Settings, channel: int | None, report: Report) -> None:
    if settings.token is None:
        if channel:
            raise Trouble(f"The channel was not tried. {no_token()}")
        print(f"note  The login was not tried. {no_token()}")
        return
    connection.use_addresses(settings)
    async with connection.logged_in(settings.token.get_secret_value()) as client:
        invite, installs = invite_link(client.application_id or 0), connection.user_install(client)
        print(f"ok    Logged in as {client.user}. Invite: {invite}")
        print(f"{'ok  ' if offers_user_install(client) else 'note'}  {installs}")
        if client.application and adds_no_bot(client.application):
            print(
                "note  Discord's Add App button gives a server the commands without the bot, and so"
                f" no boards, tournaments or slow games. To mend it: {chinchon('setup')}"
            )
        with report.step():
            await asyncio.wait_for(_commands(client, settings), TIMEOUT)
        with report.step():
            _endpoint(client)
        with report.step():
            if shortage := await asyncio.wait_for(connection.login_shortage(client), TIMEOUT):
                raise Trouble(shortage[0])
        if channel:
            await try_channel(client, channel, report)


async def _commands(client: discord.Client, settings: Settings) -> None:
    if cause := connection.last_refusal(settings.database, client.application_id or 0):
        raise Trouble(
            f"Discord refused the commands when the bot last sent them ({cause})."
            f" {for_refused_commands(cause)}"
        )
    try:
        registered = await discord.app_commands.CommandTree(client).fetch_commands()
    except discord.HTTPException as error:
        if error.status >= 429:
            raise
        raise Trouble(
            f"Discord refuses access to the commands ({cause_of(error)})."
            f" {for_refused_commands(cause_of(error))}"
        ) from None
    if missing := {each.name for each in COMMANDS} - {each.name for each in registered}:
        names = ", /".join(sorted(missing))
        print(f"note  The bot registers /{names} when it starts: {chinchon('run')}")
    else:
        print(f"ok    All {len(COMMANDS)} commands are registered.")


def _endpoint(client: discord.Client) -> None:
    if client.application and client.application.interactions_endpoint_url:
        raise Trouble(
            "Discord sends this application's taps to a web address, not to the bot. Empty"
            " Interactions Endpoint URL on the portal's General Information page."
        )
