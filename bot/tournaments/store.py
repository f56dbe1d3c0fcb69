"""The store of tournaments. A stage is saved with its tables, and an ending with its places."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from cachetools import LRUCache

from bot.club.cooldowns import Cooldowns
from bot.club.servers import Servers
from bot.live.store import VersionedStore
from bot.ops.signals import Signal
from bot.tables.store import TableStore
from bot.tournaments import entries, schedule, stages
from bot.tournaments.bars import involvement
from bot.tournaments.view import TableState, TournamentView
from bot.words.refusal import Refusal
from data import honours
from data import tournaments as stored
from data.database import Database, Sql
from data.model.game import GameRecord, Table
from data.model.records import Event, Placing
from data.model.tournament import Tournament
from engine.tournament import Finish

MOST_BOOKED = 5


class TournamentStore(VersionedStore[Tournament]):
    name, rows, gone = "tournament", "tournaments", "tournament-gone"

    def __init__(
        self, db: Database, tables: TableStore, servers: Servers, cooldowns: Cooldowns
    ) -> None:
        super().__init__(db, tables.now)
        self._tables, self._servers, self._cooldowns = tables, servers, cooldowns
        self._ended_tables: LRUCache[int, GameRecord] = LRUCache(2000)
        """The table store keeps none, and each change of a stage looks at them."""
        self.stirred = Signal[int]()
        """A tournament, or one of its tables, has been saved."""

    def follow(self, saved: Tournament | Table) -> None:
        if isinstance(saved, Tournament):
            self.stirred(saved.id)
        elif saved.tournament:
            self._ended_tables.pop(saved.id, None)
            self.stirred(saved.tournament)

    async def open_in(self, channel: int) -> list[Tournament]:
        return await self.find_all(await stored.in_channel(self._db.reader, channel))

    async def in_channel(self, channel: int) -> Tournament | None:
        """The one that holds it: in play, else starting, else signing up for about now."""
        near = (t for t in await self.open_in(channel) if not (t.booked and t.notice == "due"))
        free = (each for each in near if not each.waiting)
        return min(free, key=lambda t: (not t.stage, t.phase == "signup", t.booked), default=None)

    async def booked_in(self, guild: int) -> list[Tournament]:
        return await self.find_all(await stored.booked(self._db.reader, guild))

    async def tables_of(self, tournament: Tournament) -> list[GameRecord]:
        games = []
        for number in tournament.tables:
            table = self._ended_tables.get(number) or await self._tables.find(number)
            if isinstance(table, GameRecord):
                games.append(table)
                if table.ended:
                    self._ended_tables[number] = table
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
                table.table_number + 1,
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
            places |= {
                r.user: r.place for r in stages.final_order(tournament, finishes) if r.user < 0
            }
            rows = tuple(sorted(r._replace(place=places[r.user]) for r in rows if r.user in places))
        had_final = any(each.stage > tournament.stages and each.played for each in finishes)
        return TournamentView(replace(tournament, seed=0), rows, tables, had_final)

    async def open(self, wanted: Tournament) -> tuple[Tournament, bool]:
        """The new one, or else the one that is in its way; and whether it is new."""
        async with self.lock(("server", wanted.guild)):
            if wanted.booked:
                booked = await self.booked_in(wanted.guild)
                old = next((each for each in booked if each.host == wanted.host), None)
                if not old and len(booked) >= MOST_BOOKED:
                    raise Refusal("nights-full", most=MOST_BOOKED)
            else:
                old = await self.in_channel(wanted.channel)
            if old:
                return old, False
            async with self._db.transaction() as sql:
                new = await stored.insert(sql, wanted, self.now())
            return self._publish(new), True

    async def deal(self, number: int, looking: Callable[[int], bool]) -> Tournament:
        """Begin a stage and open its tables in one transaction, so nobody is seated twice."""
        finishes, tables = await self.finishes(number), list[Table]()

        def begin(tournament: Tournament) -> Tournament:
            if tournament.phase == "break":
                tournament, tables[:] = stages.next_stage(tournament, finishes, self.now(), looking)
            return tournament

        return await self.change(number, begin, partial(self._write, tables=tables))

    async def move_to_zone(self, guild: int) -> None:
        for each in await self.booked_in(guild):
            with suppress(Refusal):
                await self.move_to_its_zone(each.id)

    async def move_to_its_zone(self, number: int) -> Tournament:
        """Also after a booking, during which the server's zone may have changed."""
        calendar = await self._servers.calendar((await self.get(number)).guild)
        return await self.change(number, partial(schedule.in_zone, calendar=calendar))

    async def call_off_in(self, guild: int, channel: int | None) -> None:
        for number in await stored.in_guild(self._db.reader, guild, channel):
            with suppress(Refusal):
                await self.change(number, entries.lose_channel)

    async def add_to_export(self, user: int, kept: dict[str, list[dict[str, object]]]) -> None:
        for row in kept["entrants"]:
            if tournament := await self.find(cast(int, row["tournament"])):
                entrant = tournament.entrant(user)
                row["host"] = tournament.host == user
                row["title"] = tournament.title
                row["removed_others"] = sum(each.removed_by == user for each in tournament.entrants)
                if entrant:
                    row |= {"name": entrant.name, "username": entrant.username}
                    row["presence"] = entrant.presence

    async def forget(self, user: int) -> None:
        async def write(before: Tournament, after: Tournament) -> Tournament:
            async with self._db.transaction() as sql:
                await stored.rename(sql, before.id, user, entries.stand_in(before))
                return await stored.update(sql, after, self.now())

        for number in await stored.of_person(self._db.reader, user):
            with suppress(Refusal):
                left = await self.change(number, partial(entries.forget, user=user), write)
                if left.stage and not left.ended:
                    await self._cooldowns.claim(involvement(number, user))

    async def deadlines(self) -> list[tuple[int, int, object]]:
        return await stored.deadlines(self._db.reader)

    async def _read(self, number: int) -> Tournament | None:
        return await stored.load(self._db.reader, number)

    async def _write(
        self, before: Tournament, after: Tournament, tables: Sequence[Table] = ()
    ) -> Tournament:
        calendar = await self._servers.calendar(after.guild)
        ends = after.ended and not before.ended
        following = schedule.week_after(after, calendar) if ends else None

        async def also(sql: Sql, opened: list[Table]) -> None:
            nonlocal after, following
            if following:
                following = await stored.insert(sql, following, self.now())
                after = replace(after, following=following.id)
            ids = tuple(table.id for table in opened) or after.tables
            after = await stored.update(sql, replace(after, tables=ids), self.now())
            if after.phase == "over" and ends:
                order = stages.final_order(after, await stored.finishes(sql, after.id))
                placings = (
                    Placing(r.user, r.place, r.points, r.stages) for r in order if r.user > 0
                )
                event = Event(str(after.id), "tournament", calendar.today())
                await honours.record(sql, after.guild, event, placings)

        await self._tables.open_all(tables, also)
        if following:
            self._publish(following)
        return after


async def record_finishes(sql: Sql, table: GameRecord) -> None:
    for finish in stages.finishes_of(table):
        await stored.add_finish(sql, table.tournament or 0, finish)
