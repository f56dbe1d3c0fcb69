"""What a table is played for. A feature gives its own kinds of table whatever sets them apart."""

from collections.abc import Awaitable, Callable, Container
from typing import NamedTuple

from bot.live.panels import Key
from bot.live.request import Caller, Request
from bot.tables.buttons import AGAIN
from bot.tables.screens.controls import Additions
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from data.database import Sql
from data.model.game import GameRecord, Table
from data.model.table import BaseTable, Kind, Terms


class Gathering(NamedTuple):
    """Something in a channel that deals its people one game after another."""

    id: int
    terms: Terms
    people: Container[int]
    show: Callable[[Request], Awaitable[None]]
    leave: Callable[[Request], Awaitable[None]]


class Occasion:
    keeps_panels = False
    """Whether a panel has a use after its game."""

    def dealt(self, table: GameRecord) -> GameRecord:
        """The game that a lobby has just become, before it is saved."""
        return table

    async def tapped(self, request: Request, table: Table) -> None:
        """One of its buttons is about to be answered."""

    async def record(self, sql: Sql, table: GameRecord) -> None:
        """Write what it keeps of an ended game, in the transaction that ends it."""

    async def additions(self, table: Table, caller: Caller, words: Words) -> Additions:
        return Additions(before=[AGAIN(words, table.id)])

    def message_of(self, table: Table) -> Key | None:
        """The public message under which its panels belong."""
        return key_of(table) if table.public else None

    async def present_table(self, table: Table, user: int) -> Table:
        """The one that a person gets who asks for this one."""
        return table

    async def gathering_in(self, channel: int) -> Gathering | None:
        return None

    async def play_again(self, request: Request, old: Table) -> None:
        raise Refusal("unknown-button")

    async def takes_leave(self, request: Request, table: Table, *, sure: bool) -> bool:
        """Whether it has answered in place of the table's own way of leaving."""
        return False

    async def takes_back(self, request: Request, table: Table) -> bool:
        return False


Occasions = dict[Kind, Occasion]


def key_of(table: BaseTable) -> Key:
    return "table", table.id
