"""How a table's public messages and pings reach Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from bot.delivery.faults import Fault, Undelivered
from bot.delivery.sender import Sender
from bot.delivery.tokens import TokenRoute
from bot.screens.parts import Ping, Screen
from bot.words.catalogue import Words, words_in
from data.table import BaseTable


class Route(Protocol):
    async def post(self, channel: int, screen: Screen, once: object) -> int: ...

    async def ping(self, channel: int, ping: Ping, once: object) -> int: ...

    async def edit(self, channel: int, message: int, screen: Screen) -> None: ...

    async def retire(self, channel: int, message: int, screen: Screen) -> None:
        """A message's last edit, which is done without if it cannot be made."""

    async def delete(self, channel: int, message: int) -> None: ...


class ChannelRoute:
    """The bot's token. Posts and edits go by a player's where they can: those are not limited."""

    def __init__(self, sender: Sender, tokens: TokenRoute) -> None:
        self._sender, self._tokens = sender, tokens

    async def can_see(self, channel: int) -> bool:
        return await self._sender.can_see(channel)

    async def ping(self, channel: int, ping: Ping, once: object) -> int:
        return await self._sender.ping(channel, ping, once)

    async def post(self, channel: int, screen: Screen, once: object) -> int:
        if self._tokens.has_fresh(channel):
            with _unless_refused():
                return await self._tokens.post(channel, screen, once)
        return await self._sender.post(channel, screen, once)

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        if not await self._by_token(channel, message, screen):
            await self._sender.edit(channel, message, screen)

    async def retire(self, channel: int, message: int, screen: Screen) -> None:
        if not await self._by_token(channel, message, screen):
            await self._sender.retire(channel, message, screen)
        self._tokens.disown(message)

    async def delete(self, channel: int, message: int) -> None:
        self._tokens.disown(message)
        await self._sender.delete(channel, message)

    async def _by_token(self, channel: int, message: int, screen: Screen) -> bool:
        with _unless_refused():
            await self._tokens.overwrite(channel, message, screen)
            return True
        self._tokens.disown(message)
        return False


@contextmanager
def _unless_refused() -> Iterator[None]:
    try:
        yield
    except Undelivered as failure:
        if failure.fault is Fault.PASSING:
            raise


class Routes(NamedTuple):
    channel: ChannelRoute
    tokens: TokenRoute

    def of(self, table: BaseTable) -> Route:
        return self.tokens if table.terms.tokens else self.channel


def public_words(table: BaseTable) -> Words:
    return words_in(table.terms.language)
