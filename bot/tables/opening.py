"""Opening games: one public table to a channel, one solo game and one daily to a person."""

from functools import partial
from typing import NamedTuple

from bot.club import daily
from bot.club.calendar import Calendar
from bot.club.daily import Daily
from bot.club.people import Caller
from bot.club.verdicts import untouched
from bot.tables import lobby, seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import dailies
from data.database import Database, Sql
from data.record import GameRecord, Table
from data.table import Kind, Lobby, Seat, Terms
from engine import Game, Rules


class Opened(NamedTuple):
    table: Table
    new: bool


def lobby_for(host: Caller, terms: Terms) -> Lobby:
    seats = (Seat(host.user, host.name),)
    return Lobby(
        terms=terms, guild=host.guild, channel=host.channel, parent=host.parent, seats=seats
    )


class Opening:
    def __init__(
        self, db: Database, tables: TableStore, calendar: Calendar, challenge: Daily
    ) -> None:
        self._db, self._tables, self._calendar, self._daily = db, tables, calendar, challenge

    async def public(self, wanted: Lobby) -> Opened:
        """Open a lobby, unless the channel has a table; one that is paused makes way."""
        async with self._tables.lock(("channel", wanted.channel)):
            if old := await self._tables.in_channel(wanted.channel):
                make_way = partial(seating.close_if_paused, why="replaced")
                if not (old := await self._tables.change(old.id, make_way)).ended:
                    return Opened(old, new=False)
            return Opened(await self._tables.open(wanted), new=True)

    async def solo(self, caller: Caller, level: str, rules: Rules, instead_of: int = 0) -> Opened:
        """Resume the person's solo game, or deal one; `instead_of` names one to give up."""
        async with self._tables.lock(("person", caller.user)):
            game = None
            if old := await self._tables.unfinished(caller.user, "solo"):
                changed = (old.terms.level, old.rules) != (level, rules)
                if instead_of and changed and isinstance(old, GameRecord) and untouched(old):
                    await self._tables.change(old.id, partial(seating.close, why="abandoned"))
                    # The same seed, so that changing the terms is no way to fish for a hand.
                    game = Game.new(old.terms.size, old.game.seed, rules)
                elif old.id == instead_of:
                    await self._give_up(old, caller)
                else:
                    return Opened(old, new=False)
            table = lobby.deal(lobby_for(caller, Terms("solo", rules, level)), game)
            return Opened(await self._tables.open(table), new=True)

    async def ranked(self, caller: Caller) -> Opened:
        """The attempt that can still be finished, else today's: recorded as it is dealt."""
        async with self._tables.lock(("person", caller.user)):
            day, sql = self._calendar.today(), self._db.reader
            if old := await self._tables.unfinished(caller.user, "daily"):
                return Opened(old, new=False)
            if number := await dailies.attempt(sql, day, caller.user):
                return Opened(await self._tables.get(number), new=False)
            if await dailies.is_spent(sql, day, self._daily.mark(day, caller.user)):
                raise Refusal("daily-spent", when=f"<t:{self._calendar.end_of(day):.0f}:R>")

            async def record(sql: Sql, table: Table) -> None:
                await dailies.begin(sql, day, caller.user, table.id)

            table = await self._deal_day(caller, "daily", day)
            return Opened(await self._tables.open(table, record), new=True)

    async def practice(self, caller: Caller, day: int) -> Opened:
        async with self._tables.lock(("person", caller.user)):
            attempt = await self._tables.find(
                await dailies.attempt(self._db.reader, day, caller.user)
            )
            if not (attempt and attempt.ended):
                raise Refusal("practice-later")
            if old := await self._tables.unfinished(caller.user, "practice"):
                if old.terms.day == day:
                    return Opened(old, new=False)
                await self._give_up(old, caller)
            table = await self._deal_day(caller, "practice", day)
            return Opened(await self._tables.open(table), new=True)

    async def _deal_day(self, caller: Caller, kind: Kind, day: int) -> Table:
        game = await self._daily.deal(day)
        return lobby.deal(lobby_for(caller, Terms(kind, game.rules, daily.LEVEL, day=day)), game)

    async def _give_up(self, table: Table, caller: Caller) -> None:
        await self._tables.change(table.id, partial(seating.leave, user=caller.user))
