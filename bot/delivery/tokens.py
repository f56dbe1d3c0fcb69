"""Public messages by the tokens of people's interactions: all there is where the bot is not."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from cachetools import TTLCache

from bot.delivery.faults import Fault, Undelivered
from bot.delivery.layout import notifying
from bot.delivery.reply import FOLLOW_UPS, Reply, Sent
from bot.delivery.sender import Sender
from bot.screens.parts import Ping, Screen

_KEPT = 6
_RENEW_WITHIN = 5.5 * 60
"""A message is posted anew while its token can still delete it. No turn is longer than this."""
_LIFE, _MOST = 15 * 60, 20_000


class TokenRoute:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._replies: TTLCache[int, list[Reply]] = TTLCache(_MOST, _LIFE, lambda: time.monotonic())
        """Each channel's latest, newest first."""
        self._editable: TTLCache[int, Sent] = TTLCache(_MOST, _LIFE, lambda: time.monotonic())
        """Public messages only."""

    def add(self, channel: int, reply: Reply, kept: int = _KEPT) -> None:
        useful = [r for r in self._replies.get(channel, ()) if r.can_follow_up or not r.finished]
        self._replies[channel] = [reply, *(each for each in useful if each is not reply)][:kept]

    def own(self, sent: Sent) -> None:
        self._editable[sent.message] = sent

    def owns(self, message: int) -> bool:
        return message in self._editable

    def disown(self, message: int) -> None:
        self._editable.pop(message, None)

    def has_fresh(self, channel: int) -> bool:
        return any(r.expires - time.monotonic() > 2 * _RENEW_WITHIN for r in self._usable(channel))

    def expects_one(self, channel: int) -> bool:
        """Whether a token is there, or will be once a tap in hand has been answered."""
        return any(r.can_follow_up or not r.finished for r in self._replies.get(channel, ()))

    async def post(self, channel: int, screen: Screen, once: object) -> int:
        return await self._sender.deliver(channel, screen, lambda r: self._send(channel, r.as_new))

    async def ping(self, channel: int, ping: Ping, once: object) -> int:
        return await self._send(channel, partial(notifying, ping, self._sender.emojis))

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        sent = self._editable.get(message)
        if sent and sent.seconds_left < _RENEW_WITHIN and self.has_fresh(channel):
            raise Undelivered(Fault.EDIT_REFUSED)
        await self.overwrite(channel, message, screen)

    async def overwrite(self, channel: int, message: int, screen: Screen) -> None:
        if not ((sent := self._editable.get(message)) and sent.live):
            raise Undelivered(Fault.EDIT_REFUSED)
        try:
            await self._sender.deliver(channel, screen, sent.overwrite)
        except Undelivered as failure:
            if failure.fault not in (Fault.TOKEN_DEAD, Fault.FORBIDDEN):
                raise
            self._editable.pop(message, None)
            raise Undelivered(Fault.EDIT_REFUSED) from failure

    async def retire(self, channel: int, message: int, screen: Screen) -> None:
        if (sent := self._editable.pop(message, None)) and sent.live:
            with suppress(Undelivered):
                await self._sender.deliver(channel, screen, sent.overwrite)

    async def delete(self, channel: int, message: int) -> None:
        if sent := self._editable.pop(message, None):
            await sent.delete()

    def _usable(self, channel: int) -> list[Reply]:
        return [reply for reply in self._replies.get(channel, ()) if reply.can_follow_up]

    async def _send(self, channel: int, message: Callable[[], dict[str, Any]]) -> int:
        while usable := self._usable(channel):
            try:
                sent = await usable[0].follow_up(message(), private=False)
            except Undelivered as failure:
                if failure.fault not in (Fault.TOKEN_DEAD, Fault.NO_TOKEN, Fault.FORBIDDEN):
                    raise
            else:
                if not sent.hidden:
                    self.own(sent)
                    return sent.message
                await sent.delete()
            usable[0].follow_ups = FOLLOW_UPS
        raise Undelivered(Fault.NO_TOKEN)
