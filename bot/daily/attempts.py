"""Dealing a day: one ranked attempt to a person, and practice."""

from functools import partial

from bot.club.calendar import Calendar
from bot.daily.challenge import LEVEL, Daily
from bot.live.request import Caller
from bot.tables import lobby, seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import dailies
from data.database import Database, Sql
from data.model.game import Table
from data.model.table import Kind, Terms


class Attempts:
    def __init__(self, db: Database, tables: TableStore, calendar: Calendar, daily: Daily) -> None:
        self._db, self._tables, self._calendar, self._daily = db, tables, calendar, daily

    async def ranked(self, caller: Caller, calendar: Calendar) -> Table:
        """The attempt that can still be finished, else today's: recorded as it is dealt."""
        async with self._tables.lock(("person", caller.user)):
            sql, day = self._db.reader, calendar.today()
            if old := await self._tables.unfinished(caller.user, "daily"):
                return old
            number = await dailies.attempt(sql, day, caller.user)
            if done := await self._tables.find(number):
                return done
            if not await self._has_attempt(caller.user, day):
                raise Refusal("daily-spent", when=f"<t:{calendar.end_of(day):.0f}:R>")

            async def record(sql: Sql, table: Table) -> None:
                await dailies.begin(sql, day, caller.user, table.id)

            table = await self._deal_day(caller, "daily", day, calendar.closes(day))
            return await self._tables.open(table, record)

    async def practice_spends(self, user: int, day: int) -> bool:
        """Whether they could still play this day ranked, in some time zone."""
        return day >= self._calendar.last_zone.today() and await self._has_attempt(user, day)

    async def practice(self, caller: Caller, day: int, today: int, instead_of: int) -> Table:
        """A past day, or one whose ranked attempt they have finished.

        They get their unfinished practice game, unless it is the one that they agreed to drop.
        """
        async with self._tables.lock(("person", caller.user)):
            number = await dailies.attempt(self._db.reader, day, caller.user)
            attempt = await self._tables.find(number)
            if (attempt and not attempt.ended) or (day >= today and not attempt):
                raise Refusal("practice-later")
            if old := await self._tables.unfinished(caller.user, "practice"):
                if old.terms.day == day or old.id != instead_of:
                    return old
                await self._tables.change(old.id, partial(seating.leave, user=caller.user))
            spends = await self.practice_spends(caller.user, day)

            async def spend(sql: Sql, _: Table) -> None:
                await dailies.spend(sql, day, self._daily.mark(day, caller.user))

            table = await self._deal_day(caller, "practice", day)
            return await self._tables.open(table, spend if spends else None)

    async def _has_attempt(self, user: int, day: int) -> bool:
        sql, mark = self._db.reader, self._daily.mark(day, user)
        return not (await dailies.attempt(sql, day, user) or await dailies.is_spent(sql, day, mark))

    async def _deal_day(
        self, caller: Caller, kind: Kind, day: int, closes: float | None = None
    ) -> Table:
        game = await self._daily.deal(day)
        terms = Terms(kind, game.rules, LEVEL, day=day, closes=closes)
        return lobby.deal(lobby.lobby_for(caller, terms), game)

    async def spend_open_days(self, sql: Sql, user: int) -> None:
        """Somebody who is forgotten gets no second attempt by it."""
        for day in range(self._calendar.last_zone.today(), self._calendar.first_zone.today() + 1):
            if await dailies.attempt(sql, day, user):
                await dailies.spend(sql, day, self._daily.mark(day, user))
