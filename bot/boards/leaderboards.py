"""Reading a server's boards, who is on them, and one person's record."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.boards.membership import Membership
from bot.club.calendar import monday_of, month_of
from bot.club.servers import Servers
from bot.daily.challenge import Daily
from data import boards, finished, honours, results
from data.database import Database
from data.model.records import Event, Honour, Page, Rating, Totals

PAST_EVENTS = 25


class Record(NamedTuple):
    totals: Totals
    rating: Rating | None
    streaks: tuple[int, int]
    titles: dict[Honour, int]
    against: tuple[int, int, int] | None = None
    """The reader's games with this person: above them, below them and level."""
    chinchon: int | None = None
    """The game of the reader's own latest."""


@dataclass(frozen=True)
class Leaderboards:
    db: Database
    servers: Servers
    daily: Daily
    membership: Membership

    async def page(self, name: str, guild: int, day: int, number: int = 0, user: int = 0) -> Page:
        """A page of a board, as it stands for this day."""
        if name == "week":
            await self.daily.settle_pars(monday_of(day), day)
        board, key = {
            "month": (boards.WINS, month_of(day)),
            "all": (boards.WINS, results.ALL_TIME),
            "rating": (boards.RATING, None),
            "season": (boards.SEASON, month_of(day)),
            "today": (boards.DAILY, day),
            "yesterday": (boards.DAILY, day),
            "week": (boards.WEEK, monday_of(day)),
            "streak": (boards.STREAK, (await self.servers.calendar(guild)).first_open_day()),
        }[name]
        read = partial(boards.page, self.db.reader, board, guild, key, number, user)
        return await self.membership.page(guild, read, user)

    async def events(self, guild: int) -> list[Event]:
        return await honours.latest(self.db.reader, guild, PAST_EVENTS)

    async def past_page(self, event: str, guild: int, number: int = 0, user: int = 0) -> Page:
        read = partial(self.as_it_ended, event, guild, number, user)
        return await self.membership.page(guild, read, user)

    async def as_it_ended(self, event: str, guild: int, number: int = 0, user: int = 0) -> Page:
        """A past event's page, with the places that it ended with."""
        page = await boards.page(self.db.reader, boards.PAST, guild, event, number, user)
        rows = tuple(row._replace(place=row.facts[-1]) for row in page.rows)
        own = page.own and page.own._replace(place=page.own.facts[-1])
        return page._replace(rows=rows, own=own)

    async def record(self, guild: int, user: int, reader: int) -> Record:
        """In this server; outside one, over all servers."""
        sql = self.db.reader
        return Record(
            await results.totals(sql, guild or None, user),
            await results.rating(sql, guild, user),
            await self.daily.streaks(user, guild),
            await honours.titles(sql, guild or None, user),
            await results.against(sql, guild, reader, user) if reader != user else None,
            await finished.latest_chinchon(sql, user) if reader == user else None,
        )
