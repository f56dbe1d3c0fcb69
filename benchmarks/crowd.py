"""Many games, each making a move on a schedule whether or not its last one was answered."""

import asyncio
import itertools
import math
import random
import time
from collections import Counter, defaultdict
from collections.abc import Coroutine
from dataclasses import dataclass, field

from benchmarks import stock
from engine.computers import LEVELS
from tests.wire.ledger import stored_games
from tests.wire.messages import Message, Tap
from tests.wire.party import Party
from tests.wire.player import Player, new_user
from tests.wire.process import Bot

KINDS = ["table", "table", "table of eight", "chat"] + ["daily"] * 9 + ["solo"] * 27
ENTRANTS, ENTRANTS_PACE = 64, 15
MOST_TAPS_BETWEEN_MOVES = 60


@dataclass(slots=True)
class Slot:
    """One scheduled move. `tap` is None if the game's panels offered none at that moment."""

    due: float
    tap: Tap | None = None
    button: str = ""
    seconds: float = math.inf
    """From `due` until a new picture answered it."""
    busy: bool = False
    asked: bool = False
    """It was rightly answered with a question, such as before throwing a wild."""


@dataclass(slots=True)
class Spell:
    """What happened during one stretch of load."""

    slots: list[Slot] = field(default_factory=list)
    extras: list[float] = field(default_factory=list)
    """Seconds taken by the taps between moves: Next round, Cut, opening a game, a tournament."""
    follows: list[list[float]] = field(default_factory=list)
    """For each panel or public table that a turn concerns: when it was due, and when it came."""
    stuck: set[int] = field(default_factory=set)
    """The games whose taps were answered, but led to no move."""
    replaced: int = 0
    table_turns: int = 0
    """At tables that the bot's own token can reach."""


