"""Telling a player that it is their turn: once a turn at most, and only if they may not know."""

import math
import time
from typing import NamedTuple

from bot.delivery.open_panels import OpenPanels
from bot.delivery.sender import Sender
from bot.screens.ids import action
from bot.screens.parts import Button
from bot.tables.deadlines import allowance, stage
from bot.words.catalogue import words_in
from data.placements import Placement
from data.record import GameRecord, Table


class Wait(NamedTuple):
    """A move that is awaited, and when its player is pinged though they can see their panel."""

    user: int
    step: int
    until: float


def wait_for(table: Table, placement: Placement, old: Wait | None) -> Wait | None:
    """None if nobody is on turn, or they have had their ping."""
    if not isinstance(table, GameRecord) or table.status != "playing":
        return None
    user = table.seats[table.game.turn].user
    if user is None or placement.ping is not None or placement.ping_step >= table.turn_step:
        return None
    if old and old.step == table.step:
        return old
    return Wait(
        user, table.step, time.monotonic() + allowance(table) / 3 if table.deadline else math.inf
    )


class Pings:
    def __init__(self, sender: Sender, panels: OpenPanels) -> None:
        self._sender, self._panels = sender, panels

    def due_in(self, number: int, wait: Wait) -> float:
        return min(wait.until - time.monotonic(), self._panels.seconds_in_sight(number, wait.user))

    async def send(self, table: Table, placement: Placement, wait: Wait) -> Placement:
        words = words_in(table.terms.language)
        text = words("ping", mention=f"<@{wait.user}>")
        hand = Button(words("button-hand"), action("hand", table.id), "primary")
        once = table.id, "ping", stage(table)
        message = await self._sender.ping(placement.channel, wait.user, text, hand, once)
        return placement._replace(ping=message, ping_step=wait.step)

    async def withdraw(self, table: Table, placement: Placement) -> Placement:
        """Remove a ping whose player has moved."""
        unmoved = isinstance(table, GameRecord) and table.step <= placement.ping_step
        if placement.ping is None or (table.status == "playing" and unmoved):
            return placement
        await self._sender.delete(placement.channel, placement.ping)
        return placement._replace(ping=None)
