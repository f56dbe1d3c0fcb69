"""The store of tables. A change is answered by the computers, timed, and saved with its results."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.club.calendar import Calendar
from bot.live.store import IDLE_TIME, VersionedStore
from bot.tables import lobby, seating
from bot.tables.deadlines import with_deadline
from bot.tables.occasions import Occasions
from bot.tables.results import record_results
from bot.tables.turns import play_on
from bot.words.refusal import Refusal
from data import guilds
from data import tables as stored
from data.database import Database, NotSaved, Sql
from data.model.game import GameRecord, Table
from data.model.table import Kind, Lobby


def first_id() -> int:
    return time.time_ns() // 10**6


class TableStore(VersionedStore[Table]):
    name, rows, gone = "game", "tables", "game-gone"

    def __init__(
        self, db: Database, calendar: Calendar, occasions: Occasions, *, clocks: bool
    ) -> None:
        super().__init__(db, calendar.now)
        self._calendar, self.occasions, self._clocks = calendar, occasions, clocks

    async def start(self) -> None:
        """Ids go on from the time, so that a restored backup reuses none that is on a message."""
        await super().start()
        with suppress(NotSaved):
            async with self._db.transaction() as sql:
                await stored.skip_ids(sql, first_id())

    async def in_channel(self, channel: int) -> list[Table]:
        """Its open tables: the one that holds it, if any, and then those that are paused."""
        return await self.find_all(await stored.in_channel(self._db.reader, channel))

    async def holder(self, channel: int) -> Table | None:
        return next(filter(_holds_channel, await self.in_channel(channel)), None)

    async def just_ended_in(self, channel: int) -> Table | None:
        since = self.now() - IDLE_TIME
        return await self.find(await stored.ended_in_channel(self._db.reader, channel, since))

    async def thread_lobbies(self, channel: int) -> list[Table]:
        return await self.find_all(await stored.thread_lobbies(self._db.reader, channel))

    async def of_tournament(self, number: int) -> list[int]:
        return await stored.of_tournament(self._db.reader, number)

    async def knowing(self, user: int) -> list[Table]:
        """The open tables that hold anything of the person, newest first."""
        return await self.find_all(await stored.unfinished(self._db.reader, user))

    async def of(self, user: int) -> list[Table]:
        """The open tables at which the person has a place, newest first."""
        found = await self.knowing(user)
        return [table for table in found if not table.ended and table.has_place_for(user)]

    async def asking_back(self, user: int) -> list[Lobby]:
        found = await self.knowing(user)
        return [t for t in found if isinstance(t, Lobby) and any(s.user == user for s in t.asked)]

    async def unfinished(self, user: int, *kinds: Kind) -> Table | None:
        return next((table for table in await self.of(user) if table.kind in kinds), None)

    async def open(
        self, table: Table, also: Callable[[Sql, Table], Awaitable[None]] | None = None
    ) -> Table:
        """Store a new table; `also` writes in the same transaction."""
        return (await self.open_all([table], also and (lambda sql, new: also(sql, new[0]))))[0]

    async def open_all(
        self, tables: Sequence[Table], also: Callable[[Sql, list[Table]], Awaitable[None]] | None
    ) -> list[Table]:
        async with self._db.transaction() as sql:
            new = [await stored.insert(sql, self._timed(t, t), self.now()) for t in tables]
            for table in new:
                await self._need_channel(sql, table)
            if new and new[0].status == "playing":
                await guilds.note_play(sql, new[0].guild, self.now())
            if also:
                await also(sql, new)
        return [self._publish(table) for table in new]

    async def deadlines(self) -> list[tuple[int, int, object]]:
        return await stored.deadlines(self._db.reader)

    async def _read(self, number: int) -> Table | None:
        return await stored.load(self._db.reader, number)

    def _cached(self, number: int) -> Table | None:
        table = super()._cached(number)
        return None if table and self._is_late(table) else table

    async def _overdue(self, table: Table) -> Table:
        if self._is_late(table):
            return seating.close(table, "late")
        if table.id not in self.unreadable:
            return table
        with suppress(NotSaved):  # nobody could have come back to it meanwhile
            await stored.pause_afresh(self._db.writer, table.id, self.now())
        return seating.displace(table) if await self._is_taken(self._db.reader, table) else table

    async def _write(self, before: Table, after: Table) -> Table:
        if isinstance(before, Lobby) and isinstance(after, GameRecord):
            after = self.occasions[after.kind].dealt(after)
        table = self._timed(before, await play_on(after))
        if stored.only_play_differs(before, table):
            return await stored.update_play(self._db.writer, table)
        async with self._db.transaction() as sql:
            table = await stored.update(sql, table, self.now())
            await self._need_channel(sql, table)
            if table.status in ("playing", "over") and table.status != before.status:
                await guilds.note_play(sql, table.guild, self.now())
            if isinstance(table, GameRecord) and table.ended and not before.ended:
                await record_results(sql, table, self._calendar)
                await self.occasions[table.kind].record(sql, table)
        return table

    async def _need_channel(self, sql: Sql, table: Table) -> None:
        if await self._is_taken(sql, table):
            raise Refusal("channel-taken")

    async def _is_taken(self, sql: Sql, table: Table) -> bool:
        """Whether it would hold a channel that another holds, which can be read."""
        rivals = await stored.rivals(sql, table) if _holds_channel(table) else ()
        return any(number not in self.unreadable for number in rivals)

    def _is_late(self, table: Table) -> bool:
        is_open = table.kind == "daily" and not table.ended
        return is_open and self.now() >= self._calendar.closing_of(table.terms)

    def _timed(self, before: Table, table: Table) -> Table:
        if isinstance(before, Lobby) and isinstance(table, Lobby):
            table = lobby.paced(before, table, self.now())
        if self._clocks:
            return with_deadline(before, table, self.now())
        return replace(table, deadline=None)


def _holds_channel(table: Table) -> bool:
    return table.kind == "table" and table.status in ("lobby", "playing")
