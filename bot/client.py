"""The discord.py client: starting, stopping, and the gateway's events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
import yarl
from discord import app_commands

from bot.cogs import COMMANDS
from bot.cogs.wording import Translator
from bot.housekeeping import Housekeeping
from bot.live.coalescer import Coalescer
from bot.live.messages import answer_to
from bot.live.request import Request
from bot.ops.remedies import for_refused_commands
from bot.services import Services, dispatch
from bot.settings import Settings
from bot.transport import commands
from bot.transport.faults import Fault, Undelivered
from bot.transport.library import refuse_only_spent_buckets, silence_of
from bot.transport.reachability import START
from bot.words.refusal import Refusal

log = logging.getLogger(__name__)

_GRACE = 1.5
"""Seconds that taps in hand, and then background work, get to finish at a stop."""
_ROUTED = discord.InteractionType.component, discord.InteractionType.modal_submit


class Tree(app_commands.CommandTree["ChinchonBot"]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only when Discord's copy of a command is not ours."""

        async def outdated(_: Request) -> None:
            raise Refusal("unknown-command")

        log.warning("A command could not be read: %s", type(error).__name__)
        await dispatch(interaction, lambda _: outdated)


class ChinchonBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            # Messages are only counted, to tell when chat has buried a panel.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30,
        )
        refuse_only_spent_buckets(self.http)
        self.settings = settings
        self.sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
        """Every timer waits through this, so that tests and the demo can replace it."""
        self.services = Services(self, settings, lambda seconds: self.sleep(seconds))
        self.tree = Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self._housekeeping = Housekeeping(self.services, self)
        self.services.servers.zone_changed.subscribe(self._housekeeping.zone_changed)
        self._started = self._registered = self._refusal = False

    async def setup_hook(self) -> None:
        services = self.services
        await services.open()
        await self.tree.set_translator(Translator())
        # In the background and with retries: old buttons work while Discord is slow about these.
        Coalescer(services.timers, "registering the commands", self._register).ask()
        services.timers.spawn(("uploading the suits",), lambda: services.sender.emojis.upload(self))

    async def _register(self) -> None:
        sender = self.services.sender
        try:
            sender.commands.learn(await sender.call_as_bot(commands.register(self.tree)))
        except Undelivered as failure:
            if failure.fault not in (Fault.PASSING, Fault.EDIT_REFUSED) and not self._refusal:
                self._refusal = True
                self.dispatch("commands_answered", failure.__cause__)
                cause = " ".join(str(failure.__cause__).split())
                log.error(
                    "Discord refused the slash commands (%s), so players may not find them. The"
                    " bot goes on trying. %s",
                    cause,
                    for_refused_commands(cause),
                )
            raise
        self.dispatch("commands_answered", None)
        log.info("Registered %d commands", len(COMMANDS))
        self._registered = True
        self._say_if_ready()

    def _say_if_ready(self) -> None:
        if self._started and self._registered:
            log.info("Ready, in %d servers", len(self.guilds))

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        chosen = self.settings.gateway_url
        gateway = yarl.URL(str(chosen)) if chosen else gateway
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def close(self) -> None:
        services = self.services
        try:
            await services.dispatcher.drain(_GRACE)
            await services.timers.close(_GRACE)
            await services.uptime.close()
            await services.dispatcher.close()
            await services.sender.close()
            if isinstance(self.loop, asyncio.AbstractEventLoop):  # or it has never logged in
                await super().close()
        finally:
            await services.close()

    async def on_ready(self) -> None:
        if not self._started:
            self._started = True
            self.services.reach.regained(START)
            self._say_if_ready()
            await self._housekeeping.start()

    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.reach.lost(("shard", shard), ago=silence_of(self, shard))

    async def on_shard_connect(self, shard: int) -> None:
        self.services.reach.regained(("silence", shard))
        self.services.reach.regained(("shard", shard))

    on_shard_resumed = on_shard_connect

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.reach.lost(("guild", guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.reach.regained(("guild", guild.id))
        self.services.messages.permissions_changed(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await dispatch(interaction, lambda services: services.router.route)

    async def on_message(self, message: discord.Message) -> None:
        self.services.clock.heard(message.created_at.timestamp())
        if message.author == self.user:
            asked = not message.flags.ephemeral and message.interaction_metadata
            nonce = answer_to(asked.id) if asked else str(message.nonce)
            self.services.messages.echoed(message.channel.id, nonce, message.id)
        else:
            self.services.chat.heard(message.channel.id, message.id)
            self.services.messages.heard(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.services.messages.deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.services.messages.deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._housekeeping.channel_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._housekeeping.close_tables(event.guild_id, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._housekeeping.close_tables(event.guild_id, event.thread_id)

    async def on_guild_channel_update(self, _: Any, after: discord.Role | discord.Member) -> None:
        self.services.messages.permissions_changed(after.guild.id)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self.services.messages.permissions_changed(role.guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.servers.mark_left(guild.id, None)
        self.services.messages.permissions_changed(guild.id)
        await self.services.greetings.greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._housekeeping.close_tables(guild.id)
        await self.services.servers.mark_left(guild.id, self.services.clock.now())


def create_bot(settings: Settings) -> ChinchonBot:
    """The bot, not yet logged in. It needs no token until then."""
    return ChinchonBot(settings)
