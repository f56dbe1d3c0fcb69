"""How a table's public messages and pings reach Discord."""

from typing import NamedTuple, Protocol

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


class Routes(NamedTuple):
    channel: Sender
    tokens: TokenRoute

    def of(self, table: BaseTable) -> Route:
        return self.tokens if table.terms.tokens else self.channel


def public_words(table: BaseTable) -> Words:
    return words_in(table.terms.language, commands=not table.terms.tokens)
