"""One command or tap: who made it, where, and the way to answer it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, cast

import discord

from bot.transport.faults import Undelivered
from bot.transport.layout import component_ids
from bot.transport.library import chosen_member, names_an_install
from bot.transport.parts import Form, Ping, Screen, invite_line
from bot.transport.permissions import missing
from bot.transport.reply import Reply
from bot.words.catalogue import Argument, Words, words_for
from bot.words.refusal import NeedsBot, Refusal
from data.model.table import Seat

Action = Callable[..., Awaitable[None]]

_WITHOUT_THE_BOT = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)
"""All that an app is granted in a server that has its commands and not its bot."""


class Caller(NamedTuple):
    """Somebody, and where they are asking from."""

    user: int
    name: str
    guild: int
    """0 in a direct message."""
    channel: int
    parent: int | None = None
    username: str = ""
    tokens: bool = False
    """The bot is not there, and can only answer. Such a place counts as no server."""

    @property
    def direct(self) -> bool:
        """Whether they are in a direct message with the bot."""
        return not (self.guild or self.tokens)

    @property
    def seat(self) -> Seat:
        return Seat(self.user, self.name, username=self.username)


class Request:
    def __init__(self, interaction: discord.Interaction, reply: Reply) -> None:
        self.interaction, self.reply = interaction, reply
        self.caller, self.user = caller_of(interaction), interaction.user.id
        self.words = words_of(interaction, None)
        self.data = cast(dict[str, Any], interaction.data)

    @property
    def tapped_post(self) -> int | None:
        """The public message or the ping that was tapped."""
        source = self.interaction.message
        if source is None or source.flags.ephemeral:
            return None
        return source.id if self.data["custom_id"] in component_ids(source) else None

    @property
    def values(self) -> list[str]:
        """What was chosen, if the tap was on a menu."""
        return list(self.data.get("values", ()))

    @property
    def fields(self) -> dict[str, list[str]]:
        """The answers, if a form was sent."""
        labels = self.data.get("components", ())
        return {
            field["custom_id"]: list(filter(None, field.get("values") or [field.get("value")]))
            for field in (label["component"] for label in labels)
        }

    def is_bot(self, user: int) -> bool:
        """Of somebody who was chosen in a menu."""
        chosen = self.data.get("resolved", {}).get("users", {})
        return bool(chosen.get(str(user), {}).get("bot"))

    def sees_channel(self, user: int) -> bool:
        """Of somebody who was chosen in a menu. Where the bot is not, there is no telling."""
        if not (self.caller.guild and (channel := self.interaction.channel)):
            return True
        member = chosen_member(self.interaction, user)
        return member is not None and channel.permissions_for(member).view_channel

    async def ask(self, form: Form) -> None:
        if not await self.reply.form(form):
            raise Refusal("busy")

    async def say(self, key: str, /, **arguments: Argument) -> None:
        await self.reply.private([self.words(key, **arguments)])

    async def share(self, screen: Screen, undo: Callable[[], Awaitable[None]]) -> None:
        sent = await self.reply.public(screen)
        if not sent or sent.hidden:
            await undo()
            raise Refusal("forced-private" if sent else "not-shared")

    async def ping(self, ping: Ping) -> None:
        """Follow the answer with a public ping."""
        if self.caller.tokens:
            await self.reply.ping(ping)
            return
        with suppress(Undelivered):
            await self.reply.sender.ping(self.caller.channel, ping, str(self.interaction.id))

    @property
    def is_moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def is_staff(self) -> bool:
        return self.is_moderator or self.interaction.permissions.manage_guild

    def need_moderator(self) -> None:
        if not self.is_moderator:
            raise Refusal("moderators-only")

    def need_staff(self, refusal: str) -> None:
        if not self.is_staff:
            raise Refusal(refusal)

    def need_manager(self) -> None:
        self.need_server()
        if not self.interaction.permissions.manage_guild:
            raise Refusal("managers-only")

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

    def lacking(self) -> str:
        """The permissions that we need here and lack, in words."""
        if self.caller.tokens:
            return ""
        lacking = missing(self.interaction.app_permissions, self.interaction.channel)
        return self.words.joined(map(self.words, lacking))

    async def need_channel(self) -> None:
        """Refuse a place in which we could not keep a public message."""
        if self.caller.tokens:
            return
        if lacking := self.lacking():
            raise Refusal("permission-missing", names=lacking)
        if getattr(self.interaction.channel, "locked", False):
            raise Refusal("thread-locked")
        # Commands reach us in a private thread that we are not in, and its permissions look right.
        if self.in_private_thread and not await self.reply.sender.can_see(self.caller.channel):
            raise Refusal("private-thread")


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
    if not names_an_install(interaction):
        return False
    if not interaction.guild_id:
        return interaction.context.private_channel
    # A server that is unavailable, or yet to be loaded, is known from the login's list.
    unknown = interaction.client.get_guild(interaction.guild_id) is None
    commands_only = unknown and interaction.app_permissions.is_subset(_WITHOUT_THE_BOT)
    return commands_only or not interaction.is_guild_integration()
