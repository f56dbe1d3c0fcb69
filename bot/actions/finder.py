"""Which game a typed command is meant for."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.club.people import Caller, People
from bot.delivery.open_panels import OpenPanels
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.record import GameRecord, Table


class Found(NamedTuple):
    table: Table
    looking: bool
    """Whether it is the game that they had before them, and so may take a move."""


@dataclass(frozen=True)
class GameFinder:
    tables: TableStore
    people: People
    panels: OpenPanels

    async def to_move(self, caller: Caller) -> Found:
        """The table here at which they play, else the game whose panel they were shown last."""
        here, last = await self._here(caller), await self._last(caller)
        private = last if last and not (last.public or last.ended) else None
        if here and (_in_play(here, caller) or not private):
            panel = self.panels.at(private.id).get(caller.user) if private else None
            return Found(here, not (panel and panel.caller.channel == caller.channel))
        if private:
            return Found(private, True)
        if last and not last.ended:
            raise _elsewhere(last)
        return Found(await self._waiting(caller, last), False)

    async def to_leave(self, caller: Caller) -> Found:
        last = await self._last(caller)
        if last and last.public and not last.ended and not await self._here(caller):
            return Found(await self._waiting(caller, last), False)
        return await self.to_move(caller)

    async def to_show(self, caller: Caller) -> Table:
        here, last = await self._here(caller), await self._last(caller)
        table = (
            (here if here and _in_play(here, caller) else None)
            or (last if last and not last.ended else None)
            or here
            or await self.tables.unfinished(caller.user, "solo", "daily", "practice", "table")
            or _if_seated(await self.tables.just_ended_in(caller.channel), caller)
            or last
        )
        if table is None:
            raise Refusal("no-game")
        return table

    async def watching(self, caller: Caller) -> Table | None:
        """The open game that they have before them: their own, or else this channel's."""
        last = await self._last(caller)
        if last and not (last.public or last.ended):
            return last
        others = await self.tables.in_channel(caller.channel)
        own = last if last and not last.ended else None
        return await self._here(caller) or next(iter(others), own)

    async def _here(self, caller: Caller) -> Table | None:
        tables = await self.tables.in_channel(caller.channel)
        return next((table for table in tables if _if_seated(table, caller)), None)

    async def _last(self, caller: Caller) -> Table | None:
        return _if_seated(await self.tables.find(await self.people.last_table(caller.user)), caller)

    async def _waiting(self, caller: Caller, last: Table | None) -> Table:
        if private := await self.tables.unfinished(caller.user, "solo", "daily", "practice"):
            return private
        if table := await self.tables.unfinished(caller.user, "table"):
            raise _elsewhere(table)
        raise Refusal("game-ended" if last else "no-game")


def _if_seated(table: Table | None, caller: Caller) -> Table | None:
    return table if table and table.seat_of(caller.user) is not None else None


def _in_play(table: Table, caller: Caller) -> bool:
    out = isinstance(table, GameRecord) and table.seat_of(caller.user) in table.game.out
    return table.status != "paused" and not out


def _elsewhere(table: Table) -> Refusal:
    return Refusal("game-elsewhere", channel=f"<#{table.channel}>")
