"""The data on which actions are timed: a newcomer's small server, and a veteran's large one."""

import random
from dataclasses import replace
from typing import NamedTuple

from benchmarks import stock
from bot.club.calendar import Calendar, month_of
from data import callees, dailies, guilds, players, results, seasons
from data.database import Sql
from data.model.choices import GuildSettings
from data.model.records import Rating, Result, Score, Streak
from engine import Game, Move, Rules
from tests.wire.payloads import guild_id, guild_of
from tests.wire.player import Player, new_user

DUE = 5000
"""Games of a server that was left, which the first chores delete."""


class World(NamedTuple):
    name: str
    members: int
    games: int
    seats: int
    entrants: int
    rules: Rules

    def stages(self) -> list[Game]:
        """Of a game in which the first seat has slips to learn from."""
        while (
            len((states := stock.stages(self.seats, self.rules, "easy"))[-1].rounds) < self.rounds
        ):
            pass
        return states

    @property
    def rounds(self) -> int:
        return 12 if self.rules.conga else 3

    def under_way(self, *, cutting: bool = False) -> Game:
        """The first seat's draw, or a turn in which it may cut: early, or late in a long game."""
        while True:
            states = self.stages()
            early, late = states[: len(states) // 3], states[: -len(states) // 4 : -1]
            last_round = max(len(each.rounds) for each in states[:-1] if 0 not in each.out)
            for game in late if self.rules.conga else early:
                kinds = [move.kind for move in game.view(0).moves]
                going_on = 0 < len(game.rounds) < last_round and not game.out
                if going_on and ("cut" if cutting else "stock") in kinds:
                    return game

    def at_its_end(self) -> tuple[Game, Move]:
        """With the first seat's move that ends it."""
        while (states := self.stages())[-2].turn:
            pass
        return states[-2], states[-1].history[-1]


SMALL = World("small", members=10, games=0, seats=4, entrants=4, rules=Rules())
LARGE = World("large", 20_000, 2000, 8, 64, Rules(conga=True, limit=150))


async def fill(sql: Sql, world: World, hero: Player) -> None:
    """Every member is on every board, and has played today and yesterday."""
    guild, today = guild_of(hero.channel), Calendar("UTC").today()
    finished = [stock.stages()[-1] for _ in range(20)]
    for number in range(world.games):
        game, days_ago = random.choice(finished), 80 - 79 * number // world.games
        await stock.store(sql, "solo", hero.channel, [hero.user], game, "normal", days_ago)
    members = [new_user() for _ in range(world.members)]
    for number, user in enumerate(members):
        await players.set_name(sql, guild, user, f"player{number}")
        await players.set_streak(sql, user, Streak(1 + number % 60, 60, today, today + 1))
        await results.set_rating(sql, guild, user, Rating(25, 3, 800 + number % 800, 9))
        await results.record(
            sql, Result(user, 0, guild, month_of(today), True, 1, number % 4 == 0, 5, 60, 1, 0, 0)
        )
        await seasons.add_game(sql, guild, month_of(today), user, 0, 1 + number % 40)
        for day in today - 1, today:
            await dailies.begin(sql, day, user, 0)
            await dailies.finish(sql, day, user, Score("lost", 60, random.uniform(0, 30), 20))
        if number % 10 == 0:
            await callees.add(sql, guild, user)
    for day in today - 1, today:
        await dailies.set_seed(sql, day, day)
    await stock.store_tournament(sql, hero.channel, members[: world.entrants])
    await stock.store(sql, "daily", hero.channel, [hero.user], finished[0], "normal")
    await guilds.save(sql, guild, replace(GuildSettings(), home=hero.channel, post_hour=0))
    left = guild_id(7)
    for _ in range(DUE * bool(world.games)):
        await stock.store(
            sql, "table", left + 1, [new_user()], random.choice(finished), "normal", 99
        )
    await guilds.mark_left(sql, left, 1)
