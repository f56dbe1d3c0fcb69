"""Opening games: one public table to a channel, one solo game and one daily to a person."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.club import daily
from bot.club.calendar import Calendar
from bot.club.daily import Daily
from bot.club.people import Caller
from bot.club.verdicts import counts, is_ranked, may_be_swapped
from bot.tables import lobby, seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import dailies, waiting_deals
from data.database import Database, Sql
from data.record import GameRecord, Table
from data.table import Kind, Lobby, Terms
from engine import Game


class Opened(NamedTuple):
    table: Table
    new: bool


def lobby_for(host: Caller, terms: Terms) -> Lobby:
    seats = (host.seat,)
    return Lobby(
        terms=terms, guild=host.guild, channel=host.channel, parent=host.parent, seats=seats
    )


class Opening:
    def __init__(
        self, db: Database, tables: TableStore, calendar: Calendar, challenge: Daily
    ) -> None:
        self._db, self._tables, self._calendar, self._daily = db, tables, calendar, challenge

    async def public(self, wanted: Lobby) -> Opened:
        """Open a lobby, unless a table holds the channel. One that is paused does not."""
        async with self._tables.lock(("channel", wanted.channel)):
            if old := await self.holder(wanted.channel):
                return Opened(old, new=False)
            return Opened(await self._tables.open(wanted), new=True)

    async def holder(self, channel: int) -> Table | None:
        tables = await self._tables.in_channel(channel)
        return next((table for table in tables if table.status != "paused"), None)

    async def solo(
        self, caller: Caller, terms: Terms, instead_of: int = 0, *, give_up: bool = False
    ) -> Opened:
        """Resume the person's solo game, or deal one.

        It takes the place of the game `instead_of` if that is free, or if they agreed to `give_up`.
        """
        async with self._tables.lock(("person", caller.user)):
            if old := await self._tables.unfinished(caller.user, "solo"):
                if old.id == instead_of:
                    edit = partial(_make_way, user=caller.user, terms=terms, give_up=give_up)
                    old = await self._tables.change(old.id, edit)
                if not old.ended:
                    return Opened(old, new=False)
            terms, game = replace(terms, counted=await self.would_count(caller.user, terms)), None
            if not terms.counted:
                return Opened(await self._tables.open(lobby.deal(lobby_for(caller, terms))), True)
            rules = terms.rules.for_seats(terms.size)
            if seed := await waiting_deals.seed(self._db.reader, caller.user, rules):
                game = Game.new(terms.size, seed, rules)
            table = lobby.deal(lobby_for(caller, terms), game)
            taken = await self._tables.open(
                table, lambda sql, _: waiting_deals.take(sql, caller.user, rules)
            )
            return Opened(taken, new=True)

    async def would_count(self, user: int, terms: Terms, swapped: Table | None = None) -> bool:
        """Whether a new solo game counts: not if it is a way round a counted deal that was seen."""
        if not counts(replace(terms, counted=True), people=1):
            return False
        sql, cards = self._db.reader, waiting_deals.cards_of
        rules = terms.rules.for_seats(terms.size)
        if await waiting_deals.seed(sql, user, rules):
            return True
        if isinstance(swapped, GameRecord) and is_ranked(swapped):
            return cards(swapped.rules) == cards(rules)
        return not await waiting_deals.any_fresh(sql, user)

    async def ranked(self, caller: Caller, zone: str | None = None) -> Opened:
        """The attempt that can still be finished, else today's: recorded as it is dealt."""
        async with self._tables.lock(("person", caller.user)):
            calendar, sql = self._calendar.in_zone(zone), self._db.reader
            day = calendar.today()
            if old := await self._tables.unfinished(caller.user, "daily"):
                return Opened(old, new=False)
            number = await dailies.attempt(sql, day, caller.user)
            if done := await self._tables.find(number):
                return Opened(done, new=False)
            if not await self._has_attempt(caller.user, day):
                raise Refusal("daily-spent", when=f"<t:{calendar.end_of(day):.0f}:R>")

            async def record(sql: Sql, table: Table) -> None:
                await dailies.begin(sql, day, caller.user, table.id)

            table = await self._deal_day(caller, "daily", day, zone)
            return Opened(await self._tables.open(table, record), new=True)

    async def practice_spends(self, user: int, day: int) -> bool:
        """Whether they could still play this day ranked, in some time zone."""
        return day >= self._calendar.last_zone.today() and await self._has_attempt(user, day)

    async def practice(self, caller: Caller, day: int, today: int) -> Opened:
        """A past day, or one whose ranked attempt they have finished."""
        async with self._tables.lock(("person", caller.user)):
            number = await dailies.attempt(self._db.reader, day, caller.user)
            attempt = await self._tables.find(number)
            if (attempt and not attempt.ended) or (day >= today and not attempt):
                raise Refusal("practice-later")
            if old := await self._tables.unfinished(caller.user, "practice"):
                if old.terms.day == day:
                    return Opened(old, new=False)
                await self._give_up(old, caller)
            spends = await self.practice_spends(caller.user, day)

            async def spend(sql: Sql, _: Table) -> None:
                await dailies.spend(sql, day, self._daily.mark(day, caller.user))

            table = await self._deal_day(caller, "practice", day)
            return Opened(await self._tables.open(table, spend if spends else None), new=True)

    async def _has_attempt(self, user: int, day: int) -> bool:
        sql, mark = self._db.reader, self._daily.mark(day, user)
        return not (await dailies.attempt(sql, day, user) or await dailies.is_spent(sql, day, mark))

    async def _deal_day(
        self, caller: Caller, kind: Kind, day: int, zone: str | None = None
    ) -> Table:
        game = await self._daily.deal(day)
        terms = Terms(kind, game.rules, daily.LEVEL, day=day, zone=zone)
        return lobby.deal(lobby_for(caller, terms), game)

    async def _give_up(self, table: Table, caller: Caller) -> None:
        await self._tables.change(table.id, partial(seating.leave, user=caller.user))


def _make_way(table: Table, user: int, terms: Terms, give_up: bool) -> Table:
    if isinstance(table, GameRecord) and may_be_swapped(table, terms):
        return seating.close(table, "swapped")
    return seating.leave(table, user) if give_up else table
