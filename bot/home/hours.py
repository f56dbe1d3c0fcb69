"""Each home's hours. What is due is worked out from the time, so a restart only looks again."""

from dataclasses import dataclass
from functools import partial

from bot.club.servers import Servers
from bot.home.reminders import EVENING, Reminders
from bot.live.messages import LiveMessages
from bot.ops.timers import AT_ONCE, Timers
from bot.transport.sender import Sender
from data import guilds
from data.database import Database


@dataclass(frozen=True)
class Homes:
    db: Database
    servers: Servers
    messages: LiveMessages
    reminders: Reminders
    timers: Timers
    sender: Sender

    def look_at_all(self) -> None:
        self.timers.spawn(("looking at the homes",), self._look_at_all)

    def look_at(self, guild: int) -> None:
        self.timers.spawn(("home", guild), partial(self._look, guild))

    async def _look_at_all(self) -> None:
        for index, guild in enumerate(await guilds.with_a_home(self.db.reader)):
            self._look_in(index // AT_ONCE, guild)

    def _look_in(self, seconds: float, guild: int) -> None:
        self.timers.set(("home", guild), seconds, partial(self._look, guild))

    async def _look(self, guild: int) -> None:
        chosen = await self.servers.settings(guild)
        if not (chosen.home and self.sender.is_in(guild)):
            return
        calendar, wait = self.servers.hosts_calendar.of(chosen), 60.0
        now, day = calendar.now(), calendar.today()  # in this order, `day` ends after `now`
        morning, evening = (calendar.moment(day, each) for each in (60 * chosen.post_hour, EVENING))
        try:
            if now >= morning:
                await self.messages.owe(("day", guild, day), guild)
            if now >= evening:
                await self.reminders.send(guild, calendar)
            coming = (each for each in (morning, evening, calendar.end_of(day)) if each > now)
            wait = min(coming) - calendar.now()
        finally:
            self._look_in(wait, guild)
