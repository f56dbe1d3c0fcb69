"""Closing each server's days and seasons in its own time zone, and posting their podiums.

Each is claimed before it is posted: a crash in between loses a podium, but never repeats one.
"""

from contextlib import suppress
from datetime import date
from functools import partial

from bot.clocks import AT_ONCE
from bot.club.calendar import day_number, monday_of, month_of
from bot.delivery.coalescer import Coalescer
from bot.delivery.faults import Fault, Undelivered
from bot.screens.parts import Screen
from bot.screens.podiums import DayReport, day_podium, season_podium
from bot.services import Services
from bot.words.catalogue import Words, words_in
from data import dailies, guilds, seasons
from data.boards import Row
from data.database import NotSaved
from data.honours import Event


class Podiums:
    def __init__(self, services: Services) -> None:
        self._services, self._db, self._boards = services, services.db, services.boards
        self._days = Coalescer(services.timers, "podium", self._post_day)
        self._seasons = Coalescer(services.timers, "season's podium", self._post_season)

    async def next_due(self) -> float:
        """When a day next ends, or closes, in any zone that is in use."""
        zones = await guilds.zones(self._db.reader)
        calendars = map(self._services.calendar.in_zone, (None, *zones))
        last = self._services.calendar.last_zone  # when a date is over everywhere
        ends = (min(c.closes(c.first_open_day()), c.end_of(c.today())) for c in calendars)
        return min(last.end_of(last.today()), *ends)

    async def close_what_has_ended(self) -> None:
        hosts, sql, jobs = self._services.calendar, self._db.reader, []
        for guild, zone, shown in await guilds.podium_days(sql):
            if shown < (day := hosts.in_zone(zone).first_open_day() - 1):
                jobs.append(partial(self._claim_day, guild, day))
        for guild, month in await seasons.begun_by(sql, month_of(hosts.first_zone.today())):
            if month < month_of((await self._services.servers.calendar(guild)).today()):
                jobs.append(
                    partial(
                        self._close_season, guild, date.fromisoformat(f"{month}-28").toordinal()
                    )
                )
        for index, job in enumerate(jobs):
            self._services.timers.soon(("closing a podium", *job.args), index // AT_ONCE, job)

    async def _claim_day(self, guild: int, day: int) -> None:
        with suppress(NotSaved):
            async with self._db.statement() as sql:
                if await guilds.claim_podium(sql, guild, day):
                    self._days.ask(guild, day)

    async def _close_season(self, guild: int, day: int) -> None:
        await self._top("season", guild, day)  # so that those who have left take no place
        with suppress(NotSaved):
            async with self._db.transaction() as sql:
                first = await seasons.close(sql, guild, Event(month_of(day), "season", day))
            if first:
                self._seasons.ask(guild, day)

    async def _post_day(self, guild: int, day: int) -> None:
        sql, sunday = self._db.reader, monday_of(day + 1) == day + 1
        rows = await self._top("yesterday", guild, day)
        week = await self._top("week", guild, day) if sunday else ()
        report = DayReport(
            day_number(day),
            tuple(row for row in rows if row.facts[0] != "unfinished"),
            tuple(await dailies.finishers(sql, guild, day)),
            await dailies.server_streak(sql, guild, day),
            tuple(row for row in week if row.place == 1),
        )
        if report.top or report.week:
            await self._post(guild, day_podium(report, await self._words(guild)), ("podium", day))

    async def _post_season(self, guild: int, day: int) -> None:
        page, month = await self._boards.past_page(month_of(day), guild), month_of(day)
        if top := tuple(row for row in page.rows if row.place <= 3):
            await self._post(guild, season_podium(month, top, await self._words(guild)), month)

    async def _top(self, board: str, guild: int, day: int) -> tuple[Row, ...]:
        read = partial(self._boards.page, board, guild, day)
        page = await self._services.membership.page(guild, read)
        return tuple(row for row in page.rows if row.place <= 3)

    async def _words(self, guild: int) -> Words:
        chosen = await self._services.servers.settings(guild)
        return words_in(chosen.language or chosen.podium_language)

    async def _post(self, guild: int, screen: Screen, once: object) -> None:
        try:
            if channel := (await self._services.servers.settings(guild)).podium:
                await self._services.sender.post(channel, screen, once)
        except Undelivered as failure:
            if failure.fault in (Fault.PASSING, Fault.EDIT_REFUSED):
                raise
