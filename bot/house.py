"""The card house: all the working parts of one running bot, put together."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.club.calendar import Calendar
from bot.club.daily import Daily
from bot.club.people import People
from bot.delivery.chat import Chat
from bot.delivery.courier import Courier
from bot.delivery.easel import Easel
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.public import PublicTables
from bot.ops.limits import TapLimit
from bot.ops.metrics import Metrics
from bot.ops.timers import Timers
from bot.settings import Settings
from bot.tables.clocks import Clocks
from bot.tables.keeper import Keeper
from bot.tables.opening import Opening
from data.database import Database


class House:
    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        sleep: Callable[[float], Awaitable[object]],
        shard_of: Callable[[int], int],
    ) -> None:
        self.metrics, self.timers = Metrics(), Timers(sleep)
        self.tap_limit = TapLimit() if settings.tap_limit else None
        self.visits = 0
        """Taps that are being worked on."""
        self.closing = self.shut = False
        self.answering: set[asyncio.Task[object]] = set()
        """The task of each tap, those that are being turned away included."""

        self.db = db = Database(settings.database)
        self.calendar = calendar = Calendar(settings.timezone)
        self.people = People(db)
        secret = settings.daily_secret
        self.daily = Daily(db, calendar, secret.get_secret_value() if secret else None)

        self.keeper = keeper = Keeper(db, calendar, self.timers, clocks=settings.turn_clock)
        self.clocks = Clocks(keeper, self.timers, shard_of)
        self.opening = Opening(db, keeper, calendar, self.daily)
        self.metrics.live_tables.set_function(lambda: len(keeper.live()))

        self._easel = Easel()
        self.courier, self.chat = Courier(client, self._easel, self.metrics), Chat()
        self.panels = Panels(keeper, self.daily, self.chat, self.timers)
        self.pings = Pings(self.courier, self.panels, self.timers)
        self.public = PublicTables(keeper, self.courier, self.pings, self.chat, self.timers)
        self.panels.on_lost = self.public.follow

    async def open(self, *, drawing_process: bool = False) -> None:
        if self.db.is_open:
            return
        await self.db.open()
        await self.daily.start()
        self.clocks.start()
        await self._easel.open(own_process=drawing_process)

    async def shut_door(self) -> None:
        """Give up the taps that Discord keeps waiting, before their connection is closed."""
        self.shut = True
        for task in self.answering:
            task.cancel()
        await asyncio.gather(*self.answering, return_exceptions=True)

    async def close(self) -> None:
        await self._easel.close()
        await self.db.close()
