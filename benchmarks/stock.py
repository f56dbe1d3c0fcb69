"""Filling a database with games at any stage, through the code that the bot stores them with."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bot.club.calendar import Calendar
from bot.club.results import record_results
from bot.ops.clock import system_time
from data import dailies, placements, players, tables
from data.database import Sql
from data.files import migrate
from data.record import GameRecord
from data.table import Kind, Seat, Terms
from engine import Game, Rules, computer
from tests.wire.payloads import guild_of


class Direct(Sql):
    """Statements with no trip to another thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def run(self, statement: str, *values: object) -> list[Any]:
        return self._direct.execute(statement, values).fetchall()


@contextmanager
def filling(database: Path) -> Iterator[Sql]:
    migrate(database)
    with closing(sqlite3.connect(database)) as connection, connection:
        yield Direct(connection)


def stages() -> list[Game]:
    """Every state of a fresh game among `normal` computers."""
    states = [Game.new(4, random.getrandbits(128))]
    while not (game := states[-1]).over:
        states.append(game.play(computer("normal").choose(game.view(game.turn))))
    return states


def under_way() -> Game:
    """A game at a random stage, with the first seat to move."""
    while not (open_to_us := [game for game in stages()[:-1] if game.turn == 0]):
        pass
    return random.choice(open_to_us)


async def store(
    sql: Sql, kind: Kind, channel: int, users: list[int], game: Game, level: str, days_ago: int = 0
) -> None:
    today, guild = Calendar("UTC").today() - days_ago, guild_of(channel)
    people = [Seat(user, f"player{user % 100_000}", seen=len(game.rounds)) for user in users]
    terms = Terms(
        kind,
        Rules(),
        level,
        turn_time=90 if kind == "table" else None,
        day=today if kind == "daily" else None,
    )
    table = GameRecord(
        terms=terms,
        guild=guild,
        channel=channel,
        seats=(*people, *[Seat()] * (4 - len(users))),
        status="over" if game.over else "playing",
        game=game,
    )
    table, shown = (
        await tables.insert(sql, table, system_time() - days_ago * 86400),
        len(game.rounds),
    )
    if kind == "table":
        placement = placements.Placement(channel, first=shown, last=shown, final=game.over)
        await placements.save(sql, table.id, placement)
    for person in people:
        await players.set_name(sql, guild, person.user, person.name)
    if kind == "daily":
        await dailies.begin(sql, today, users[0], table.id)
    if game.over:
        await record_results(sql, table, Calendar("UTC", lambda: system_time() - days_ago * 86400))
