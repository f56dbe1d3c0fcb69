"""The one writer: every change to a table comes through here, and is saved before it is shown."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.club.calendar import Calendar, now
from bot.club.tally import tally
from bot.ops.recent import Recent
from bot.ops.timers import Timers
from bot.tables import seating
from bot.tables.deadlines import wound
from bot.tables.turns import play_on
from bot.words.refusal import Refusal
from data import tables as stored
from data.database import Database, Sql
from data.table import Table

IDLE_TIME = 15 * 60
_IN_MEMORY = 5000


class Keeper:
    def __init__(self, db: Database, calendar: Calendar, timers: Timers, *, clocks: bool) -> None:
        self._db, self._calendar, self._timers, self._clocks = db, calendar, timers, clocks
        self._live: Recent[int, tuple[Table, float]] = Recent(_IN_MEMORY)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self.watchers: list[Callable[[Table], None]] = []
        """Each is told of every saved change, and must not wait for anything."""

    def live(self) -> list[Table]:
        """The unfinished tables that are in memory."""
        return [table for table, _ in self._live.values()]

    def lock(self, key: Hashable) -> asyncio.Lock:
        """Never hold one across a call to Discord."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def get(self, number: int) -> Table:
        async with self.lock(number):
            return await self._current(number)

    async def find(self, number: int | None) -> Table | None:
        try:
            return None if number is None else await self.get(number)
        except Refusal:
            return None

    async def in_channel(self, channel: int) -> Table | None:
        return await self.find(await stored.in_channel(self._db.reader, channel))

    async def just_ended_in(self, channel: int) -> Table | None:
        return await self.find(
            await stored.ended_in_channel(self._db.reader, channel, now() - IDLE_TIME)
        )

    async def change(self, number: int, edit: Callable[[Table], Table]) -> Table:
        """Apply an edit, let the computers answer it, and commit it all at once."""
        async with self.lock(number):
            before = await self._current(number)
            after = edit(before)
            return before if after is before else await self._save(before, after)

    async def open(
        self, table: Table, also: Callable[[Sql, Table], Awaitable[None]] | None = None
    ) -> Table:
        """Store a new table; `also` writes in the same transaction."""
        table = self._timed(table, table)
        async with self._db.transaction() as sql:
            table = await stored.insert(sql, table, now())
            if also:
                await also(sql, table)
        self._saved(table)
        return table

    async def _current(self, number: int) -> Table:
        live = self._live.get(number)
        table = live[0] if live else await stored.load(self._db.reader, number)
        if table is None:
            raise Refusal("game-gone")
        ranked_day = table.day if table.kind == "daily" and not table.ended else None
        if ranked_day and now() >= self._calendar.closes(ranked_day):
            return await self._save(table, seating.close(table, "late"))
        self._remember(table)
        return table

    async def _save(self, before: Table, table: Table) -> Table:
        table = self._timed(before, await play_on(table))
        if stored.only_play_differs(before, table):
            async with self._db.statement() as sql:
                await stored.update_play(sql, table)
        else:
            async with self._db.transaction() as sql:
                await stored.update(sql, table, now())
                if table.ended and not before.ended:
                    await tally(sql, table, self._calendar.today())
        self._saved(table)
        return table

    def _timed(self, before: Table, table: Table) -> Table:
        return wound(before, table, now()) if self._clocks else replace(table, deadline=None)

    def _saved(self, table: Table) -> None:
        self._remember(table)
        for watcher in self.watchers:
            watcher(table)

    def _remember(self, table: Table) -> None:
        if table.ended:
            self._live.pop(table.id, None)
            return
        self._live[table.id] = table, now()
        if not self._timers.is_set(("tidying",)):
            self._timers.set(("tidying",), IDLE_TIME, self._drop_idle)

    async def _drop_idle(self) -> None:
        for number in [n for n, (_, used) in self._live.items() if used + IDLE_TIME <= now()]:
            del self._live[number]
        if self._live:
            self._timers.set(("tidying",), IDLE_TIME / 3, self._drop_idle)
