"""Threads of the bot's own making: one to a table, archived a while after its last game."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.ops.timers import Timers
from bot.tables.screens.players import players
from bot.tables.screens.table import lead
from bot.tables.viewing import visible
from bot.transport.faults import Fault, Undelivered
from bot.transport.parts import lines
from bot.transport.sender import Sender
from bot.words.catalogue import words_in
from data.model.game import Table

ARCHIVE_AFTER = 30 * 60
_PATIENCE = 8
"""Seconds that a player waits for a thread. Discord's own waits can run to minutes."""


class Threads:
    def __init__(
        self, client: discord.Client, messages: LiveMessages, sender: Sender, timers: Timers
    ) -> None:
        self._client, self._messages, self._sender, self._timers = client, messages, sender, timers
        self._opening: dict[int, asyncio.Future[int | None]] = {}

    def hint(self, channel: int, request: Request) -> str:
        """Why a table got no thread, and what would help."""
        if not isinstance(self._client.get_channel(channel), discord.TextChannel):
            return lines(request.words("threads-impossible"), request.invitation)
        allowed = self._allowed(channel, request.interaction)
        return request.words("threads-refused" if allowed else "threads-permission")

    def _allowed(self, channel: int, tap: discord.Interaction) -> bool:
        found = self._client.get_channel(channel)
        if not isinstance(found, discord.TextChannel):
            return False
        here = tap.channel_id == channel
        granted = tap.app_permissions if here else found.permissions_for(found.guild.me)
        needed = granted.create_public_threads and granted.send_messages_in_threads
        return needed or granted.administrator

    async def open(self, table: Table, tap: discord.Interaction) -> int | None:
        """A thread of the table's channel, under a message that leads to it; None if refused."""
        if not self._allowed(table.channel, tap):
            return None
        key = table.id or tap.id  # two taps for one stored table share a thread
        if key not in self._opening:
            self._opening[key] = asyncio.ensure_future(self._open(table, tap.id))
            self._opening[key].add_done_callback(lambda _: self._opening.pop(key))
        return await self._opening[key]

    async def _open(self, table: Table, once: int) -> int | None:
        view, words = visible(table), words_in(table.terms.language)
        channel, message = table.channel, None
        with suppress(Undelivered):
            message = await self._sender.post(channel, lead(view, None, words), str(once))
            # Listed for as long as a turn may take, and for an hour at least.
            minutes = 4320 if table.terms.slow else 60
            start = partial(self._client.http.start_thread_with_message, channel, message)
            await self._create(
                partial(start, auto_archive_duration=minutes), players(view, words)[0].name
            )
            with suppress(Undelivered):
                await self._sender.edit(channel, message, lead(view, message, words))
            self._archive_later(message)
            return message  # a thread has the id of its message
        if message:
            with suppress(Undelivered):
                await self._sender.delete(channel, message)
        return None

    async def _create(self, start: Callable[..., Awaitable[object]], host: str) -> None:
        for name in f"Chinchón · {host}", "Chinchón":
            began = time.monotonic()
            try:
                await self._sender.call_as_bot(start(name=name), _PATIENCE)
                return
            except Undelivered as failure:
                if failure.fault is Fault.THREAD_EXISTS:
                    return
                lost = failure.fault is Fault.PASSING and time.monotonic() - began < _PATIENCE / 2
                if not lost and failure.fault is not Fault.TEXT_REFUSED:
                    raise
        raise Undelivered(Fault.FORBIDDEN)

    def archive_idle(self) -> None:
        """After a restart, take up the threads that were waiting to be archived."""
        for guild in self._client.guilds:
            for thread in filter(self._is_ours, guild.threads):
                self._archive_later(thread.id)

    def follow(self, table: Table) -> None:
        if table.public and table.ended and table.parent:
            self._archive_later(table.channel)

    def _archive_later(self, thread: int) -> None:
        self._timers.set(("archiving", thread), ARCHIVE_AFTER, partial(self._archive, thread))

    async def _archive(self, number: int) -> None:
        thread = self._client.get_channel(number)
        if self._messages.any_in(number):
            self._archive_later(number)
        elif isinstance(thread, discord.Thread) and self._is_ours(thread):
            with suppress(Undelivered):
                await self._sender.call_as_bot(thread.edit(archived=True))

    def _is_ours(self, thread: discord.Thread) -> bool:
        return not thread.archived and thread.owner_id == thread.guild.me.id
