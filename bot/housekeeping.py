"""The chores of each start and each day: clocks, seasons, and what is due to be deleted."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.club.calendar import DAY, HOUR
from bot.ops.timers import Job
from bot.services import Services
from bot.tables import seating
from bot.words.refusal import Refusal
from data import chats, cooldowns, erasure, guilds, moments
from data import tables as stored
from data.database import NotSaved, Sql
from data.model.game import Table

log = logging.getLogger(__name__)

GUILD_KEPT = 30 * DAY
MOVES_KEPT = 90 * DAY
TALLY_KEPT = 365 * DAY
PAUSE_KEPT = 30 * DAY


class Housekeeping:
    def __init__(self, services: Services, client: discord.Client) -> None:
        self._services, self._client = services, client
        self._deleted_on = 0

    async def start(self) -> None:
        """Take up whatever the last run left."""
        services = self._services
        services.timers.spawn(("daily chores",), self._every_day)
        services.threads.archive_idle()
        present = {guild.id for guild in self._client.guilds}
        jobs: list[Job] = [
            partial(self.close_tables, guild)
            for guild in await guilds.known(services.db.reader)
            if guild not in present
        ]
        for timer in services.fair_timers:
            jobs += timer.resumptions
        services.timers.pace("restart", jobs + await services.messages.resumptions())
        services.homes.look_at_all()

    async def close_tables(self, guild: int, channel: int | None = None) -> None:
        """Close a server's public tables, or those of one channel and its threads."""
        await self._services.tournaments.call_off_in(guild, channel)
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
        await self._services.servers.lose_channel(guild, channel)

    def zone_changed(self, _: int) -> None:
        if self._services.timers.is_set(("daily chores",)):
            self._services.timers.set(("daily chores",), 0, self._every_day)

    async def _every_day(self) -> None:
        services, calendar = self._services, self._services.calendar
        safe_now, wait = services.clock.cautious(), HOUR * 1.0
        try:
            if safe_now is None:
                return  # the date is in doubt until Discord has given its own
            # Read first, so that a turn that passes during the chores has them done again.
            next_turn = await services.servers.next_turn()
            first_open = calendar.first_zone.first_open_day()
            for number in await stored.dailies_before(services.db.reader, first_open):
                await self._change(number, lambda table: table)  # the store closes it on sight
            await services.seasons.close_those_ended()
            async with services.db.transaction() as sql:
                await moments.save_date(sql, calendar.present_date())
                await cooldowns.drop_ended(sql, safe_now)
                day = calendar.last_zone.today()
                await erasure.drop_closed_days(sql, day, day - MOVES_KEPT // DAY)
            if self._deleted_on != (day := calendar.first_open_day()):
                await self._delete_what_is_due(safe_now)
                self._deleted_on = day
            wait = min(next_turn, await services.servers.next_turn()) - calendar.now()
        finally:
            services.timers.set(("daily chores",), wait, self._every_day)

    async def _delete_what_is_due(self, now: float) -> None:
        services, db = self._services, self._services.db
        for timer in services.fair_timers:
            await timer.store.try_unreadable()  # so that nothing goes that can be read by now
        for number in await stored.paused_before(db.reader, now - PAUSE_KEPT):
            await self._change(number, partial(seating.close_if_paused, why="empty"))
        await self._in_batches(partial(erasure.drop_old_games, ended_before=now - MOVES_KEPT))
        async with db.transaction() as sql:
            await moments.save(sql, "trusted", now)
            await chats.drop_idle(sql, now - TALLY_KEPT)
            await erasure.drop_old_rest(sql, now - MOVES_KEPT)
            await guilds.mark_present(sql, (guild.id for guild in self._client.guilds), now)
        for guild in await guilds.left_before(db.reader, now - GUILD_KEPT):
            await self._in_batches(partial(erasure.forget_guild, guild=guild))
            services.people.drop(guild=guild)
        await db.empty_log()

    async def _in_batches(self, delete: Callable[[Sql], Awaitable[bool]]) -> None:
        """Each batch commits by itself, so that taps are saved in between."""
        more = True
        while more:
            more = await delete(self._services.db.writer)
