"""Filling a database with games at any stage, through the code that the bot stores them with."""

import random
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from bot.club.calendar import Calendar
from bot.daily.challenge import record_attempt
from bot.ops.clock import system_time
from bot.tables.occasions import key_of
from bot.tables.results import record_results
from data import dailies, honours, players, posts, tables, tournaments
from data.database import Sql
from data.files import migrate
from data.model.game import GameRecord
from data.model.post import Post
from data.model.records import Event, Placing
from data.model.table import Kind, Seat, Status, Terms
from data.model.tournament import Entrant, Tournament
from engine import Game, Rules, computer
from engine.rules import DEFAULT_RULES
from engine.tournament import Finish
from tests.wire.payloads import guild_of


@contextmanager
def filling(database: Path) -> Iterator[Sql]:
    if not database.exists():
        migrate(database)
    with closing(sqlite3.connect(database)) as connection, connection:

        async def execute(statement: str, values: Sequence[object]) -> list[Any]:
            """With no trip to another thread."""
            return connection.execute(statement, values).fetchall()

        yield Sql(execute)


def stages(seats: int = 4, rules: Rules = DEFAULT_RULES, first: str = "normal") -> list[Game]:
    """Every state of a fresh game among `normal` computers, but for the first seat."""
    states = [Game.new(seats, random.getrandbits(128), rules)]
    while not (game := states[-1]).over:
        states.append(
            game.play(computer("normal" if game.turn else first).choose(game.view(game.turn)))
        )
    return states


def under_way(seats: int = 4) -> Game:
    """A game at a random stage, with the first seat to move."""
    while not (open_to_us := [game for game in stages(seats)[:-1] if game.turn == 0]):
        pass
    return random.choice(open_to_us)


async def store(
    sql: Sql,
    kind: Kind,
    channel: int,
    users: list[int],
    game: Game,
    level: str,
    days_ago: int = 0,
    *,
    tokens: bool = False,
) -> GameRecord:
    today, guild = Calendar("UTC").today() - days_ago, 0 if tokens else guild_of(channel)
    people = [Seat(user, f"player{user % 100_000}", seen=len(game.rounds)) for user in users]
    terms = Terms(
        kind,
        game.rules,
        level,
        len(game.scores),
        turn_time=90 if kind == "table" else None,
        day=today if kind == "daily" else None,
    )
    table = GameRecord(
        terms=terms,
        tokens=tokens,
        guild=guild,
        channel=channel,
        seats=(*people, *[Seat()] * (len(game.scores) - len(users))),
        status="over" if game.over else "playing",
        game=game,
    )
    table = await tables.insert(sql, table, system_time() - days_ago * 86400)
    shown = len(game.rounds)
    if kind == "table":
        post = Post(channel, sheet=(shown, shown), done=game.over)
        await posts.save(sql, key_of(table), guild, post, system_time())
    for person in people * (not tokens):
        await players.set_name(sql, guild, person.user, person.name)
    if kind == "daily":
        await dailies.begin(sql, today, users[0], table.id)
    if game.over:
        await record_results(sql, table, Calendar("UTC", lambda: system_time() - days_ago * 86400))
        await record_attempt(sql, table)
    return table


async def advance(sql: Sql, table: GameRecord, game: Game) -> GameRecord:
    status: Status = "over" if game.over else "playing"
    table = await tables.update(sql, replace(table, game=game, status=status), system_time())
    if game.over:
        await record_results(sql, table, Calendar("UTC"))
    return table


async def store_tournament(sql: Sql, channel: int, users: list[int]) -> None:
    """One that ended two days ago, without its games."""
    guild, entrants = guild_of(channel), tuple(Entrant(user, "A player", "") for user in users)
    ended = Tournament(
        guild=guild,
        channel=channel,
        host=users[0],
        terms=Terms("stage", Rules()),
        stages=3,
        seed=1,
        entrants=entrants,
        phase="over",
    )
    number = (await tournaments.insert(sql, ended, system_time() - 2 * 86400)).id
    for stage, (n, user) in product(range(1, 4), enumerate(users)):
        await tournaments.add_finish(sql, number, Finish(stage, n // 4, user, n % 4, 30, 3, True))
    event = Event(str(number), "tournament", Calendar("UTC").today() - 2)
    await honours.record(
        sql, guild, event, (Placing(user, n + 1, 3, 3) for n, user in enumerate(users))
    )
