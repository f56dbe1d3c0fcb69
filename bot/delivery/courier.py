"""Getting a screen's pictures drawn, and making the calls to Discord."""

import asyncio
import logging
from collections.abc import Awaitable
from hashlib import blake2s
from typing import TypeVar

import discord

from bot.delivery.easel import Easel
from bot.delivery.faults import CALL_ERRORS, Fault, Undelivered, fault_of
from bot.delivery.layout import Parcel, button
from bot.delivery.marks import Marks
from bot.ops.metrics import Metrics
from bot.screens.parts import Button, Picture, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

INTERACTION_TIMEOUT = 15
_CHANNEL_TIMEOUT = 90


class Courier:
    def __init__(self, client: discord.Client, easel: Easel, metrics: Metrics) -> None:
        self.marks = Marks()
        self._client, self._easel, self._metrics = client, easel, metrics

    async def pack(self, screen: Screen) -> Parcel:
        scenes = [part.scene for part in screen if isinstance(part, Picture)]
        pictures, seconds = await self._easel.paint(scenes) if scenes else ([], 0)
        self._metrics.drawing_seconds.inc(seconds)
        return Parcel(screen, pictures, self.marks)

    async def call(self, request: Awaitable[T], seconds: float = INTERACTION_TIMEOUT) -> T:
        """Make one call. Whatever goes wrong with it comes out as `Undelivered`."""
        try:
            async with asyncio.timeout(seconds):
                return await request
        except CALL_ERRORS as error:
            fault = fault_of(error)
            self._metrics.discord_errors.labels(fault.name.lower()).inc()
            level = logging.WARNING if fault in (Fault.BAD_BODY, Fault.PASSING) else logging.INFO
            log.log(level, "A call to Discord failed: %s: %s", type(error).__name__, error)
            if fault is Fault.BAD_BODY and "emoji" in str(error).lower():
                self.marks.uploaded = {}  # somebody deleted them in the portal
            raise Undelivered(fault) from error

    async def post(self, channel: int, screen: Screen, once: object) -> int:
        """Send a message. For a few minutes, Discord drops a repeat with the same `once`."""
        parcel, place = await self.pack(screen), self._client.get_partial_messageable(channel)
        sending = place.send(**parcel.as_new(), nonce=_nonce(channel, once))
        message: discord.Message = await self.call(sending, _CHANNEL_TIMEOUT)
        return message.id

    async def ping(self, channel: int, user: int, text: str, tap: Button, once: object) -> int:
        # Plain content, because the push notification of a V2 message is blank.
        view = discord.ui.View(timeout=None).add_item(button(tap, self.marks))
        view.stop()
        only = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user)])
        sending = self._client.get_partial_messageable(channel).send(
            text, view=view, allowed_mentions=only, nonce=_nonce(channel, once)
        )
        return (await self.call(sending, _CHANNEL_TIMEOUT)).id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        parcel = await self.pack(screen)
        await self.call(self._message(channel, message).edit(**parcel.as_edit()), _CHANNEL_TIMEOUT)

    async def delete(self, channel: int, message: int) -> None:
        """Delete a message; one that is gone, or shut in an archived thread, is left be."""
        try:
            await self.call(self._message(channel, message).delete(), _CHANNEL_TIMEOUT)
        except Undelivered as failure:
            if failure.fault not in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED):
                raise

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)


def _nonce(channel: int, once: object) -> str:
    return blake2s(repr((channel, once)).encode(), digest_size=12).hexdigest()
