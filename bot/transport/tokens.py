"""Public messages by the tokens of people's interactions: all there is where the bot is not."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from cachetools import TTLCache

from bot.transport.faults import Fault, Undelivered, blaming, unless_passing
from bot.transport.layout import Rendered, notifying
from bot.transport.parts import Ping, Screen
from bot.transport.reply import FOLLOW_UPS, Reply, Sent
from bot.transport.sender import Sender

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

    def add(self, channel: int, reply: Reply) -> None:
        useful = [r for r in self._replies.get(channel, ()) if r.can_follow_up or not r.finished]
        self._replies[channel] = [reply, *(each for each in useful if each is not reply)][:_KEPT]

    def own(self, sent: Sent) -> None:
        self._editable[sent.message] = sent

    def reaches(self, message: int) -> bool:
        return message in self._editable

    def _has_fresh(self, channel: int) -> bool:
        return any(r.expires - time.monotonic() > 2 * _RENEW_WITHIN for r in self._usable(channel))

    def expects_one(self, channel: int) -> bool:
        """Whether a token is there, or will be once a tap in hand has been answered."""
        return any(r.can_follow_up or not r.finished for r in self._replies.get(channel, ()))

    async def post(self, channel: int, screen: Screen, nonce: str) -> int:
        async def send(each: Rendered) -> int:
            with blaming(each.pictures):
                return await self._send(channel, each.as_new)

        return await self._sender.deliver(channel, screen, send)

    async def ping(self, channel: int, ping: Ping, nonce: str) -> int:
        return await self._send(channel, partial(notifying, ping, self._sender.emojis))

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        sent = self._editable.get(message)
        if sent and sent.seconds_left < _RENEW_WITHIN and self._has_fresh(channel):
            raise Undelivered(Fault.EDIT_REFUSED)
        await self._overwrite(channel, message, screen)

    async def amend(self, channel: int, message: int, screen: Screen) -> None:
        """An edit that no new message may stand in for. It waits for a tap on this one."""
        try:
            await self._overwrite(channel, message, screen)
        except Undelivered as failure:
            if failure.fault is Fault.EDIT_REFUSED:
                raise Undelivered(Fault.NO_TOKEN) from failure
            raise

    async def _overwrite(self, channel: int, message: int, screen: Screen) -> None:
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
        """Without a token it stays as it is, until a tap on it brings one."""
        with unless_passing():
            await self._overwrite(channel, message, screen)

    async def delete(self, channel: int, message: int) -> None:
        if sent := self._editable.get(message):
            with unless_passing():
                await sent.remove()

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
