"""The one writer: every change to a table comes through here, and is saved before it is shown."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.club.calendar import Calendar
from bot.club.results import record_results
from bot.ops.logs import current_game
from bot.tables import seating
from bot.tables.deadlines import with_deadline
from bot.tables.turns import play_on
from bot.words.refusal import Refusal
from data import tables as stored
from data.database import Database, NotSaved, Sql
from data.record import GameRecord, Table
from data.table import Kind, Lobby

log = logging.getLogger(__name__)

IDLE_TIME = 15 * 60
_IN_MEMORY = 5000


def first_id() -> int:
    return time.time_ns() // 10**6


class TableStore:
    def __init__(self, db: Database, calendar: Calendar, *, clocks: bool) -> None:
        self._db, self._calendar, self._clocks = db, calendar, clocks
        self._live: TTLCache[int, Table] = TTLCache(_IN_MEMORY, IDLE_TIME, lambda: time.monotonic())
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._unreadable: set[int] = set()
        self.watchers: list[Callable[[Table], None]] = []
        """Each is told of every saved change, and must not wait for anything."""

    async def start(self) -> None:
        """Ids go on from the time, so that a restored backup reuses none that is on a message."""
        with suppress(NotSaved):
            async with self._db.transaction() as sql:
                await stored.skip_ids(sql, first_id())

    def live(self) -> list[Table]:
        """The unfinished tables that are in memory."""
        return list(self._live.values())

    def lock(self, key: Hashable) -> asyncio.Lock:
        """Never hold one across a call to Discord."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def get(self, number: int) -> Table:
        current_game.set(number)
        table = None if number in self._locks else self._live.get(number)
        if table and not self._is_late(table):
            return table
        return await self.change(number, lambda table: table)

    def is_latest(self, table: Table) -> bool:
        """Whether it is unfinished, and nothing has been saved since."""
        return self._live.get(table.id) is table

    async def find(self, number: int | None) -> Table | None:
        try:
            return None if number is None else await self.get(number)
        except Refusal:
            return None

    async def in_channel(self, channel: int) -> list[Table]:
        """Its open tables: the one that holds it, if any, and then those that are paused."""
        numbers = await stored.in_channel(self._db.reader, channel)
        return [table for number in numbers if (table := await self.find(number))]

    async def just_ended_in(self, channel: int) -> Table | None:
        return await self.find(
            await stored.ended_in_channel(
                self._db.reader, channel, self._calendar.now() - IDLE_TIME
            )
        )

    async def thread_lobbies(self, channel: int) -> list[Table]:
        numbers = await stored.thread_lobbies(self._db.reader, channel)
        return [table for number in numbers if (table := await self.find(number))]

    async def ended_ago(self, table: Table) -> float:
        return self._calendar.now() - await stored.status_since(self._db.reader, table.id)

    async def of(self, user: int) -> list[Table]:
        """The open tables at which the person has a place, newest first."""
        found = [await self.find(n) for n in await stored.unfinished(self._db.reader, user)]
        return [t for t in found if t and not t.ended and t.has_place_for(user)]

    async def asking_back(self, user: int) -> list[Lobby]:
        found = [await self.find(n) for n in await stored.unfinished(self._db.reader, user)]
        return [t for t in found if isinstance(t, Lobby) and any(s.user == user for s in t.asked)]

    async def unfinished(self, user: int, *kinds: Kind) -> Table | None:
        return next((table for table in await self.of(user) if table.kind in kinds), None)

    async def change(self, number: int, edit: Callable[[Table], Table]) -> Table:
        """Apply an edit, let the computers answer it, and commit it all at once."""
        current_game.set(number)
        async with self.lock(number):
            while True:
                try:
                    before = await self._current(number)
                    after = edit(before)
                    return before if after is before else await self._save(before, after)
                except stored.Conflict:  # the edit is tried again, on what the other writer saved
                    self._live.pop(number, None)
                except stored.ChannelTaken:
                    raise Refusal("channel-taken") from None

    async def open(
        self, table: Table, also: Callable[[Sql, Table], Awaitable[None]] | None = None
    ) -> Table:
        """Store a new table; `also` writes in the same transaction."""
        return (await self.open_all([table], also and (lambda sql, new: also(sql, new[0]))))[0]

    async def open_all(
        self, tables: list[Table], also: Callable[[Sql, list[Table]], Awaitable[None]] | None
    ) -> list[Table]:
        async with self._db.transaction() as sql:
            now = self._calendar.now()
            tables = [await stored.insert(sql, self._timed(each, each), now) for each in tables]
            if also:
                await also(sql, tables)
        return [self._saved(table) for table in tables]

    async def load(self, number: int) -> Table | None:
        """A table as it is stored. One that cannot be read is set aside, and so is gone."""
        try:
            return await stored.load(self._db.reader, number)
        except stored.Unreadable as fault:
            if number not in self._unreadable:
                self._unreadable.add(number)
                log.warning("game %s cannot be read (%s), and is set aside", number, fault)
        with suppress(NotSaved):
            async with self._db.statement() as sql:
                await stored.set_aside(sql, number, self._calendar.now())
        return None

    async def _current(self, number: int) -> Table:
        table = self._live.get(number)
        if table is None:
            if (table := await self.load(number)) is None:
                raise Refusal("game-gone")
            self._remember(table)
        if self._is_late(table):
            return await self._save(table, seating.close(table, "late"))
        return table

    def _is_late(self, table: Table) -> bool:
        day = table.terms.day
        if not day or table.kind != "daily" or table.ended:
            return False
        return self._calendar.now() >= self._calendar.in_zone(table.terms.zone).closes(day)

    async def _save(self, before: Table, table: Table) -> Table:
        table = self._timed(before, await play_on(table))
        if stored.only_play_differs(before, table):
            async with self._db.statement() as sql:
                table = await stored.update_play(sql, table)
        else:
            async with self._db.transaction() as sql:
                table = await stored.update(sql, table, self._calendar.now())
                if isinstance(table, GameRecord) and table.ended and not before.ended:
                    await record_results(sql, table, self._calendar)
        return self._saved(table)

    def _timed(self, before: Table, table: Table) -> Table:
        if self._clocks:
            return with_deadline(before, table, self._calendar.now())
        return replace(table, deadline=None)

    def _saved(self, table: Table) -> Table:
        self._remember(table)
        for watcher in self.watchers:
            watcher(table)
        return table

    def _remember(self, table: Table) -> None:
        if table.ended:
            self._live.pop(table.id, None)
        else:
            self._live[table.id] = table
