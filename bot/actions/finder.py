"""Which game a typed command is meant for."""

from dataclasses import dataclass

from bot.club.people import Caller, People
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.record import Table


@dataclass(frozen=True)
class GameFinder:
    tables: TableStore
    people: People

    async def current(self, caller: Caller) -> Table | None:
        """The table in this channel at which they sit, else the private game they touched last."""
        if here := _if_seated(await self.tables.in_channel(caller.channel), caller):
            return here
        return _if_seated(await self.tables.find(await self.people.last_table(caller.user)), caller)

    async def to_play(self, caller: Caller) -> Table:
        table = await self.current(caller)
        if table and not table.ended:
            return table
        if elsewhere := await self.tables.unfinished(caller.user, "table"):
            raise Refusal("game-elsewhere", channel=f"<#{elsewhere.channel}>")
        raise Refusal("game-ended" if table else "no-game")

    async def to_show(self, caller: Caller) -> Table:
        table = await self.current(caller)
        if table is None or table.ended:
            table = (
                await self.tables.unfinished(caller.user, "solo", "daily", "practice", "table")
                or _if_seated(await self.tables.just_ended_in(caller.channel), caller)
                or table
            )
        if table is None:
            raise Refusal("no-game")
        return table


def _if_seated(table: Table | None, caller: Caller) -> Table | None:
    return table if table and table.seat_of(caller.user) is not None else None
