"""Answering one interaction, in time, and never showing a private screen in public."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

import discord

from bot.transport.fallbacks import as_text
from bot.transport.faults import Fault, Undelivered, blaming
from bot.transport.layout import Rendered, modal, notifying
from bot.transport.library import skip_the_token_queue, untie
from bot.transport.parts import Form, Picture, Ping, Screen
from bot.transport.sender import Sender

TOKEN_LIFE = 14.5 * 60
_DEFER_AFTER = 1.5
"""A tap this many seconds old is acknowledged without its answer; Discord allows three."""
_ATTEMPTS = 4
_REFUSALS = Fault.BAD_BODY, Fault.EDIT_REFUSED, Fault.MESSAGE_GONE
FOLLOW_UPS = 5
"""All that an interaction gets where the bot is not installed."""

Mode = Literal["private", "public", "in place"]


class Sent:
    """A message that can be changed for as long as its interaction's token lasts."""

    def __init__(
        self, reply: "Reply", message: int, *, original: bool, hidden: bool = False
    ) -> None:
        self.message, self._original = message, original
        self.hidden = hidden
        """It was meant to be public, but Discord made it private."""
        self._reply, self._sender, self._interaction = reply, reply.sender, reply.tap

    @property
    def live(self) -> bool:
        return self.seconds_left > 0

    @property
    def may_be_live(self) -> bool:
        """Within the margin that `live` leaves, where a last edit is still worth a try."""
        return self.seconds_left >= TOKEN_LIFE - 15 * 60

    @property
    def seconds_left(self) -> float:
        return self._reply.expires - time.monotonic()

    async def edit(self, screen: Screen) -> None:
        """If Discord refuses to swap the picture, a new message takes this one's place."""
        await self._sender.deliver(self._interaction.channel_id or 0, screen, self._replace)

    async def overwrite(self, rendered: Rendered) -> None:
        tap = self._interaction
        request: Awaitable[object] = (
            tap.edit_original_response(**rendered.as_edit())
            if self._original
            else tap.followup.edit_message(self.message, **rendered.as_edit())
        )
        await self._sender.call(request)

    async def _replace(self, rendered: Rendered) -> None:
        try:
            await self.overwrite(rendered)
        except Undelivered as failure:
            if failure.fault not in (Fault.BAD_BODY, Fault.EDIT_REFUSED):
                raise
            with blaming(rendered.pictures):
                fresh = await self._reply.follow_up(rendered.as_new(), private=True)
            await self.delete()
            self.message, self._original = fresh.message, False

    async def delete(self) -> None:
        with suppress(Undelivered):
            await self.remove()

    async def remove(self) -> None:
        tap = self._interaction
        if self.live and self._original:
            await self._sender.call(tap.delete_original_response())
        elif self.live:
            await self._sender.call(tap.followup.delete_message(self.message))


class Reply:
    def __init__(self, sender: Sender, tap: discord.Interaction, age: float) -> None:
        self.sender, self.tap, self.expires = sender, tap, time.monotonic() + TOKEN_LIFE - age
        source = tap.message
        self.private_source = source.id if source and source.flags.ephemeral else None
        """The private message whose button was tapped, the only kind that may be replaced."""
        self._public_source = source.id if source and not source.flags.ephemeral else None
        self._keeps_public_source = False
        self.follow_ups, self.finished = 0, False
        self._state: Literal["silent", "thinking", "deferred", "answered"] = "silent"
        self._acknowledging: asyncio.Task[None] | None = None
        self._alarm = asyncio.get_running_loop().call_later(_DEFER_AFTER - age, self._acknowledge)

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
                await self.follow_up(notifying(ping, self.sender.emojis), private=False)

    async def follow_up(self, message: dict[str, Any], *, private: bool) -> Sent:
        self.follow_ups += 1
        sending = self.tap.followup.send(**message, ephemeral=private, wait=True)
        try:
            sent: discord.WebhookMessage = await self.sender.call(sending)
        except Undelivered as failure:
            self.follow_ups -= failure.fault is not Fault.PASSING
            raise
        return Sent(self, sent.id, original=False, hidden=sent.flags.ephemeral and not private)

    @property
    def can_follow_up(self) -> bool:
        """Not before the answer: the first follow-up would fill in an acknowledgement."""
        answered = self.finished and self._state in ("deferred", "answered")
        return answered and self.follow_ups < FOLLOW_UPS and time.monotonic() < self.expires

    async def keep_public_source(self) -> Sent | None:
        """Gain the right to edit the public message that was tapped. Answers become follow-ups."""
        if self._public_source is None or self._acknowledging:
            return None
        self._keeps_public_source = True
        self._acknowledge()
        kept = await self._settled_state() == "deferred"
        return Sent(self, self._public_source, original=True) if kept else None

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
        self.finished = True
        self.tap.message = None  # it is large, and the interaction is kept for its token
        untie(self.tap)

    def _acknowledge(self) -> None:
        if self._state == "silent" and not self._acknowledging:
            self._acknowledging = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        skip_the_token_queue()
        # After a plain defer the "original" is the tapped message, which may then be a public one.
        # That is safe only because `_attempt` edits an original for a `private_source` alone.
        thinking = self.private_source is None and not self._keeps_public_source
        # The answer may have arrived between the alarm and the start of this task.
        with suppress(Undelivered, discord.InteractionResponded):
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
                if mode == "public" and not self._keeps_public_source:
                    return await self._original()
            elif fault in _REFUSALS and mode == "in place":
                mode = "private"
            elif fault in _REFUSALS and rendered.pictures:
                return await self._text_first(rendered, mode)
            elif fault is not Fault.PASSING:
                break
        return None

    async def _text_first(self, rendered: Rendered, mode: Mode) -> Sent | None:
        """The screen as text. Where that had to be an edit, a new message may take its picture."""
        was_edit = self._state == "thinking"
        text = await self._try(
            rendered._replace(screen=as_text(rendered.screen), pictures=[]), mode
        )
        if not (text and was_edit):
            return text
        try:
            sent = await self.follow_up(rendered.as_new(), private=True)
        except Undelivered:
            return text
        with suppress(Undelivered):  # deleting it would make later follow-ups fail
            await text.overwrite(rendered._replace(screen=["⬇️"], pictures=[]))
        return sent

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
            hidden = answer.is_ephemeral() and not private
            return Sent(self, answer.message_id or 0, original=True, hidden=hidden)
        if self._state == "thinking":
            filled = await call(tap.edit_original_response(**rendered.as_edit()))
            self._state = "answered"
            return Sent(self, filled.id, original=True)
        return await self.follow_up(rendered.as_new(), private=private)

    async def _original(self) -> Sent | None:
        with suppress(Undelivered):
            message = await self.sender.call(self.tap.original_response())
            if not message.flags.ephemeral:
                return Sent(self, message.id, original=True)
        return None
