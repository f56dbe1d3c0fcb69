"""Closing each server's days and seasons in its own time zone, and posting their podiums."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from bot.boards.leaderboards import Leaderboards
from bot.boards.podium_screens import DayReport, day_podium, season_podium
from bot.club.calendar import day_number, monday_of, month_of
from bot.club.servers import Servers
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.ops.timers import Timers
from bot.transport.parts import Screen
from bot.words.catalogue import Words, words_in
from data import dailies, guilds, seasons
from data.database import Database
from data.model.records import Event, Row


@dataclass(frozen=True)
class Podiums:
    db: Database
    boards: Leaderboards
    servers: Servers
    messages: LiveMessages
    timers: Timers

    async def next_due(self) -> float:
        """When a day next ends, or closes, in any zone that is in use."""
        hosts = self.servers.hosts_calendar
        calendars = hosts, *map(hosts.of, await guilds.zones(self.db.reader))
        last = hosts.last_zone  # when a date is over everywhere
        ends = (min(c.closes(c.first_open_day()), c.end_of(c.today())) for c in calendars)
        return min(last.end_of(last.today()), *ends)

    async def close_what_has_ended(self) -> None:
        hosts, sql, jobs = self.servers.hosts_calendar, self.db.reader, []
        for guild, zone, shown in await guilds.podium_days(sql):
            if shown < (day := hosts.of(zone).first_open_day() - 1):
                claim = partial(guilds.claim_podium, guild=guild, day=day)
                jobs.append(partial(self.messages.owe, ("day", guild, day), guild, claim))
        for guild, month in await seasons.begun_by(sql, month_of(hosts.first_zone.today())):
            if month < month_of((await self.servers.calendar(guild)).today()):
                day = date.fromisoformat(f"{month}-28").toordinal()
                jobs.append(partial(self._close_season, guild, day))
        self.timers.pace("closing a podium", jobs)

    async def day(self, guild: int, day: int) -> Wanted:
        """One that the next day's has overtaken is not posted."""
        sql, sunday = self.db.reader, monday_of(day + 1) == day + 1
        rows = await self._top("yesterday", guild, day)
        week = await self._top("week", guild, day) if sunday else ()
        report = DayReport(
            day_number(day),
            tuple(row for row in rows if row.facts[0] != "unfinished"),
            tuple(await dailies.finishers(sql, guild, day)),
            await dailies.server_streak(sql, guild, day),
            tuple(row for row in week if row.place == 1),
        )
        latest = day >= (await self.servers.calendar(guild)).first_open_day() - 1
        if not (latest and (report.top or report.week)):
            return Wanted(guild, None)
        return await self._wanted(guild, partial(day_podium, report))

    async def season(self, guild: int, day: int) -> Wanted:
        page = await self.boards.as_it_ended(month := month_of(day), guild)
        if not (top := tuple(row for row in page.rows if row.place <= 3)):
            return Wanted(guild, None)
        return await self._wanted(guild, partial(season_podium, month, top))

    async def _close_season(self, guild: int, day: int) -> None:
        await self._top("season", guild, day)  # so that those who have left take no place
        close = partial(seasons.close, guild=guild, event=Event(month_of(day), "season", day))
        await self.messages.owe(("season", guild, day), guild, close)

    async def _top(self, board: str, guild: int, day: int) -> tuple[Row, ...]:
        page = await self.boards.page(board, guild, day)
        return tuple(row for row in page.rows if row.place <= 3)

    async def _wanted(self, guild: int, screen: Callable[[Words], Screen]) -> Wanted:
        chosen = await self.servers.settings(guild)
        words = words_in(chosen.language or chosen.podium_language)
        return Wanted(guild, chosen.podium, screen(words))
