"""Telling a player that it is their turn: only if they may not know, and twice at most."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from bot.delivery.open_panels import OpenPanels
from bot.delivery.routes import Routes, public_words
from bot.screens.ids import action
from bot.screens.parts import Button, Ping, countdown, mentions
from bot.tables.deadlines import allowance, stage
from data.placements import Placement
from data.record import GameRecord, Table

LAST_CALL = 2 * 3600
"""So long before a slow turn runs out, its player is pinged once more."""


class Wait(NamedTuple):
    """A move that is awaited, and when its player is pinged though they can see their panel."""

    user: int
    step: int
    until: float
    last_call: bool = False


class Pings:
    def __init__(self, routes: Routes, panels: OpenPanels, now: Callable[[], float]) -> None:
        self._routes, self._panels, self._now = routes, panels, now

    def wait_for(self, table: Table, placement: Placement, old: Wait | None) -> Wait | None:
        """None if nobody is on turn, or they have had their pings."""
        if not isinstance(table, GameRecord) or table.status != "playing":
            return None
        user, now = table.seats[table.game.turn].user, time.monotonic()
        if user is None or table.seats[table.game.turn].awaited:
            return None
        if placement.ping is not None or placement.ping_step >= table.turn_step:
            if not (table.terms.slow and table.deadline and placement.reminded < table.turn_step):
                return None
            return Wait(user, table.step, now + table.deadline - self._now() - LAST_CALL, True)
        if old and old.step == table.step:
            return old
        if table.terms.slow and not self._panels.is_tapping(user):
            return Wait(user, table.step, now)
        return Wait(user, table.step, now + allowance(table) / 3 if table.deadline else math.inf)

    def due_in(self, number: int, wait: Wait) -> float:
        in_sight = math.inf if wait.last_call else self._panels.seconds_in_sight(number, wait.user)
        return min(wait.until - time.monotonic(), in_sight)

    async def send(self, table: Table, placement: Placement, wait: Wait) -> Placement:
        words = public_words(table)
        text = words("ping", mention=mentions([wait.user]))
        if wait.last_call:
            text += f" {words('deadline', when=countdown(table.deadline or 0))}"
            placement = placement._replace(reminded=wait.step)
            if placement.ping:
                await self._routes.of(table).delete(placement.channel, placement.ping)
        hand = Button(words("button-hand"), action("hand", table.id), "primary")
        once = table.id, "ping", stage(table), wait.last_call
        message = await self._routes.of(table).ping(
            placement.channel, Ping(text, (wait.user,), hand), once
        )
        return placement._replace(ping=message, ping_step=wait.step)

    async def withdraw(self, table: Table, placement: Placement) -> Placement:
        """Remove a ping whose player has moved."""
        unmoved = isinstance(table, GameRecord) and table.step <= placement.ping_step
        stays = table.status == "playing" and unmoved and table.channel == placement.channel
        if placement.ping is None or stays:
            return placement
        await self._routes.of(table).delete(placement.channel, placement.ping)
        return placement._replace(ping=None)
