"""Registering the slash commands, and naming them by mentions that can be tapped."""

import re
from typing import Any

import discord
from discord import app_commands

from bot.transport.parts import INSTALL, INVITE
from bot.transport.permissions import install_link, invite_link, offers_user_install

_NAMED = re.compile(r"`/(\w+)`")
_SERVER_INSTALL, _PRIVATE_CHANNEL = 0, 2
_ENTRY_POINT = 4
_ENTRY_POINT_MISSING = 50240


class CommandMentions:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._mentions: dict[str, str] = {}

    def learn(self, registered: list[Any]) -> None:
        self._mentions = {
            command["name"]: f"</{command['name']}:{command['id']}>"
            for command in registered
            if command.get("type") != _ENTRY_POINT
        }

    def in_text(self, text: str) -> str:
        """Discord translates no mention, so a command under its translated name stays text."""
        for mark, link in (INSTALL, install_link), (INVITE, invite_link):
            if mark in text:
                text = text.replace(mark, f"](<{link(self._client.application_id or 0)}>)")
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
