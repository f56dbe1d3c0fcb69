"""Answering one interaction, in time, and never showing a private screen in public."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Literal

import discord

from bot.delivery.faults import Fault, Undelivered
from bot.delivery.layout import Rendered, modal, notifying
from bot.delivery.sender import Sender
from bot.screens.parts import Form, Picture, Ping, Screen

_TOKEN_LIFE = 14.5 * 60
_DEFER_AFTER = 1.5
"""A tap this many seconds old is acknowledged without its answer; Discord allows three."""
_ATTEMPTS = 4

Mode = Literal["private", "public", "in place"]


class Sent:
    """A message that can be changed for as long as its interaction's token lasts."""

    def __init__(self, reply: "Reply", message: int, *, original: bool) -> None:
        self.message = message
        self._sender, self._interaction, self._expires = reply.sender, reply.tap, reply.expires
        self._original = original

    @property
    def live(self) -> bool:
        return self.seconds_left > 0

    @property
    def may_be_live(self) -> bool:
        """Within the margin that `live` leaves, where a last edit is still worth a try."""
        return self.seconds_left >= _TOKEN_LIFE - 15 * 60

    @property
    def seconds_left(self) -> float:
        return self._expires - time.monotonic()

    async def edit(self, screen: Screen) -> None:
        """If Discord refuses to swap the picture, a new message takes this one's place."""
        await self._sender.deliver(self._interaction.channel_id or 0, screen, self._replace)

    async def _replace(self, rendered: Rendered) -> None:
        tap = self._interaction
        request: Awaitable[object] = (
            tap.edit_original_response(**rendered.as_edit())
            if self._original
            else tap.followup.edit_message(self.message, **rendered.as_edit())
        )
        try:
            await self._sender.call(request)
        except Undelivered as failure:
            if failure.fault not in (Fault.BAD_BODY, Fault.EDIT_REFUSED):
                raise
            sending = tap.followup.send(**rendered.as_new(), ephemeral=True, wait=True)
            fresh: discord.WebhookMessage = await self._sender.call(sending)
            await self.delete()
            self.message, self._original = fresh.id, False

    async def delete(self) -> None:
        tap = self._interaction
        with suppress(Undelivered):
            if self.live and self._original:
                await self._sender.call(tap.delete_original_response())
            elif self.live:
                await self._sender.call(tap.followup.delete_message(self.message))


