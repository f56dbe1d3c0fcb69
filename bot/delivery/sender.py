"""Getting a screen's pictures drawn, and making the calls to Discord."""

import asyncio
import logging
from collections.abc import Awaitable
from hashlib import blake2s
from typing import TypeVar

import discord

from bot.delivery.emojis import SuitEmojis
from bot.delivery.faults import CALL_ERRORS, Fault, Undelivered, fault_of
from bot.delivery.layout import Rendered, button
from bot.delivery.renderer import Renderer
from bot.ops.metrics import Metrics
from bot.screens.parts import Button, Picture, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

INTERACTION_TIMEOUT = 15
_CHANNEL_TIMEOUT = 90


class Sender:
    def __init__(self, client: discord.Client, renderer: Renderer, metrics: Metrics) -> None:
        self.emojis = SuitEmojis()
        self._client, self._renderer, self._metrics = client, renderer, metrics

    async def render(self, screen: Screen) -> Rendered:
        scenes = [part.scene for part in screen if isinstance(part, Picture)]
        return Rendered(screen, await self._renderer.draw(scenes) if scenes else [], self.emojis)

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
                self.emojis.uploaded = {}  # somebody deleted them in the portal
            raise Undelivered(fault) from error

    async def post(self, channel: int, screen: Screen, once: object) -> int:
        """Send a message. For a few minutes, Discord drops a repeat with the same `once`."""
        rendered, place = await self.render(screen), self._client.get_partial_messageable(channel)
        sending = place.send(**rendered.as_new(), nonce=_nonce(channel, once))
        message: discord.Message = await self.call(sending, _CHANNEL_TIMEOUT)
        return message.id

    async def ping(self, channel: int, user: int, text: str, tap: Button, once: object) -> int:
        # Plain content, because the push notification of a V2 message is blank.
        view = discord.ui.View(timeout=None).add_item(button(tap, self.emojis))
        view.stop()
        only = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user)])
        sending = self._client.get_partial_messageable(channel).send(
            text, view=view, allowed_mentions=only, nonce=_nonce(channel, once)
        )
        return (await self.call(sending, _CHANNEL_TIMEOUT)).id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        rendered = await self.render(screen)
        await self.call(
            self._message(channel, message).edit(**rendered.as_edit()), _CHANNEL_TIMEOUT
        )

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
