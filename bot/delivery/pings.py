"""Telling a player that it is their turn: once a turn at most, and only if they may not know."""

from collections.abc import Callable

from bot.delivery.courier import Courier
from bot.delivery.panels import Panels
from bot.ops.timers import Timers
from bot.screens.ids import action
from bot.screens.parts import Button
from bot.tables.deadlines import allowance
from bot.words.catalogue import words_in
from data.table import Post, Table


class Pings:
    def __init__(self, courier: Courier, panels: Panels, timers: Timers) -> None:
        self._courier, self._panels, self._timers = courier, panels, timers
        self._waits: dict[int, tuple[int, bool]] = {}
        """For each table, the step whose move is being waited for, and whether it is overdue."""

    def forget(self, number: int) -> None:
        self._timers.cancel(("nudge", number))
        self._waits.pop(number, None)

    async def withdraw(self, table: Table, post: Post) -> Post:
        """Remove a ping whose player has moved."""
        if post.ping is None or (table.status == "playing" and table.step <= post.ping_step):
            return post
        await self._courier.delete(table.channel, post.ping)
        return post._replace(ping=None)

    async def send_if_due(self, table: Table, post: Post, later: Callable[[Table], None]) -> Post:
        """Ping the player on turn, or arrange for `later` to be called when it is time to."""
        user = table.seats[table.dealt.turn].user if table.status == "playing" else None
        if user is None or post.ping is not None or post.ping_step >= table.turn_step:
            self.forget(table.id)
            return post
        if self._panels.in_sight(table, user) and self._waits.get(table.id) != (table.step, True):
            self._wait(table, later)
            return post
        words = words_in(table.language)
        text = words("ping", mention=f"<@{user}>")
        hand = Button(words("button-hand"), action("hand", table.id), "primary")
        once = table.id, "ping", table.turn_step
        message = await self._courier.ping(table.channel, user, text, hand, once)
        return post._replace(ping=message, ping_step=table.step)

    def _wait(self, table: Table, later: Callable[[Table], None]) -> None:
        async def overdue() -> None:
            self._waits[table.id] = table.step, True
            later(table)

        if table.deadline is not None and self._waits.get(table.id) != (table.step, False):
            self._waits[table.id] = table.step, False
            self._timers.set(("nudge", table.id), allowance(table) / 3, overdue)
