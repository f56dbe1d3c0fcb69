"""Getting a screen's pictures drawn, and making the calls to Discord."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from cachetools import TTLCache

import render
from bot.ops.metrics import Metrics
from bot.transport.commands import CommandMentions
from bot.transport.emojis import SuitEmojis
from bot.transport.fallbacks import as_text, without_names
from bot.transport.faults import CALL_ERRORS, Fault, Undelivered, blaming, fault_of
from bot.transport.layout import Rendered, notifying
from bot.transport.parts import Picture, Ping, Screen
from bot.transport.permissions import missing
from bot.transport.reachability import CALLS, Reachability

log = logging.getLogger(__name__)
T = TypeVar("T")

_INTERACTION_TIMEOUT = 15
_BOT_TIMEOUT = 90
_REMEMBERED = 10 * 60
"""Seconds for which a channel's refusal is expected to happen again."""
_SLOW_FOR = 60
"""The same for a slow upload. An overload looks like one, and acknowledging first adds to it."""
_FALLBACKS = {Fault.TEXT_REFUSED: without_names, Fault.UPLOADS_REFUSED: as_text}


class Sender:
    def __init__(self, client: discord.Client, reach: Reachability, metrics: Metrics) -> None:
        self.emojis, self.commands = SuitEmojis(), CommandMentions(client)
        self._client, self._reach, self._metrics = client, reach, metrics
        self._refused: TTLCache[tuple[int, Fault], bool]
        self._refused = TTLCache(10_000, _REMEMBERED, lambda: time.monotonic())
        self._bot_calls: set[asyncio.Future[Any]] = set()
        self._slow_until = -math.inf

    @property
    def slow_uplink(self) -> bool:
        return time.monotonic() < self._slow_until

    def note_slow_upload(self) -> None:
        self._slow_until = time.monotonic() + _SLOW_FOR

    async def render(self, screen: Screen) -> Rendered:
        pictures: list[bytes] = []
        for scene in (part.scene for part in screen if isinstance(part, Picture)):
            if pictures:
                await asyncio.sleep(0)  # so that other tables go on meanwhile
            began = time.thread_time()
            pictures.append(render.draw(scene))
            self._metrics.drawing_seconds.inc(time.thread_time() - began)
        return Rendered(screen, pictures, self.emojis, self.commands)

    async def deliver(
        self, channel: int, screen: Screen, send: Callable[[Rendered], Awaitable[T]]
    ) -> T:
        """Send as much of a screen as its channel takes."""
        while True:
            known, allowed = [f for f in _FALLBACKS if (channel, f) in self._refused], screen
            for fault in known:
                allowed = _FALLBACKS[fault](allowed)
            try:
                return await send(await self.render(allowed))
            except Undelivered as failure:
                if failure.fault in known:
                    raise Undelivered(Fault.BAD_BODY) from failure
                if failure.fault not in _FALLBACKS:
                    raise
                self._refused[channel, failure.fault] = True

    async def call(self, request: Awaitable[T], seconds: float = _INTERACTION_TIMEOUT) -> T:
        """Make one call. Whatever goes wrong with it comes out as `Undelivered`."""
        began = time.monotonic()
        try:
            async with asyncio.timeout(seconds):
                answer = await request
        except CALL_ERRORS as error:
            fault = fault_of(error)
            if fault is Fault.PASSING:
                self._reach.lost(CALLS, ago=time.monotonic() - max(began, self._reach.answered))
            else:
                self._reach.regained(CALLS)
            self._metrics.discord_errors.labels(fault.name.lower()).inc()
            level = logging.WARNING if fault in (Fault.BAD_BODY, Fault.PASSING) else logging.INFO
            log.log(level, "A call to Discord failed: %s: %s", type(error).__name__, error)
            if fault is Fault.BAD_BODY and "emoji" in str(error).lower():
                self.emojis.uploaded = {}  # somebody deleted them in the portal
            raise Undelivered(fault) from error
        self._reach.regained(CALLS)
        return answer

    async def call_as_bot(self, request: Awaitable[T], seconds: float = _BOT_TIMEOUT) -> T:
        """A call with the bot's token. It is given up on, but never cancelled.

        discord.py holds back all such calls while one waits out a global rate limit, and lets
        them go again only if that one wakes.
        """
        running = asyncio.ensure_future(request)
        self._bot_calls.add(running)
        running.add_done_callback(self._bot_calls.discard)
        running.add_done_callback(lambda done: done.cancelled() or done.exception())

        async def shielded() -> T:
            return await asyncio.shield(running)

        return await self.call(shielded(), seconds)

    async def close(self) -> None:
        for running in self._bot_calls:
            running.cancel()
        await asyncio.gather(*self._bot_calls, return_exceptions=True)

    async def can_see(self, channel: int) -> bool:
        if self._client.get_channel(channel) is None:
            return False
        try:
            await self.call_as_bot(self._client.fetch_channel(channel), 1)
        except Undelivered as failure:
            return failure.fault is not Fault.FORBIDDEN
        return True

    async def is_member(self, guild: int, user: int) -> bool | None:
        """None if Discord does not say in time."""
        try:
            await self.call_as_bot(self._client.http.get_member(guild, user), 4)
        except Undelivered as failure:
            return False if failure.fault is Fault.MEMBER_GONE else None
        return True

    def is_in(self, guild: int) -> bool:
        return self._client.get_guild(guild) is not None

    def may_post(self, guild: int, channel: int) -> bool:
        """As far as the gateway has told. It will also tell when that changes."""
        server = self._client.get_guild(guild)
        place = server and server.get_channel_or_thread(channel)
        if not place or (isinstance(place, discord.Thread) and not place.parent):
            return server is not None
        return not missing(place.permissions_for(place.guild.me), place)

    async def post(self, channel: int, screen: Screen, nonce: str) -> int:
        """For a few minutes, Discord answers a repeat of the nonce with the first message."""
        place = self._client.get_partial_messageable(channel)

        async def send(each: Rendered) -> discord.Message:
            with blaming(each.pictures):
                return await self.call_as_bot(place.send(**each.as_new(), nonce=nonce))

        return (await self.deliver(channel, screen, send)).id

    async def ping(self, channel: int, ping: Ping, nonce: str) -> int:
        place = self._client.get_partial_messageable(channel)
        sending = place.send(**notifying(ping, self.emojis), nonce=nonce)
        message: discord.Message = await self.call_as_bot(sending)
        return message.id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        old = self._message(channel, message)
        await self.deliver(channel, screen, lambda new: self.call_as_bot(old.edit(**new.as_edit())))

    amend = edit

    async def retire(self, channel: int, message: int, screen: Screen) -> None:
        """A message's last edit; without its pictures, if Discord will not swap those."""
        bare: Screen = [part for part in screen if not isinstance(part, Picture)]
        for attempt in screen, bare:
            try:
                await self.edit(channel, message, attempt)
                return
            except Undelivered as failure:
                if failure.fault is Fault.MESSAGE_GONE:
                    return
                if failure.fault is not Fault.BAD_BODY:
                    raise

    async def delete(self, channel: int, message: int) -> None:
        """Delete a message; one that is gone, or shut in an archived thread, is left be."""
        try:
            await self.call_as_bot(self._message(channel, message).delete())
        except Undelivered as failure:
            if failure.fault not in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED):
                raise

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
