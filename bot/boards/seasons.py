"""Closing each server's seasons in its own time zone, and crowning their champions."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count

from bot.boards.champion import podium_of, season_podium
from bot.boards.leaderboards import Leaderboards
from bot.club.calendar import HOUR, month_of
from bot.club.servers import Servers, home_words
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.ops.timers import Timers
from data import seasons
from data.database import Database
from data.model.records import Event


@dataclass(frozen=True)
class Seasons:
    db: Database
    boards: Leaderboards
    servers: Servers
    messages: LiveMessages
    timers: Timers

    async def close_those_ended(self) -> None:
        latest, jobs = month_of(self.servers.hosts_calendar.first_zone.today()), []
        for guild, month in await seasons.begun_by(self.db.reader, latest):
            if month < month_of((await self.servers.calendar(guild)).today()):
                day = date.fromisoformat(f"{month}-28").toordinal()
                jobs.append(partial(self._close, guild, day))
        self.timers.pace("closing a season", jobs)

    async def wanted(self, guild: int, day: int) -> Wanted:
        """The champion's post waits for the hour of the day's post."""
        chosen, month = await self.servers.settings(guild), month_of(day)
        calendar = self.servers.hosts_calendar.of(chosen)
        first = next(each for each in count(day) if month_of(each) != month)
        if (wait := calendar.moment(first, 60 * chosen.post_hour) - calendar.now()) > 1:
            return Wanted(guild, chosen.home, state="resting", again_in=min(wait, HOUR))
        if not (top := podium_of(await self.boards.as_it_ended(month, guild))):
            return Wanted(guild, None)
        return Wanted(guild, chosen.home, season_podium(month, top, home_words(chosen)))

    async def _close(self, guild: int, day: int) -> None:
        await self.boards.page("season", guild, day)  # so that those who have left take no place
        close = partial(seasons.close, guild=guild, event=Event(month_of(day), "season", day))
        await self.messages.owe(("season", guild, day), guild, close)
