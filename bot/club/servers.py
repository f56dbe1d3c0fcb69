"""Each server's settings and calendar, and whether the bot is in it."""

from collections.abc import Callable

from bot.club.calendar import Calendar
from data import guilds
from data.database import Database
from data.guilds import GuildSettings


class Servers:
    def __init__(self, db: Database, hosts: Calendar) -> None:
        self._db, self._hosts = db, hosts
        self.zone_watchers: list[Callable[[], None]] = []

    async def settings(self, guild: int) -> GuildSettings:
        return await guilds.settings(self._db.reader, guild)

    async def calendar(self, guild: int) -> Calendar:
        return self._hosts.in_zone((await self.settings(guild)).zone)

    async def change(
        self, guild: int, edit: Callable[[GuildSettings], GuildSettings]
    ) -> GuildSettings:
        async with self._db.transaction() as sql:
            old = await guilds.settings(sql, guild)
            if (new := edit(old)) != old:
                await guilds.save(sql, guild, new)
        for watcher in self.zone_watchers * (new.zone != old.zone):
            watcher()
        return new

    async def mark_left(self, guild: int, moment: float | None) -> None:
        async with self._db.statement() as sql:
            await guilds.mark_left(sql, guild, moment)
