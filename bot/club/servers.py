"""Each server's settings and calendar, and whether the bot is in it."""

from collections.abc import Callable
from dataclasses import replace

from bot.club.calendar import Calendar
from bot.live.request import Request
from bot.ops.signals import Signal
from bot.words.catalogue import Words, words_in
from bot.words.refusal import Refusal
from data import guilds
from data.database import Database
from data.model.choices import GuildSettings


class Servers:
    def __init__(self, db: Database, hosts: Calendar) -> None:
        self._db, self.hosts_calendar = db, hosts
        self.zone_changed, self.changed = Signal[int](), Signal[int]()

    async def settings(self, guild: int) -> GuildSettings:
        return await guilds.settings(self._db.reader, guild)

    async def of(self, request: Request) -> GuildSettings:
        chosen, guild = await self.settings(request.caller.guild), request.interaction.guild
        if not chosen.channels or guild is None or guild.unavailable:
            return chosen
        # A channel may have been deleted while the bot was down.
        return replace(chosen, channels=tuple(filter(guild.get_channel, chosen.channels)))

    async def allowing(self, request: Request, *, home_too: bool = False) -> GuildSettings:
        """The server's settings, if they allow a game in this channel."""
        chosen, caller = await self.of(request), request.caller
        allowed = {*chosen.channels, *[chosen.home] * (home_too and bool(chosen.home))}
        if chosen.channels and not allowed & {caller.channel, caller.parent}:
            raise Refusal("not-here", channels=" ".join(f"<#{each}>" for each in chosen.channels))
        return chosen

    async def words_to_share(self, request: Request) -> Words:
        chosen = await self.allowing(request, home_too=True)
        return words_in(chosen.language or request.words.language)

    async def calendar(self, guild: int) -> Calendar:
        return self.hosts_calendar.of(await self.settings(guild))

    async def next_turn(self) -> float:
        """When a day next ends, or closes, in any zone that is in use."""
        hosts = self.hosts_calendar
        calendars = hosts, *map(hosts.of, await guilds.zones(self._db.reader))
        last = hosts.last_zone  # when a date is over everywhere
        ends = (min(c.closes(c.first_open_day()), c.end_of(c.today())) for c in calendars)
        return min(last.end_of(last.today()), *ends)

    async def change(
        self, guild: int, edit: Callable[[GuildSettings], GuildSettings]
    ) -> GuildSettings:
        async with self._db.transaction() as sql:
            old = await guilds.settings(sql, guild)
            if (new := edit(old)).zone != old.zone:
                new = replace(new, zone_after=self.hosts_calendar.of(old).present_date())
            if new != old:
                await guilds.save(sql, guild, new)
            if new.home and new.home != old.home:  # a new home is not quiet
                await guilds.note_play(sql, guild, self.hosts_calendar.now())
        if new.zone != old.zone:
            self.zone_changed(guild)
        if new != old:
            self.changed(guild)
        return new

    async def lose_channel(self, guild: int, channel: int) -> None:
        def without(old: GuildSettings) -> GuildSettings:
            channels = tuple(each for each in old.channels if each != channel)
            return replace(old, channels=channels, home=None if old.home == channel else old.home)

        await self.change(guild, without)

    async def mark_left(self, guild: int, moment: float | None) -> None:
        await guilds.mark_left(self._db.writer, guild, moment)
        self.changed(guild)


def home_words(chosen: GuildSettings) -> Words:
    return words_in(chosen.language or chosen.home_language)
