"""Registering the slash commands, and naming them by mentions that can be tapped."""

import re
from functools import cache
from typing import Any

import discord
from discord import app_commands

from bot.delivery.permissions import install_link, offers_user_install
from bot.screens.parts import INSTALL
from bot.words.catalogue import LANGUAGES, words_in

_NAMED = re.compile(r"`/(\w+)`")
_SERVER_INSTALL, _PRIVATE_CHANNEL = 0, 2
_ENTRY_POINT = 4
_ENTRY_POINT_MISSING = 50240


class CommandMentions:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._mentions: dict[str, str] = {}
        """By the command's name in any language."""

    def learn(self, registered: list[Any]) -> None:
        self._mentions = {
            name: f"</{command['name']}:{command['id']}>"
            for command in registered
            if command.get("type") != _ENTRY_POINT
            for name in _names(command["name"])
        }

    def in_text(self, text: str) -> str:
        """Discord shows a mention under the name that the reader's own app has for the command."""
        if INSTALL in text:
            text = text.replace(INSTALL, f"](<{install_link(self._client.application_id or 0)}>)")
        return _NAMED.sub(lambda named: self._mentions.get(named[1], named[0]), text)


async def register(tree: app_commands.CommandTree[Any]) -> list[Any]:
    """Replace the application's commands with ours. An Activity's entry point must be kept."""
    http, application = tree.client.http, tree.client.application_id
    assert tree.translator
    ours = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    if not offers_user_install(tree.client):  # Discord refuses a command that lists it
        for each in ours:
            each["integration_types"] = [_SERVER_INSTALL]
            each["contexts"] = [c for c in each["contexts"] if c != _PRIVATE_CHANNEL]
    try:
        return list(await http.bulk_upsert_global_commands(application, ours))
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_MISSING:
            raise
    kept = [c for c in await http.get_global_commands(application) if c.get("type") == _ENTRY_POINT]
    return list(await http.bulk_upsert_global_commands(application, [*ours, *kept]))


@cache
def _names(command: str) -> set[str]:
    return {words_in(language)(f"command-{command}") for language in LANGUAGES}