class Crowd:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.discord = bot, bot.discord
        self.parties: list[Party] = []
        self._spell, self._busy = Spell(), set[int]()
        self._tasks: set[asyncio.Task[object]] = set()
        self._following: dict[int, list[list[float]]] = defaultdict(list)
        self.discord.messages.watchers.append(self._shown)

    async def gather(self, games: int) -> None:
        """Store games at random stages, start the bot, and have everybody fetch their panel."""
        guilds, levels = itertools.cycle(self.discord.guilds), itertools.cycle(LEVELS)
        with stock.filling(self.bot.database) as sql:
            for number, kind in zip(range(games), itertools.cycle(KINDS), strict=False):
                channel = next(guilds) + 1 + number // len(self.discord.guilds)
                party = self._party(kind, channel, next(levels) if kind == "solo" else "normal")
                users = [player.user for player in party.players]
                terms = stock.under_way(max(len(users), 4)), party.level
                await stock.store(
                    sql, party.kind, party.host.channel, users, *terms, tokens=kind == "chat"
                )
                self.parties.append(party)
        await self.bot.start()
        for party in sorted(self.parties, key=lambda party: party.kind == "table"):
            for player in party.players:
                await player.command("hand")
        while not all(party.host.table for party in self.parties if party.kind == "table"):
            await asyncio.sleep(0.1)
        for place in range(games):
            await self._get_ready(place)
        await self._begin_tournament()

    def _party(self, kind: str, channel: int, level: str) -> Party:
        if kind in ("solo", "daily"):
            return Party(self.discord, kind, channel, level)
        users = [new_user() for _ in range(8 if kind == "table of eight" else 4)]
        if kind == "chat":
            channel = self.discord.places.chat(*users).id
            self.discord.application.installers.update(users)
        return Party(self.discord, "table", channel, level, users)

    async def _begin_tournament(self) -> None:
        channel = self.discord.guilds[0] + 5
        self._entrants = [Player(self.discord, channel) for _ in range(ENTRANTS)]
        host, *guests = self._entrants
        sign_up = await host.command("tournament", stages=7, turn_time=90)
        for guest in guests:
            await guest.tap(sign_up, "Join")
        await host.tap(sign_up, "Start")

    async def _play_tournament(self, seconds: float) -> None:
        """Each entrant looks at their panel as often as a game moves."""
        began = time.monotonic()
        for turn in range(int(seconds / ENTRANTS_PACE * ENTRANTS)):
            await asyncio.sleep(began + turn * ENTRANTS_PACE / ENTRANTS - time.monotonic())
            if tap := self._entrants[turn % ENTRANTS].step():
                self._start(self._time_extra(tap))

    async def _time_extra(self, tap: Tap) -> bool:
        answer = await tap
        done = bool(answer and answer.is_panel)
        self._spell.extras.append(tap.answered - tap.sent if done else math.inf)
        return done

    def _start(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def run(self, interval: float, seconds: float) -> Spell:
        """Each game moves every `interval` seconds, at its own random offset."""
        spell = self._spell = Spell()
        dice = random.Random(0)  # the same offsets in every spell, so that no interval is cut short
        offsets = sorted((dice.random(), place) for place in range(len(self.parties)))
        began = time.monotonic()
        self._start(self._play_tournament(seconds))
        for lap in range(math.ceil(seconds / interval)):
            for offset, place in offsets:
                slot = Slot(began + (lap + offset) * interval)
                await asyncio.sleep(slot.due - time.monotonic())
                spell.slots.append(slot)
                self._start(self._move(place, slot, min(interval / 5, 3)))
        return spell

    async def rest(self) -> None:
        await asyncio.gather(*self._tasks)
        await asyncio.sleep(3)

    def fates(self, spell: Spell) -> Counter[str]:
        """What became of the scheduled moves. One is applied if it was shown, and is stored."""
        games = stored_games(self.bot.database)

        def fate(slot: Slot) -> str:
            if slot.tap is None:
                return "not on offer"
            if slot.seconds == math.inf:
                return "turned away" if slot.busy else "unanswered"
            if slot.asked:
                return "asked about"
            number, step, move = slot.button.split(":")[1:4]
            return "applied" if games[int(number)].moves[int(step) :][:1] == [move] else "stale"

        return Counter(map(fate, spell.slots))

    async def _move(self, place: int, slot: Slot, think: float) -> None:
        party, spell = self.parties[place], self._spell
        for player in party.players:
            if button := player.move():
                slot.button, slot.tap = button["custom_id"], player.tap(player.panel, button)
                ends_turn = slot.button.split(":")[3] not in ("stock", "pile")
                follows = self._expect(party, player, slot.due) if ends_turn else []
                if answer := await slot.tap:
                    slot.busy = not answer.is_panel and "very busy" in answer.text
                    slot.asked = bool(answer.confirmation)
                    slot.seconds = slot.tap.answered - slot.due if answer.is_panel else math.inf
                # A move that was turned away, or only asked about, leaves nothing to follow.
                if not (slot.busy or slot.asked):
                    spell.follows += follows
                    spell.table_turns += bool(follows) and KINDS[place % len(KINDS)] != "chat"
                break
        if place not in self._busy:
            self._busy.add(place)
            await asyncio.sleep(think)
            await self._get_ready(place)
            self._busy.discard(place)

    async def _get_ready(self, place: int) -> None:
        """Make the taps that stand between a game and its next move."""
        party = self.parties[place]
        if party.finished:
            party = self._party(KINDS[place % len(KINDS)], party.host.channel, party.level)
            self.parties[place] = party
            self._spell.replaced += 1
        for _ in range(MOST_TAPS_BETWEEN_MOVES):
            if not (tap := party.opening() or party.chore()):
                break
            if not await self._time_extra(tap):
                return
        else:
            self._spell.stuck.add(place)
        if party.finished:  # its last showdown stood before the standings
            await self._get_ready(place)

    def _expect(self, party: Party, mover: Player, due: float) -> list[list[float]]:
        if party.kind != "table":
            return []
        others = [p.user for p in party.players if p is not mover and p.panel and not p.chore()]
        follows = {watcher: [due, math.inf] for watcher in (mover.channel, *others)}
        for watcher, follow in follows.items():
            self._following[watcher].append(follow)
        return list(follows.values())

    def _shown(self, message: Message) -> None:
        if message.buttons and message.files:
            for follow in self._following.pop(message.viewer or message.channel, ()):
                follow[1] = time.monotonic()
