"""The one writer of tournaments. Like a table, one is saved before it is shown."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from bot.club.servers import Servers
from bot.tables.store import TableStore
from bot.tournaments import entries, stages
from bot.tournaments.view import TableState, TournamentView
from bot.words.refusal import Refusal
from data import honours
from data import tournaments as stored
from data.database import Database, NotSaved, Sql
from data.honours import Event, Placing
from data.record import GameRecord, Table
from data.tables import Conflict, Unreadable
from data.tournament import Tournament
from engine.tournament import Finish

log = logging.getLogger(__name__)

Plan = Callable[[Tournament, Sequence[Finish]], tuple[Tournament, list[Table]]]


class TournamentStore:
    def __init__(
        self, db: Database, tables: TableStore, servers: Servers, now: Callable[[], float]
    ) -> None:
        self._db, self._tables, self._servers, self.now = db, tables, servers, now
        self._live: LRUCache[int, Tournament] = LRUCache(500)
        self._latest: LRUCache[int, Table] = LRUCache(2000)
        """Their tables, the ended ones too, which each change of a stage looks at."""
        self.watchers: list[Callable[[int], None]] = []
        """Each is given a tournament's id when it, or one of its tables, has changed."""
        tables.watchers.append(self._follow)

    async def find(self, number: int | None) -> Tournament | None:
        if number is None or number in self._live:
            return self._live.get(number or 0)
        try:
            found = await stored.load(self._db.reader, number)
        except Unreadable as fault:
            log.warning("tournament %s cannot be read (%s), and is dropped", number, fault)
            with suppress(NotSaved):
                async with self._db.statement() as sql:
                    await stored.discard(sql, number)
            return None
        return found and self._live.setdefault(number, found)

    async def get(self, number: int) -> Tournament:
        if found := await self.find(number):
            return found
        raise Refusal("tournament-ended")

    async def in_channel(self, channel: int) -> Tournament | None:
        return await self.find(await stored.in_channel(self._db.reader, channel))

    async def tables_of(self, tournament: Tournament) -> list[GameRecord]:
        found = [self._latest.get(n) or await self._tables.find(n) for n in tournament.tables]
        games = [table for table in found if isinstance(table, GameRecord)]
        self._latest.update({table.id: table for table in games if table.ended})
        return games

    async def table_of(self, tournament: Tournament, user: int) -> GameRecord | None:
        """Theirs in the latest stage."""
        tables = await self.tables_of(tournament)
        return next((table for table in tables if table.seat_of(user) is not None), None)

    async def finishes(self, number: int) -> list[Finish]:
        return await stored.finishes(self._db.reader, number)

    async def view(self, tournament: Tournament) -> TournamentView:
        tables = tuple(
            TableState(
                table.id,
                table.terms.table_number + 1,
                tuple(seat.user for seat in table.seats if seat.user is not None),
                len(table.game.rounds),
                table.ended,
            )
            for table in await self.tables_of(tournament)
        )
        finishes = await self.finishes(tournament.id)
        rows = stages.ranked(tournament, finishes)
        if tournament.phase == "over":
            places = await honours.places(self._db.reader, tournament.guild, str(tournament.id))
            rows = tuple(sorted(r._replace(place=places[r.user]) for r in rows if r.user in places))
        return TournamentView(
            replace(tournament, seed=0),
            stages.stage_terms(tournament),
            rows,
            tables,
            entries.takes_entries(tournament),
            any(finish.stage > tournament.stages and finish.played for finish in finishes),
        )

    async def open(self, wanted: Tournament) -> tuple[Tournament, bool]:
        """The channel's tournament, and whether it is the new one."""
        async with self._tables.lock(("tournament in", wanted.channel)):
            if old := await self.in_channel(wanted.channel):
                return old, False
            async with self._db.transaction() as sql:
                new = await stored.insert(sql, wanted, self.now())
            return self._saved(new), True

    async def change(self, number: int, edit: Callable[[Tournament], Tournament]) -> Tournament:
        return await self.deal(number, lambda tournament, _: (edit(tournament), []))

    async def deal(self, number: int, plan: Plan) -> Tournament:
        """Save a change and open its tables in one transaction, so nobody is seated twice."""
        async with self._tables.lock(("tournament", number)):
            while True:
                before, finishes = await self.get(number), await self.finishes(number)
                after, tables = plan(before, finishes)
                if after == before:
                    return before
                try:
                    return self._saved(await self._save(before, after, tables, finishes))
                except Conflict:
                    self._live.pop(number, None)

    async def _save(
        self, before: Tournament, after: Tournament, tables: list[Table], finishes: list[Finish]
    ) -> Tournament:
        today = (await self._servers.calendar(after.guild)).today()

        async def also(sql: Sql, opened: list[Table]) -> None:
            nonlocal after
            ids = tuple(table.id for table in opened) or after.tables
            after = await stored.update(sql, replace(after, tables=ids), self.now())
            if after.phase == "over" and not before.ended:
                order = stages.final_order(after, finishes)
                placings = (Placing(row.user, row.place, row.points, row.stages) for row in order)
                await honours.record(
                    sql, after.guild, Event(str(after.id), "tournament", today), placings
                )

        await self._tables.open_all(tables, also)
        return after

    def _saved(self, tournament: Tournament) -> Tournament:
        self._live[tournament.id] = tournament
        self.tell_watchers(tournament.id)
        return tournament

    def _follow(self, table: Table) -> None:
        if table.terms.tournament:
            self._latest[table.id] = table
            self.tell_watchers(table.terms.tournament)

    def tell_watchers(self, number: int) -> None:
        for watcher in self.watchers:
            watcher(number)
