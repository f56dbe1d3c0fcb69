"""Reminding those who asked for it, when their streak is at stake."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import compress

import discord

from bot.club.calendar import HOUR, Calendar
from bot.club.servers import Servers, home_words
from bot.home import screens
from bot.live.calls import Call, Calling, nobody
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables.buttons import REMIND
from bot.transport.sight import Sight
from bot.words.refusal import Refusal
from data import reminders
from data.database import Database

EVENING = 20 * 60
"""The minute of the day."""


@dataclass(frozen=True)
class Reminders:
    db: Database
    servers: Servers
    messages: LiveMessages
    sight: Sight
    keyed: Callable[[str], str]

    @REMIND.action
    async def switch_on(self, request: Request) -> None:
        guild, member = request.caller.guild, request.interaction.user
        chosen, server = await self.servers.settings(guild), request.interaction.guild
        if not chosen.home:
            raise Refusal("no-home")
        home = server and server.get_channel(chosen.home)
        if (
            home
            and isinstance(member, discord.Member)
            and not home.permissions_for(member).view_channel
        ):
            raise Refusal("home-hidden")
        calendar = self.servers.hosts_calendar.of(chosen)
        await reminders.add(self.db.writer, guild, request.user, calendar.now())
        moment = calendar.moment(calendar.today() + 1, EVENING)
        await request.reply.private(screens.reminding(chosen.home, moment, request.words))

    @screens.STOP.action
    async def switch_off(self, request: Request) -> None:
        await reminders.remove(self.db.writer, request.caller.guild, request.user)
        await request.reply.in_place([request.words("remind-off")])

    async def send(self, guild: int, calendar: Calendar) -> None:
        day = calendar.today()
        # While one zone hands over to another, its evening may be far from the day's end.
        near = calendar.end_of(day) - calendar.moment(day, EVENING) <= 5 * HOUR
        if near and await self._calls(guild, day, calendar):
            await self.messages.owe(("reminder", guild, day), guild)

    async def wanted(self, guild: int, day: int) -> Wanted:
        chosen = await self.servers.settings(guild)
        calendar, post = (
            self.servers.hosts_calendar.of(chosen),
            await self.messages.post_of(("reminder", guild, day)),
        )
        left = calendar.end_of(day) - calendar.now()

        async def calling() -> Calling:
            calls = await self._calls(guild, day, calendar)
            new = [call for call in calls if call.reason not in post.called]
            sees = await asyncio.gather(*(self.sight.sees(call.user, channel or 0) for call in new))
            fit = {*calls}.difference(new).union(compress(new, sees))
            # Somebody may have played, or turned it off, while Discord was asked.
            calls = [call for call in await self._calls(guild, day, calendar) if call in fit]
            return Calling(calls, partial(screens.reminder, words=home_words(chosen)), lasting=True)

        channel = post.channel or chosen.home
        if left <= 0:
            return Wanted(guild, channel, calling=nobody)
        return Wanted(guild, channel, state="resting", again_in=left, calling=calling)

    async def _calls(self, guild: int, day: int, calendar: Calendar) -> list[Call]:
        due = await reminders.due(self.db.reader, guild, day, calendar.moment(day, EVENING))
        return [Call(user, self.keyed(f"remind/{day}/{user}"), 0, 0) for user in due]
