"""One command or tap: who made it, where, and the way to answer it."""

from dataclasses import replace
from typing import Any, cast

import discord

from bot.club.people import Caller
from bot.club.servers import Servers
from bot.delivery import permissions
from bot.delivery.public import PublicTables
from bot.delivery.reply import Reply
from bot.screens.guests import invite_line
from bot.screens.parts import Form
from bot.words.catalogue import Argument, Words, words_for
from bot.words.refusal import NeedsBot, Refusal
from data.guilds import GuildSettings
from data.table import BaseTable

_WITHOUT_THE_BOT = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)
"""All that an app is granted in a server that has its commands and not its bot."""


class Request:
    def __init__(self, interaction: discord.Interaction, reply: Reply) -> None:
        self.interaction, self.reply = interaction, reply
        self.caller, self.user = caller_of(interaction), interaction.user.id
        self.words = words_of(interaction, None)

    @property
    def values(self) -> list[str]:
        """What was chosen, if the tap was on a menu."""
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    @property
    def fields(self) -> dict[str, list[str]]:
        """The answers, if a form was sent."""
        labels = cast(dict[str, Any], self.interaction.data).get("components", ())
        return {
            field["custom_id"]: list(filter(None, field.get("values") or [field.get("value")]))
            for field in (label["component"] for label in labels)
        }

    def is_bot(self, user: int) -> bool:
        """Of somebody who was chosen in a menu."""
        chosen = cast(dict[str, Any], self.interaction.data).get("resolved", {}).get("users", {})
        return bool(chosen.get(str(user), {}).get("bot"))

    async def ask(self, form: Form) -> None:
        if not await self.reply.form(form):
            raise Refusal("busy")

    async def say(self, key: str, /, **arguments: Argument) -> None:
        await self.reply.private([self.words(key, **arguments)])

    def need_server(self) -> None:
        if not self.caller.guild:
            raise NeedsBot("server-only")

    @property
    def invitation(self) -> str:
        """The link for adding the bot, in a server that lacks it."""
        return invite_line(self.words) if self.caller.tokens and self.interaction.guild_id else ""

    def need_company(self) -> None:
        if self.caller.direct:
            raise Refusal("alone-here")

    @property
    def in_private_thread(self) -> bool:
        channel = self.interaction.channel
        return isinstance(channel, discord.Thread) and channel.is_private()

    def need_place_of(self, table: BaseTable) -> None:
        """Refuse a table of another server, whose id may be on an old message here."""
        in_its_server = table.guild and table.guild == self.caller.guild
        if not in_its_server and table.channel != self.caller.channel:
            raise Refusal("other-server")

    def lacking(self) -> str:
        """The permissions that we need here and lack, in words."""
        if self.caller.tokens:
            return ""
        granted, in_thread = self.interaction.app_permissions, self.caller.parent is not None
        in_voice = isinstance(self.interaction.channel, discord.VoiceChannel | discord.StageChannel)
        lacking = permissions.missing(granted, in_thread=in_thread, in_voice=in_voice)
        return self.words.joined(map(self.words, lacking))

    async def need_channel(self, public: PublicTables) -> None:
        """Refuse a place in which we could not keep a public message."""
        if self.caller.tokens:
            return
        if lacking := self.lacking():
            raise Refusal("permission-missing", names=lacking)
        if getattr(self.interaction.channel, "locked", False):
            raise Refusal("thread-locked")
        # Commands reach us in a private thread that we are not in, and its permissions look right.
        if self.in_private_thread and not await public.can_reach(self.interaction):
            raise Refusal("private-thread")

    async def settings(self, servers: Servers) -> GuildSettings:
        chosen, guild = await servers.settings(self.caller.guild), self.interaction.guild
        if not chosen.channels or guild is None or guild.unavailable:
            return chosen
        # A channel may have been deleted while the bot was down.
        return replace(chosen, channels=tuple(filter(guild.get_channel, chosen.channels)))

    async def allowed_here(self, servers: Servers, *, podium_too: bool = False) -> GuildSettings:
        """The server's settings, if they allow a game in this channel."""
        chosen, caller = await self.settings(servers), self.caller
        allowed = {*chosen.channels, *[chosen.podium] * (podium_too and bool(chosen.podium))}
        if chosen.channels and not allowed & {caller.channel, caller.parent}:
            raise Refusal("not-here", channels=" ".join(f"<#{each}>" for each in chosen.channels))
        return chosen


def caller_of(interaction: discord.Interaction) -> Caller:
    user, channel, tokens = interaction.user, interaction.channel, _on_tokens(interaction)
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    guild, place = 0 if tokens else interaction.guild_id or 0, interaction.channel_id or 0
    return Caller(user.id, user.display_name, guild, place, parent, user.name, tokens)


def words_of(interaction: discord.Interaction, chosen: str | None) -> Words:
    """Somebody who plays through another's install has no commands."""
    installed = interaction.is_user_integration() or interaction.is_guild_integration()
    locale = interaction.locale.value
    return words_for(chosen or locale, locale if installed or not _on_tokens(interaction) else None)


def _on_tokens(interaction: discord.Interaction) -> bool:
    # The library has no public way to tell that an interaction names no install at all.
    if not interaction._integration_owners:
        return False
    if not interaction.guild_id:
        return interaction.context.private_channel
    # A server that is unavailable, or yet to be loaded, is known from the login's list.
    unknown = interaction.client.get_guild(interaction.guild_id) is None
    commands_only = unknown and interaction.app_permissions.is_subset(_WITHOUT_THE_BOT)
    return commands_only or not interaction.is_guild_integration()
