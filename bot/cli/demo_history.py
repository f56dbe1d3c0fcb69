"""A few days of games, really played by computers, so that the demo's boards are not empty."""

import asyncio
import math
from dataclasses import replace
from functools import partial
from itertools import cycle

from bot.club.calendar import Calendar
from bot.club.people import Guest
from bot.house import House
from bot.ops.timers import Timers
from bot.tables import lobby
from bot.tables.keeper import Keeper
from bot.tables.opening import Opening, table_for
from data.table import Table
from engine import Rules, computer

_DAYS = 4
_TABLES_A_DAY = 3


class _Earlier(Calendar):
    """A calendar that stands on a chosen day."""

    day = 0

    def today(self) -> int:
        return self.day

    def closes(self, day: int) -> float:
        return math.inf


async def play_history(house: House, guests: list[Guest]) -> None:
    calendar, timers = _Earlier(str(house.calendar.zone)), Timers(asyncio.sleep)
    keeper = Keeper(house.db, calendar, timers, clocks=False)
    opening = Opening(house.db, keeper, calendar, house.daily)
    levels = dict(zip((g.user for g in guests), cycle(("normal", "easy", "expert")), strict=False))
    for guest in guests:
        await house.people.greet(guest)
    for ago in reversed(range(_DAYS)):
        calendar.day = house.calendar.today() - ago
        for guest in guests[ago:]:
            table, _ = await opening.ranked(guest)
            await keeper.change(table.id, partial(_play_out, levels=levels))
        for first in range(_TABLES_A_DAY):
            host, *others = (guests * 3)[ago + first :][:4]
            table = table_for(host, "table", Rules(), "normal")
            for guest in others:
                table = lobby.join(table, guest)
            table = await keeper.open(lobby.deal(table))
            await keeper.change(table.id, partial(_play_out, levels=levels))
    await timers.close(grace=0)


def _play_out(table: Table, levels: dict[int, str]) -> Table:
    game = table.dealt
    while not game.over:
        level = levels.get(table.seats[game.turn].user or 0, table.level)
        game = game.play(computer(level).choose(game.view(game.turn)))
    return replace(table, game=game)
