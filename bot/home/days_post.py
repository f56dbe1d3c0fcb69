"""What the day's post shows, and when it is brought up to date."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from bot.boards.champion import podium_of
from bot.boards.leaderboards import Leaderboards
from bot.club.calendar import Calendar, monday_of
from bot.club.servers import Servers, home_words
from bot.home.screens import DayReport, Night, days_post
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.ops.timers import Timers
from bot.transport.faults import Fault
from bot.transport.sight import Sight
from data import dailies, guilds, players
from data import tables as stored
from data.database import Database
from data.model.game import Table

_APART = 60
"""Seconds between two edits."""
_DAILY_FOR, _MONDAYS_FOR = 7, 35
"""Days after a server's last game."""


@dataclass(frozen=True)
class DaysPosts:
    db: Database
    boards: Leaderboards
    servers: Servers
    messages: LiveMessages
    timers: Timers
    nights: Callable[[int], Awaitable[list[Night]]]
    sight: Sight
    _latest: dict[int, int] = field(default_factory=dict)
    """By server, the day of its latest post."""

    def follow(self, table: Table) -> None:
        """A daily shows in every server of its player."""
        if table.kind == "daily" and table.ended and (user := table.seats[0].user):
            self.timers.spawn(("finding a player's homes",), partial(self.touch_those_of, user))

    async def touch_those_of(self, user: int) -> None:
        for guild in await players.servers_of(self.db.reader, user) if self._latest else ():
            self.touch(guild)

    def touch(self, guild: int) -> None:
        if guild in self._latest and not self.timers.is_set(name := ("the day's post", guild)):
            self.timers.set(name, _APART, partial(self._refresh, guild))

    async def _refresh(self, guild: int) -> None:
        for day in self._latest[guild] - 1, self._latest[guild]:
            self.messages.refresh(("day", guild, day))

    async def wanted(self, guild: int, day: int) -> Wanted:
        """It is posted only on its own day, and changes until that has closed."""
        chosen, post = (
            await self.servers.settings(guild),
            await self.messages.post_of(("day", guild, day)),
        )
        calendar = self.servers.hosts_calendar.of(chosen)
        left, home = calendar.closes(day) - calendar.now(), post.channel or chosen.home
        due = post.message or (day == calendar.today() and await self._is_lively(guild, calendar))
        if not (home and due and left > 0):
            return Wanted(guild, None)
        self._latest[guild] = max(day, self._latest.get(guild, 0))
        return Wanted(
            guild,
            home,
            days_post(await self._report(guild, day, home), home_words(chosen)),
            "resting",
            stays=True,
            again_in=left + 1,
            undelivered={Fault.PLACE_GONE: partial(self.servers.lose_channel, guild, home)},
        )

    async def _is_lively(self, guild: int, calendar: Calendar) -> bool:
        day, played = calendar.today(), await guilds.played_at(self.db.reader, guild)
        patience = _MONDAYS_FOR if monday_of(day) == day else _DAILY_FOR
        recently = played >= calendar.end_of(day - patience - 1)
        return recently or await stored.any_in_play(self.db.reader, guild)

    async def _report(self, guild: int, day: int, home: int) -> DayReport:
        sql, page = self.db.reader, self.boards.page
        top = podium_of(await page("yesterday", guild, day - 1))
        nights = (
            n
            for n in await self.nights(guild)
            if n.channel == home or self.sight.is_open(n.channel)
        )
        report = DayReport(
            day,
            await dailies.finishers(sql, guild, day),
            tuple(row for row in top if row.facts[0] != "unfinished"),
            await dailies.finishers(sql, guild, day - 1),
            await dailies.server_streak(sql, guild, day - 1),
            night=next(nights, None),
        )
        if monday_of(day) != day:
            return report
        week, season = await page("week", guild, day - 1), await page("season", guild, day)
        winners = tuple(row for row in week.rows if row.place == 1)
        return report._replace(week=winners, season=season.rows[:5])
