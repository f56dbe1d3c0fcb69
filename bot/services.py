"""All the working parts of one running bot, put together."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord

from bot.actions.answers import Answers
from bot.actions.daily import Dailies
from bot.actions.finder import GameFinder
from bot.actions.learning import Learning
from bot.actions.lesson import Lesson
from bot.actions.lobbies import Lobbies
from bot.actions.playing import Playing
from bot.actions.privacy import Privacy
from bot.actions.records import Records
from bot.actions.seats import Seats
from bot.actions.settings import ServerSettings
from bot.actions.solo import SoloGames
from bot.actions.starting import Starting
from bot.clocks import Clocks
from bot.club.calendar import Calendar
from bot.club.cooldowns import Cooldowns
from bot.club.daily import Daily
from bot.club.leaderboards import Leaderboards
from bot.club.people import People
from bot.club.servers import Servers
from bot.delivery.chat import Chat
from bot.delivery.open_panels import OpenPanels
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.probe import Probe
from bot.delivery.public import PublicTables
from bot.delivery.reachability import Reachability
from bot.delivery.renderer import Renderer
from bot.delivery.routes import Routes
from bot.delivery.sender import Sender
from bot.delivery.threads import Threads
from bot.delivery.token_tables import TokenTables
from bot.delivery.tokens import TokenRoute
from bot.dispatcher import Action, Dispatcher
from bot.ops.clock import WallClock
from bot.ops.metrics import Metrics
from bot.ops.timers import Timers
from bot.settings import Settings
from bot.tables.opening import Opening
from bot.tables.personal_data import PersonalData
from bot.tables.store import TableStore
from data import moments
from data.database import Database


class Services:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        settings: Settings,
        sleep: Callable[[float], Awaitable[object]],
        shard_of: Callable[[int], int],
    ) -> None:
        self.metrics, self.timers = metrics, timers = Metrics(), Timers(sleep)
        self.db = db = Database(settings.database)
        self.clock, self.reach = clock, reach = WallClock(), Reachability(shard_of)
        self.calendar = calendar = Calendar(settings.timezone, clock.now)
        self.people, self.servers = people, servers = People(db), Servers(db)
        secret = settings.daily_secret
        self.daily = daily = Daily(db, calendar, secret.get_secret_value() if secret else None)

        self.tables = tables = TableStore(db, calendar, clocks=settings.turn_clock)
        metrics.live_tables.set_function(lambda: len(tables.live()))

        self._renderer = Renderer(metrics)
        self.sender, self.chat = sender, chat = (
            Sender(client, self._renderer, reach, metrics),
            Chat(),
        )
        open_panels = OpenPanels(chat, timers)
        routes = Routes(sender, TokenRoute(sender))
        pings = Pings(routes, open_panels, clock.now)
        self.threads = threads = Threads(client, tables, sender, timers)
        self.public = public = PublicTables(db, tables, routes, pings, chat, reach, timers)
        panels = Panels(tables, daily, open_panels, public, chat, reach, timers)
        self.token_tables = chats = TokenTables(tables, routes.tokens, public)
        self.probe = Probe(client, sender, reach)
        self.clocks = Clocks(db, tables, reach, self.probe, calendar, timers)
        clock.watchers.append(self.clocks.review_all)

        self.dispatcher = Dispatcher(
            sender, people, open_panels, chats, clock, metrics, tap_limit=settings.tap_limit
        )
        answers, finder = (
            Answers(tables, panels, public, people),
            GameFinder(tables, people, open_panels),
        )
        opening = Opening(db, tables, calendar, daily)
        self.playing = Playing(tables, finder, answers)
        self.seats = Seats(tables, finder, answers, open_panels, threads, calendar)
        self.solo = solo = SoloGames(tables, opening, servers, people, answers, open_panels)
        cooldowns = Cooldowns(db, daily.keyed, clock.now)
        self.lobbies = lobbies = Lobbies(tables, servers, answers, public, threads, cooldowns)
        self.dailies = dailies = Dailies(opening, servers, answers, calendar)
        self.starting = Starting(
            tables, opening, servers, answers, lobbies, solo, dailies, public, threads, cooldowns
        )
        self.learning = Learning(tables, finder, people, servers, answers)
        self.lesson = Lesson(people)
        self.records = Records(tables, Leaderboards(db, calendar), daily, servers)
        self.server_settings = ServerSettings(servers)
        self.privacy = Privacy(PersonalData(db, tables, people, daily, calendar, timers))

    async def open(self) -> None:
        if not self.db.is_open:
            await self.db.open()
            await self.daily.start()
            self.clock.start(await moments.load(self.db.reader, "trusted"))
            await self.tables.start()
            await self.clocks.start()
            await self._renderer.warm_up()

    async def close(self) -> None:
        self._renderer.close()
        await self.db.close()


def services_of(interaction: discord.Interaction) -> Services:
    return cast(Services, cast(Any, interaction.client).services)


async def dispatch(
    interaction: discord.Interaction, pick: Callable[[Services], Action], *values: object
) -> None:
    """Run an action of the bot that a command was sent to."""
    services = services_of(interaction)
    await services.dispatcher.run(interaction, pick(services), *values)
