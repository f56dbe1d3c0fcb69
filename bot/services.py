"""All the working parts of one running bot, put together."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord

import render
from bot.actions.answers import Answers
from bot.actions.daily import Dailies
from bot.actions.finder import GameFinder
from bot.actions.learning import Learning
from bot.actions.lesson import Lesson
from bot.actions.lobbies import Lobbies
from bot.actions.organising import Organising
from bot.actions.playing import Playing
from bot.actions.privacy import Privacy
from bot.actions.records import Records
from bot.actions.seats import Seats
from bot.actions.settings import ServerSettings
from bot.actions.solo import SoloGames
from bot.actions.starting import Starting
from bot.actions.tournaments import Tournaments
from bot.clocks import Clocks
from bot.club.calendar import Calendar
from bot.club.cooldowns import Cooldowns
from bot.club.daily import Daily
from bot.club.leaderboards import Leaderboards
from bot.club.people import People
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.delivery.chat import Chat
from bot.delivery.membership import Membership
from bot.delivery.open_panels import OpenPanels
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.probe import Probe
from bot.delivery.public import PublicTables
from bot.delivery.reachability import Reachability
from bot.delivery.routes import ChannelRoute, Routes
from bot.delivery.sender import Sender
from bot.delivery.threads import Threads
from bot.delivery.token_tables import TokenTables
from bot.delivery.tokens import TokenRoute
from bot.delivery.tournament_messages import TournamentMessages
from bot.delivery.tournament_panels import TournamentPanels
from bot.delivery.tournament_pings import TournamentPings
from bot.director import Director
from bot.dispatcher import Action, Dispatcher
from bot.ops.clock import WallClock
from bot.ops.metrics import Metrics
from bot.ops.timers import Timers
from bot.personal_data import PersonalData
from bot.settings import Settings
from bot.tables.opening import Opening
from bot.tables.store import TableStore
from bot.tournaments.store import TournamentStore
from bot.words.catalogue import LANGUAGES, words_in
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
        self.metrics, self.timers, self.db = Metrics(), Timers(sleep), Database(settings.database)
        self.clock, self.reach = WallClock(), Reachability(shard_of)
        self._make_records(settings)
        self._make_delivery(client)
        self._make_actions(settings)

    def _make_records(self, settings: Settings) -> None:
        db, now, secret = self.db, self.clock.now, settings.daily_secret
        self.calendar = calendar = Calendar(settings.timezone, now)
        self.people, self.servers = People(db), Servers(db, calendar)
        self.daily = Daily(db, self.servers, secret.get_secret_value() if secret else None)
        self.boards = Leaderboards(db, self.servers, self.people, self.daily)
        self._reviews = Reviews(db)
        self.tables = TableStore(db, calendar, clocks=settings.turn_clock)
        self.tournament_store = TournamentStore(db, self.tables, self.servers, now)
        self.metrics.live_tables.set_function(lambda: len(self.tables.live()))

    def _make_delivery(self, client: discord.AutoShardedClient) -> None:
        db, tables, store = self.db, self.tables, self.tournament_store
        reach, timers = self.reach, self.timers
        self.sender = sender = Sender(client, reach, self.metrics)
        self.chat = chat = Chat()
        self._open_panels = open_panels = OpenPanels(chat, timers)
        routes = Routes(ChannelRoute(sender, tokens := TokenRoute(sender)), tokens)
        pings = Pings(routes, open_panels, self.clock.now)
        self.public = public = PublicTables(db, tables, routes, pings, chat, reach, timers)
        self.membership = Membership(sender, self.boards)
        self.threads = Threads(client, tables, store, sender, timers)
        self.token_tables = TokenTables(tables, routes.tokens, public)
        self.tournament_messages = TournamentMessages(db, store, sender, public, chat, timers)
        self.tournament_pings = TournamentPings(db, store, sender, open_panels, reach, timers)
        self._panels = Panels(
            tables, self.daily, self._reviews, open_panels, public, chat, reach, timers
        )
        self._panels.lost_watchers.append(self.tournament_pings.follow)
        self._entrants_panels = TournamentPanels(open_panels, self._panels)
        self.probe = probe = Probe(client, sender, reach)
        self.clocks = Clocks(db, tables, reach, probe, self.calendar, timers)
        self.clock.watchers.append(self.clocks.review_all)
        self.director = Director(db, store, tables, self._entrants_panels, reach, probe, timers)

    def _make_actions(self, settings: Settings) -> None:
        db, tables, store, daily = self.db, self.tables, self.tournament_store, self.daily
        people, servers, calendar = self.people, self.servers, self.calendar
        public, threads, panels = self.public, self.threads, self._open_panels
        messages = self.tournament_messages
        self.dispatcher = Dispatcher(
            self.sender,
            people,
            panels,
            self.token_tables,
            self.clock,
            self.metrics,
            tap_limit=settings.tap_limit,
        )
        answers = Answers(tables, self._panels, public, people, store)
        finder, opening = (
            GameFinder(tables, store, people, panels),
            Opening(db, tables, calendar, daily),
        )
        cooldowns = Cooldowns(db, daily.keyed, self.clock.now)
        self.tournaments = entrants = Tournaments(
            store, tables, answers, self._entrants_panels, messages
        )
        self.organising = Organising(store, servers, entrants, messages, public)
        self.playing = Playing(tables, finder, answers, entrants)
        self.seats = Seats(tables, finder, answers, panels, threads, entrants, calendar)
        self.solo = solo = SoloGames(tables, opening, servers, people, answers, panels)
        self.lobbies = lobbies = Lobbies(tables, servers, answers, public, threads, cooldowns)
        self.dailies = dailies = Dailies(opening, servers, answers, calendar)
        self.starting = Starting(
            tables, opening, servers, answers, lobbies, solo, dailies, public, threads, cooldowns
        )
        self.learning = Learning(tables, finder, people, servers, answers, store, self._reviews)
        self.lesson = Lesson(people)
        self.records = Records(
            tables, self.boards, daily, servers, self.membership, self._reviews, cooldowns
        )
        self.server_settings = ServerSettings(servers, self.boards)
        self.privacy = Privacy(
            PersonalData(db, tables, store, people, daily, calendar, self.timers)
        )

    async def open(self) -> None:
        if not self.db.is_open:
            await self.db.open()
            await self.daily.start()
            self.clock.start(await moments.load(self.db.reader, "trusted"))
            await self.tables.start()
            await self.clocks.start()
            await self.director.start()
            render.warm_up()
            for language in LANGUAGES:  # reading one would hold up the first taps in it
                words_in(language)

    async def close(self) -> None:
        self._reviews.close()
        await self.db.close()


def services_of(interaction: discord.Interaction) -> Services:
    return cast(Services, cast(Any, interaction.client).services)


async def dispatch(
    interaction: discord.Interaction, pick: Callable[[Services], Action], *values: object
) -> None:
    """Run an action of the bot that a command was sent to."""
    services = services_of(interaction)
    await services.dispatcher.run(interaction, pick(services), *values)
