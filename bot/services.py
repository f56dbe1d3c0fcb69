"""The wiring: one running bot's parts, who hears which event, and a builder for each feature."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord

import render
from bot.admin.actions import ServerSettings
from bot.admin.greeting import Greetings
from bot.boards.actions import Records
from bot.boards.leaderboards import Leaderboards
from bot.boards.membership import Membership
from bot.boards.seasons import Seasons
from bot.club.calendar import Calendar
from bot.club.cooldowns import Cooldowns
from bot.club.people import People
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.coach.actions import Coaching
from bot.daily.actions import Dailies
from bot.daily.attempts import Attempts
from bot.daily.challenge import Daily
from bot.dispatcher import Dispatcher
from bot.games.listing import Listing
from bot.games.replays import Replays
from bot.games.secrecy import Secrecy
from bot.games.sharing import Sharing
from bot.home.days_post import DaysPosts
from bot.home.hours import Homes
from bot.home.reminders import Reminders
from bot.home.screens import Night
from bot.lesson.actions import Lesson
from bot.live.buttons import Router
from bot.live.chat import Chat
from bot.live.fair_timer import FairTimer, Rule
from bot.live.messages import LiveMessages
from bot.live.panels import Panels
from bot.live.request import Action
from bot.live.store import R, VersionedStore
from bot.live.uptime import Uptime
from bot.lobbies.finding import Finding
from bot.lobbies.hosting import Lobbies
from bot.lobbies.starting import Starting
from bot.ops.clock import WallClock
from bot.ops.metrics import Metrics
from bot.ops.timers import Timers
from bot.privacy.actions import Privacy
from bot.privacy.personal_data import PersonalData
from bot.settings import Settings
from bot.solo.actions import SoloGames
from bot.solo.opening import Opening
from bot.tables.actions.answers import Answers
from bot.tables.actions.finder import GameFinder
from bot.tables.actions.playing import Playing
from bot.tables.actions.rules import Explaining
from bot.tables.actions.seats import Seats
from bot.tables.deadlines import TABLE_CLOCK
from bot.tables.delivery.message import TableMessages
from bot.tables.delivery.panels import TablePanels
from bot.tables.delivery.places import Places
from bot.tables.delivery.threads import Threads
from bot.tables.evenings import Evenings
from bot.tables.occasions import Occasions
from bot.tables.store import TableStore
from bot.tournaments.clock import TOURNAMENT_CLOCK
from bot.tournaments.director import Director
from bot.tournaments.hosts import Hosts
from bot.tournaments.message import TournamentMessages
from bot.tournaments.occasion import AtATournament
from bot.tournaments.opening import Announcing
from bot.tournaments.organising import Organising
from bot.tournaments.panels import TournamentPanels
from bot.tournaments.store import TournamentStore
from bot.tournaments.taking_part import TakingPart
from bot.transport.probe import Probe
from bot.transport.reachability import START, Reachability
from bot.transport.sender import Sender
from bot.transport.sight import Sight
from bot.transport.tokens import TokenRoute
from bot.words.catalogue import LANGUAGES, words_in
from data import moments
from data.database import Database


class Services:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        settings: Settings,
        sleep: Callable[[float], Awaitable[object]],
    ) -> None:
        self.metrics, self.timers, self.db = Metrics(), Timers(sleep), Database(settings.database)
        self.clock, self.router, self.occasions = WallClock(), Router(), Occasions()
        self.calendar = Calendar(settings.timezone, self.clock.now)
        self.people, self.servers = People(self.db), Servers(self.db, self.calendar)
        self.reviews, secret = Reviews(self.db), settings.daily_secret
        self.daily = Daily(self.db, self.servers, secret.get_secret_value() if secret else None)
        self._cooldowns = Cooldowns(self.db, self.daily.keyed, self.clock.now)
        self.fair_timers: list[FairTimer[Any]] = []
        self._mechanisms(client)
        self._tables(client, settings)
        self._daily()
        self._lobbies()
        self._solo()
        self._boards()
        self._tournaments()
        self._homes()
        self._games()
        self._small_features(client)

    async def open(self) -> None:
        if not self.db.is_open:
            await self.db.open()
            await self.daily.start()
            self.clock.start(await moments.load(self.db.reader, "trusted"))
            self.calendar.take_over(await moments.load_date(self.db.reader))
            self.reach.lost(START)
            for timer in self.fair_timers:
                await timer.store.start()
                await timer.start()
            render.warm_up()
            for language in LANGUAGES:  # reading one would hold up the first taps in it
                words_in(language)

    async def close(self) -> None:
        self.reviews.close()
        await self.db.close()

    def _mechanisms(self, client: discord.AutoShardedClient) -> None:
        db, timers, now = self.db, self.timers, self.clock.now
        self.reach, self.chat = Reachability(client), Chat()
        self.sender = Sender(client, self.reach, self.metrics)
        self.probe, self._tokens = Probe(client, self.sender, self.reach), TokenRoute(self.sender)
        self._sight = Sight(client, self.sender)
        self.uptime, self.panels = Uptime(db, self.reach, timers, now), Panels(self.chat, timers)
        self.messages = LiveMessages(
            db, self.sender, self._tokens, self.panels, self.chat, timers, now
        )
        self.panels.lost.subscribe(self.messages.panel_lost)

    def _timed(self, store: VersionedStore[R], rule: Rule[R]) -> FairTimer[R]:
        timer = FairTimer(store, rule, self.reach, self.probe, self.uptime, self.timers)
        self.fair_timers.append(timer)
        store.saved.subscribe(timer.follow)
        self.reach.outage_ended.subscribe(timer.after_outage)
        self.clock.corrected.subscribe(timer.after_outage)
        return timer

    def _tables(self, client: discord.Client, settings: Settings) -> None:
        people, panels, messages, add = self.people, self.panels, self.messages, self.router.add
        self.tables = tables = TableStore(
            self.db, self.calendar, self.occasions, clocks=settings.turn_clock
        )
        clocks, places = self._timed(tables, TABLE_CLOCK), Places(tables, self._tokens, messages)
        self._table_panels = TablePanels(tables, panels, messages, clocks, self.reviews)
        self._table_messages = TableMessages(
            self.db, tables, messages, panels, clocks, self._tokens, self.sender
        )
        self.threads = Threads(client, messages, self.sender, self.timers)
        tables.saved.subscribe(
            self._table_messages.follow, self.threads.follow, self._table_panels.follow
        )
        tables.erased.subscribe(lambda number: messages.ask(("table", number)))
        messages.sources["table"] = self._table_messages.wanted
        self.router.guards["table"] = places.guard
        self.metrics.live_tables.set_function(lambda: len(tables.live()))
        limit = settings.tap_limit
        self.dispatcher = Dispatcher(
            self.sender, people, panels, places, self.clock, self.metrics, tap_limit=limit
        )
        self._answers = answers = Answers(tables, self._table_panels, messages, people)
        finder, self.lesson = GameFinder(tables, people, panels), add(Lesson(people))
        self._evenings = Evenings(self.db, tables, self._cooldowns)
        self.playing = add(Playing(tables, finder, answers, self.lesson.show))
        self.seats = add(Seats(tables, finder, answers, panels, self.threads, self._evenings))
        self.explaining = add(Explaining(tables, finder, people, self.servers, answers))

    def _daily(self) -> None:
        daily, tables, servers = self.daily, self.tables, self.servers
        self._attempts = attempts = Attempts(self.db, tables, self.calendar, daily)
        self.dailies = Dailies(
            tables, daily, attempts, servers, self._answers, self.panels, self.reviews
        )
        self.occasions["daily"] = self.occasions["practice"] = self.router.add(self.dailies)

    def _lobbies(self) -> None:
        tables, servers, add = self.tables, self.servers, self.router.add
        shared = tables, servers, self._answers, self.messages, self.threads, self._cooldowns
        reach = self.messages, self.panels, self._cooldowns, self._sight, self.daily.keyed
        finding = add(Finding(self.db, tables, servers, *reach))
        self.messages.sources |= {"call": finding.wanted, "showing": finding.wanted_at_home}
        lobbies = add(Lobbies(*shared, self.panels, self._evenings, finding))
        self.starting = self.occasions["table"] = add(Starting(*shared, lobbies, self._evenings))
        tables.saved.subscribe(lobbies.follow, finding.follow)

    def _solo(self) -> None:
        tables, opening = self.tables, Opening(self.db, self.tables)
        solo = SoloGames(tables, opening, self.servers, self.people, self._answers, self.panels)
        self.solo = self.occasions["solo"] = self.router.add(solo)

    def _boards(self) -> None:
        db, servers, people, add = self.db, self.servers, self.people, self.router.add
        membership = Membership(self.sender, people)
        self._leaderboards = boards = Leaderboards(db, servers, self.daily, membership)
        self.records = add(Records(boards, people, servers, self.reviews, self._cooldowns))
        self.seasons = Seasons(db, boards, servers, self.messages, self.timers)
        self.messages.sources["season"] = self.seasons.wanted

    def _tournaments(self) -> None:
        tables, messages, add = self.tables, self.messages, self.router.add
        self.tournaments = store = TournamentStore(self.db, tables, self.servers, self._cooldowns)
        clock, hosts = self._timed(store, TOURNAMENT_CLOCK), Hosts(store, self.sender, self.timers)
        panels = TournamentPanels(store, self.panels, self._table_panels)
        message = TournamentMessages(store, messages, self._table_messages, clock)
        director = Director(store, tables, panels, self.timers)
        tables.saved.subscribe(store.follow)
        store.saved.subscribe(store.follow, panels.follow, hosts.follow)
        store.erased.subscribe(store.stirred)
        self.servers.zone_changed.subscribe(director.follow_zone)
        store.stirred.subscribe(director.follow, message.follow)
        entrants = add(TakingPart(store, tables, self._answers, panels, messages, self._cooldowns))
        organising = add(Organising(store, entrants, hosts))
        self.announcing = add(Announcing(store, self.servers, entrants, messages))
        self.occasions["stage"] = self.occasions["final"] = AtATournament(store, entrants)
        self.router.guards |= {"tournament": entrants.guard, "organiser": organising.guard}
        messages.sources["tournament"] = message.wanted

    def _homes(self) -> None:
        db, servers, messages, timers = self.db, self.servers, self.messages, self.timers

        async def nights(guild: int) -> list[Night]:
            booked = await self.tournaments.booked_in(guild)
            return [
                Night(each.title, each.starts_at or 0, each.channel)
                for each in booked
                if each.booked
            ]

        posts = DaysPosts(db, self._leaderboards, servers, messages, timers, nights, self._sight)
        reminders = self.router.add(Reminders(db, servers, messages, self._sight, self.daily.keyed))
        self.homes, self._posts = (
            Homes(db, servers, messages, reminders, timers, self.sender),
            posts,
        )
        messages.sources |= {"day": posts.wanted, "reminder": reminders.wanted}
        servers.changed.subscribe(self.homes.look_at)
        self.clock.corrected.subscribe(self.homes.look_at_all)
        self.tables.saved.subscribe(posts.follow)
        self.tournaments.saved.subscribe(lambda tournament: posts.touch(tournament.guild))

    def _games(self) -> None:
        db, tables, servers, add = self.db, self.tables, self.servers, self.router.add
        secrecy = Secrecy(db, self.calendar)
        self.listing = add(Listing(db, tables, servers, self.reviews))
        add(Replays(tables, self.reviews, secrecy))
        shown = self._answers, self.messages, self._cooldowns, secrecy, self.timers
        self._sharing = self.occasions["challenge"] = add(Sharing(db, tables, servers, *shown))
        self.messages.sources["deals"] = self._sharing.wanted
        tables.saved.subscribe(self._sharing.follow)

    def _small_features(self, client: discord.Client) -> None:
        tables, people, add = self.tables, self.people, self.router.add
        add(Coaching(tables, self._answers, self.reviews))
        self.server_settings = add(ServerSettings(self.servers, people))
        self.greetings = Greetings(client, self.messages)
        self.messages.sources["greeting"] = self.greetings.wanted
        posts = self._posts.touch_those_of, self._sharing.forget
        data = PersonalData(
            self.db,
            tables,
            [self.tournaments],
            people,
            self._attempts,
            self.timers,
            posts,
        )
        self.privacy = add(Privacy(data))


def services_of(interaction: discord.Interaction) -> Services:
    return cast(Services, cast(Any, interaction.client).services)


async def dispatch(
    interaction: discord.Interaction, pick: Callable[[Services], Action], *values: object
) -> None:
    """Run an action of the bot that a command was sent to."""
    services = services_of(interaction)
    await services.dispatcher.run(interaction, pick(services), *values)
