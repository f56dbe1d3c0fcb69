"""Reading a server's boards, who is on them, and one person's record."""

from typing import NamedTuple

from bot.club.calendar import monday_of, month_of
from bot.club.daily import Daily
from bot.club.people import People
from bot.club.servers import Servers
from data import boards, honours, players, results
from data.boards import Page
from data.database import Database
from data.honours import Event, Kind
from data.players import Off

PAST_EVENTS = 25


class Record(NamedTuple):
    totals: results.Totals
    rating: results.Rating | None
    streaks: tuple[int, int]
    titles: dict[Kind, int]
    against: tuple[int, int, int] | None = None
    """The reader's games with this person: above them, below them and level."""


class Leaderboards:
    def __init__(self, db: Database, servers: Servers, people: People, daily: Daily) -> None:
        self._db, self._servers, self._people, self._daily = db, servers, people, daily

    async def page(self, name: str, guild: int, day: int, number: int = 0, user: int = 0) -> Page:
        """A page of a board, as it stands for this day."""
        if name == "week":
            await self._daily.settle_pars(monday_of(day), day)
        board, key = {
            "month": (boards.WINS, month_of(day)),
            "all": (boards.WINS, results.ALL_TIME),
            "rating": (boards.RATING, None),
            "season": (boards.SEASON, month_of(day)),
            "today": (boards.DAILY, day),
            "yesterday": (boards.DAILY, day),
            "week": (boards.WEEK, monday_of(day)),
            "streak": (boards.STREAK, (await self._servers.calendar(guild)).first_open_day()),
        }[name]
        return await boards.page(self._db.reader, board, guild, key, number, user)

    async def events(self, guild: int) -> list[Event]:
        return await honours.latest(self._db.reader, guild, PAST_EVENTS)

    async def past_page(self, event: str, guild: int, number: int = 0, user: int = 0) -> Page:
        """Its places are those that it ended with."""
        page = await boards.page(self._db.reader, boards.PAST, guild, event, number, user)
        rows = tuple(row._replace(place=row.facts[-1]) for row in page.rows)
        return page._replace(
            rows=rows, own=page.own and page.own._replace(place=page.own.facts[-1])
        )

    async def off(self, guild: int, why: Off) -> list[int]:
        return await players.off_the_boards(self._db.reader, guild, why)

    async def set_off(self, guild: int, user: int, old: Off, new: Off) -> bool:
        async with self._db.statement() as sql:
            changed = await players.set_off(sql, guild, user, old, new)
        self._people.drop_name(guild, user)  # so that their next tap shows that they are here
        return changed

    async def knows(self, guild: int, user: int) -> bool:
        return await players.name_in(self._db.reader, guild, user) is not None

    async def record(self, guild: int, user: int, reader: int) -> Record:
        """In this server; outside one, over all servers."""
        sql = self._db.reader
        return Record(
            await results.totals(sql, guild or None, user),
            await results.rating(sql, guild, user),
            await self._daily.streaks(user, guild),
            await honours.titles(sql, guild or None, user),
            await results.against(sql, guild, reader, user) if reader != user else None,
        )
