"""The chores of each start and each day: clocks, podiums, and what is due to be deleted."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.clocks import AT_ONCE
from bot.club.calendar import DAY, HOUR
from bot.delivery.faults import Undelivered
from bot.podiums import Podiums
from bot.screens.greeting import greeting
from bot.services import Services
from bot.tables import seating
from bot.tournaments import entries
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data import chats, cooldowns, erasure, guilds, moments, tournaments
from data import tables as stored
from data.database import NotSaved, Sql
from data.record import Table

log = logging.getLogger(__name__)

GUILD_KEPT = 30 * DAY
MOVES_KEPT = 90 * DAY
TALLY_KEPT = 365 * DAY
PAUSE_KEPT = 30 * DAY


class Housekeeping:
    def __init__(self, services: Services, client: discord.Client) -> None:
        self._services, self._client = services, client
        self._podiums = Podiums(services)
        self._deleted_on = 0
        services.servers.zone_watchers.append(self._zone_changed)

    async def start(self) -> None:
        services = self._services
        services.timers.spawn(("daily chores",), self._every_day)
        services.threads.archive_idle()
        services.director.resume()
        numbers = await stored.with_clocks(services.db.reader)
        numbers += await stored.ended_unseen(services.db.reader, services.clock.now() - DAY)
        for index, number in enumerate(numbers):
            services.timers.soon(
                ("restart", number), index // AT_ONCE, partial(self._resume, number)
            )

    async def _resume(self, number: int) -> None:
        await self._services.clocks.resume(number)
        if table := await self._services.tables.find(number):
            self._services.public.follow(table)

    async def greet(self, guild: discord.Guild) -> None:
        channel = guild.system_channel
        if channel is None or not channel.permissions_for(guild.me).send_messages:
            return
        with suppress(NotSaved, Undelivered):
            async with self._services.db.statement() as sql:
                first = await guilds.claim_greeting(sql, guild.id)
            if first:
                screen = greeting(words_in(guild.preferred_locale.value))
                await self._services.sender.post(channel.id, screen, "greeting")

    async def close_tables(self, guild: int, channel: int | None = None) -> None:
        """Close a server's public tables, or those of one channel and its threads."""
        for number in await tournaments.in_guild(self._services.db.reader, guild, channel):
            with suppress(Refusal):
                await self._services.tournament_store.change(
                    number, partial(entries.stop, why="called-off")
                )
        for number in await stored.in_guild(self._services.db.reader, guild, channel):
            await self._change(number, partial(seating.close, why="channel"))

    async def _change(self, number: int, edit: Callable[[Table], Table]) -> None:
        """One table's fault must not keep the chores from the others."""
        try:
            with suppress(Refusal):
                await self._services.tables.change(number, edit)
        except NotSaved:
            raise
        except Exception:
            log.exception("a chore failed (game %s)", number)

    async def channel_deleted(self, guild: int, channel: int) -> None:
        await self.close_tables(guild, channel)
        await self._services.servers.change(
            guild,
            lambda old: replace(
                old,
                channels=tuple(each for each in old.channels if each != channel),
                podium=None if old.podium == channel else old.podium,
            ),
        )

    def _zone_changed(self) -> None:
        if self._services.timers.is_set(("daily chores",)):
            self._services.timers.set(("daily chores",), 0, self._every_day)

    async def _every_day(self) -> None:
        services, calendar = self._services, self._services.calendar
        safe_now, wait = services.clock.cautious(), HOUR * 1.0
        try:
            if safe_now is None:
                return  # the date is in doubt until Discord has given its own
            for number in await stored.dailies_before(
                services.db.reader, calendar.first_zone.first_open_day()
            ):
                await self._change(number, lambda table: table)  # the store closes it on sight
            await self._podiums.close_what_has_ended()
            async with services.db.transaction() as sql:
                await cooldowns.drop_ended(sql, safe_now)
                day = calendar.last_zone.today()
                await erasure.drop_closed_days(sql, day, day - MOVES_KEPT // DAY)
            if self._deleted_on != (day := calendar.first_open_day()):
                await self._delete_what_is_due(safe_now)
                self._deleted_on = day
            wait = await self._podiums.next_due() - calendar.now()
        except NotSaved as error:
            log.warning("The day's chores could not be saved, and will be tried again: %s", error)
        finally:
            services.timers.set(("daily chores",), wait, self._every_day)

    async def _delete_what_is_due(self, now: float) -> None:
        services, db = self._services, self._services.db
        for number in await stored.paused_before(db.reader, now - PAUSE_KEPT):
            await self._change(number, partial(seating.close_if_paused, why="empty"))
        async with db.transaction() as sql:
            await moments.save(sql, "trusted", now)
            await chats.drop_idle(sql, now - TALLY_KEPT)
            await tournaments.drop_old(sql, now - MOVES_KEPT)
            await guilds.mark_present(sql, (guild.id for guild in self._client.guilds), now)
        for guild in await guilds.left_before(db.reader, now - GUILD_KEPT):
            await self._in_batches(partial(erasure.forget_guild, guild=guild))
            services.people.drop(guild=guild)
        await self._in_batches(partial(erasure.drop_old_games, ended_before=now - MOVES_KEPT))
        await db.empty_log()

    async def _in_batches(self, delete: Callable[[Sql], Awaitable[bool]]) -> None:
        """Each batch commits by itself, so that taps are saved in between."""
        more = True
        while more:
            async with self._services.db.statement() as sql:
                more = await delete(sql)
