"""Opening games: one public table to a channel, one solo game and one daily to a person."""

from functools import partial
from typing import NamedTuple

from bot.club import daily
from bot.club.calendar import Calendar
from bot.club.daily import Daily
from bot.club.people import Guest
from bot.club.verdicts import may_be_swapped
from bot.tables import lobby, seating
from bot.tables.keeper import Keeper
from bot.words.refusal import Refusal
from data import dailies
from data import tables as stored
from data.database import Database, Sql
from data.table import Kind, Seat, Table
from engine import Game, Rules


class Opened(NamedTuple):
    table: Table
    new: bool


def table_for(guest: Guest, kind: Kind, rules: Rules, level: str, day: int | None = None) -> Table:
    seats = (Seat(guest.user, guest.name),)
    return Table(
        kind, guest.guild, guest.channel, seats, rules, parent=guest.parent, level=level, day=day
    )


class Opening:
    def __init__(self, db: Database, keeper: Keeper, calendar: Calendar, challenge: Daily) -> None:
        self._db, self._keeper, self._calendar, self._daily = db, keeper, calendar, challenge

    async def public(self, wanted: Table) -> Opened:
        """Open a lobby, unless the channel has a table; one that is paused makes way."""
        async with self._keeper.lock(("channel", wanted.channel)):
            if old := await self._keeper.in_channel(wanted.channel):
                make_way = partial(seating.close_if_paused, why="replaced")
                if not (old := await self._keeper.change(old.id, make_way)).ended:
                    return Opened(old, new=False)
            return Opened(await self._keeper.open(wanted), new=True)

    async def solo(self, guest: Guest, level: str, rules: Rules, instead_of: int = 0) -> Opened:
        """Resume the person's solo game, or deal one; `instead_of` names one to give up."""
        async with self._keeper.lock(("person", guest.user)):
            game = None
            if old := await self.unfinished(guest.user, "solo"):
                if instead_of and may_be_swapped(old, level, rules):
                    await self._keeper.change(old.id, partial(seating.close, why="abandoned"))
                    # The same seed, so that changing the terms is no way to fish for a hand.
                    game = Game.new(old.size, old.dealt.seed, rules)
                elif old.id == instead_of:
                    await self._give_up(old, guest)
                else:
                    return Opened(old, new=False)
            table = lobby.deal(table_for(guest, "solo", rules, level), game)
            return Opened(await self._keeper.open(table), new=True)

    async def ranked(self, guest: Guest) -> Opened:
        """The attempt that can still be finished, else today's: recorded as it is dealt."""
        async with self._keeper.lock(("person", guest.user)):
            day, sql = self._calendar.today(), self._db.reader
            if old := await self.unfinished(guest.user, "daily"):
                return Opened(old, new=False)
            if number := await dailies.attempt(sql, day, guest.user):
                return Opened(await self._keeper.get(number), new=False)
            if await dailies.is_spent(sql, day, self._daily.mark(day, guest.user)):
                raise Refusal("daily-spent", when=f"<t:{self._calendar.end_of(day):.0f}:R>")

            async def record(sql: Sql, table: Table) -> None:
                await dailies.begin(sql, day, guest.user, table.id)

            table = await self._deal_day(guest, "daily", day)
            return Opened(await self._keeper.open(table, record), new=True)

    async def practice(self, guest: Guest, day: int) -> Opened:
        async with self._keeper.lock(("person", guest.user)):
            attempt = await self._keeper.find(
                await dailies.attempt(self._db.reader, day, guest.user)
            )
            if not (attempt and attempt.ended):
                raise Refusal("practice-later")
            if old := await self.unfinished(guest.user, "practice"):
                if old.day == day:
                    return Opened(old, new=False)
                await self._give_up(old, guest)
            table = await self._deal_day(guest, "practice", day)
            return Opened(await self._keeper.open(table), new=True)

    async def unfinished(self, user: int, *kinds: Kind) -> Table | None:
        for number in await stored.unfinished(self._db.reader, user, *kinds):
            table = await self._keeper.get(number)
            if not table.ended and table.seat_of(user) is not None:
                return table
        return None

    async def _deal_day(self, guest: Guest, kind: Kind, day: int) -> Table:
        game = await self._daily.deal(day)
        return lobby.deal(table_for(guest, kind, game.rules, daily.LEVEL, day), game)

    async def _give_up(self, table: Table, guest: Guest) -> None:
        await self._keeper.change(table.id, partial(seating.leave, user=guest.user))