class Reply:
    def __init__(
        self, sender: Sender, tap: discord.Interaction, age: float, *, hurry: bool
    ) -> None:
        self.sender, self.tap, self.expires = sender, tap, time.monotonic() + _TOKEN_LIFE - age
        source = tap.message
        self.private_source = source.id if source and source.flags.ephemeral else None
        """The private message whose button was tapped, the only kind that may be replaced."""
        tap.message = None  # it is large, and the interaction is kept for its token
        self._state: Literal["silent", "thinking", "deferred", "answered"] = "silent"
        self._acknowledging: asyncio.Task[None] | None = None
        self._alarm = asyncio.get_running_loop().call_later(
            0 if hurry else _DEFER_AFTER - age, self._acknowledge
        )

    async def private(self, screen: Screen) -> Sent | None:
        """Each of these gives None if the message could not be delivered."""
        return await self._send(screen, "private")

    async def public(self, screen: Screen) -> Sent | None:
        return await self._send(screen, "public")

    async def in_place(self, screen: Screen) -> Sent | None:
        """Replace the private message that was tapped; after any other tap, send a new one."""
        return await self._send(screen, "in place" if self.private_source else "private")

    async def further_down(self, screen: Screen) -> Sent | None:
        """Send a new private message, and remove the tapped one through this tap's own token."""
        self._acknowledge()
        sent = await self.private(screen)
        if sent and self.private_source and self._state == "deferred":
            await Sent(self, self.private_source, original=True).delete()
        return sent

    async def ping(self, ping: Ping) -> None:
        """Follow the answer with a public ping."""
        if await self._settled_state() in ("deferred", "answered"):
            with suppress(Undelivered):
                await self.sender.call(
                    self.tap.followup.send(**notifying(ping, self.sender.emojis))
                )

    async def form(self, form: Form) -> bool:
        """Open a form. Only an interaction's first answer can."""
        self._alarm.cancel()
        if await self._settled_state() == "silent":
            with suppress(Undelivered):
                await self.sender.call(self.tap.response.send_modal(modal(form)))
                self._state = "answered"
                return True
        return False

    def done(self) -> None:
        self._alarm.cancel()

    def _acknowledge(self) -> None:
        if self._state == "silent" and not self._acknowledging:
            self._acknowledging = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # After a plain defer the "original" is the tapped message: never so on a public one.
        thinking = self.private_source is None
        with suppress(Undelivered):
            await self.sender.call(self.tap.response.defer(ephemeral=True, thinking=thinking))
            self._state = "thinking" if thinking else "deferred"

    async def _send(self, screen: Screen, mode: Mode) -> Sent | None:
        if mode == "public":
            self._alarm.cancel()  # an acknowledgement would make the answer private for good
        elif self.sender.slow_uplink and any(isinstance(part, Picture) for part in screen):
            self._acknowledge()
        with suppress(Undelivered):
            channel = self.tap.channel_id or 0
            return await self.sender.deliver(channel, screen, partial(self._try, mode=mode))
        return None

    async def _try(self, rendered: Rendered, mode: Mode) -> Sent | None:
        """The alarm stays set meanwhile: its acknowledgement can overtake a slow upload."""
        for _ in range(_ATTEMPTS):
            state = await self._settled_state()
            if mode == "public" and state == "thinking":
                return None
            try:
                return await self._attempt(rendered, mode)
            except Undelivered as failure:
                fault = failure.fault
                if fault in (Fault.UPLOADS_REFUSED, Fault.TEXT_REFUSED):
                    raise
            if await self._settled_state() != state:
                if fault in (Fault.ACKNOWLEDGED, Fault.TOKEN_DEAD):
                    self.sender.note_slow_upload()
            elif fault is Fault.ACKNOWLEDGED:
                # An earlier attempt did arrive, though its answer was lost.
                self._state = "deferred" if self.private_source else "answered"
                if mode == "public":
                    return await self._original()
            elif fault in (Fault.BAD_BODY, Fault.EDIT_REFUSED, Fault.MESSAGE_GONE):
                mode = "private" if mode == "in place" else mode
            elif fault is not Fault.PASSING:
                break
        return None

    async def _settled_state(self) -> str:
        if self._acknowledging:
            await self._acknowledging
        return self._state

    async def _attempt(self, rendered: Rendered, mode: Mode) -> Sent:
        tap, call, private = self.tap, self.sender.call, mode != "public"
        if mode == "in place" and self.private_source and self._state != "answered":
            if self._state == "silent":
                await call(tap.response.edit_message(**rendered.as_edit()))
            else:
                await call(tap.edit_original_response(**rendered.as_edit()))
            self._state = "deferred"
            return Sent(self, self.private_source, original=True)
        if self._state == "silent":
            answer = await call(tap.response.send_message(**rendered.as_new(), ephemeral=private))
            self._state = "answered"
            return Sent(self, answer.message_id or 0, original=True)
        if self._state == "thinking":
            filled = await call(tap.edit_original_response(**rendered.as_edit()))
            self._state = "answered"
            return Sent(self, filled.id, original=True)
        sending = tap.followup.send(**rendered.as_new(), ephemeral=private, wait=True)
        extra: discord.WebhookMessage = await call(sending)
        return Sent(self, extra.id, original=False)

    async def _original(self) -> Sent | None:
        with suppress(Undelivered):
            message = await self.sender.call(self.tap.original_response())
            if not message.flags.ephemeral:
                return Sent(self, message.id, original=True)
        return None
