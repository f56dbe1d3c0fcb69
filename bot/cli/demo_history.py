"""A few days of games, really played by computers, so that the demo's boards are not empty."""

import math
from dataclasses import replace
from functools import partial
from itertools import cycle

from bot.club.calendar import Calendar
from bot.daily.attempts import Attempts
from bot.live.request import Caller
from bot.services import Services
from bot.tables import lobby
from bot.tables.lobby import lobby_for
from bot.tables.store import TableStore
from data.model.choices import GuildSettings
from data.model.game import GameRecord, Table
from data.model.table import Seat, Terms
from engine import Rules, computer

_DAYS = 4
_TABLES_A_DAY = 3


class _Earlier(Calendar):
    """A calendar that stands on a chosen day."""

    day = 0

    def today(self) -> int:
        return self.day

    def of(self, server: GuildSettings) -> Calendar:
        return self

    def closes(self, day: int) -> float:
        return math.inf


async def play_history(services: Services, callers: list[Caller]) -> None:
    zone = str(services.calendar.zone)
    # Not the bot's calendar: outside the bot's tasks, its clock takes the simulator's leap to the
    # present for a wrong system time.
    today, calendar = Calendar(zone).today(), _Earlier(zone)
    tables = TableStore(services.db, calendar, services.occasions, clocks=False)
    attempts = Attempts(services.db, tables, calendar, services.daily)
    levels = dict(zip((g.user for g in callers), cycle(("normal", "easy", "expert")), strict=False))
    for caller in callers:
        await services.people.note_name(caller)
    for ago in reversed(range(_DAYS)):
        calendar.day = today - ago
        for caller in callers[ago:]:
            table = await attempts.ranked(caller, calendar)
            await tables.change(table.id, partial(_play_out, levels=levels))
        for first in range(_TABLES_A_DAY):
            four = (callers * 3)[ago + first :][:4]
            seats = tuple(Seat(caller.user, caller.name) for caller in four)
            full = replace(lobby_for(four[0], Terms("table", Rules())), seats=seats)
            table = await tables.open(lobby.deal(full))
            await tables.change(table.id, partial(_play_out, levels=levels))


async def play_solo(services: Services, caller: Caller) -> None:
    """A careless game in a member's seat, for them to review, replay and share."""
    tables = TableStore(services.db, Calendar("UTC"), services.occasions, clocks=False)
    table = await tables.open(lobby.deal(lobby_for(caller, Terms("solo", Rules(), counted=False))))
    await tables.change(table.id, partial(_play_out, levels={caller.user: "easy"}))


def _play_out(table: Table, levels: dict[int, str]) -> Table:
    assert isinstance(table, GameRecord)
    game = table.game
    while not game.over:
        level = levels.get(table.seats[game.turn].user or 0, table.terms.level)
        game = game.play(computer(level).choose(game.view(game.turn)))
    return replace(table, game=game)
