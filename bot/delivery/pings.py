"""Telling a player that it is their turn: once a turn at most, and only if they may not know."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.courier import Courier
from bot.delivery.panels import Panels
from bot.ops.timers import Timers
from bot.screens.ids import action
from bot.screens.parts import Button
from bot.tables.deadlines import allowance
from bot.words.catalogue import words_in
from data.table import Post, Table


@dataclass(slots=True)
class Wait:
    """A move that is awaited from somebody who can see their panel."""

    table: Table
    user: int
    later: Callable[[Table], None]
    overdue: bool = False

    async def run_out(self) -> None:
        self.overdue = True
        self.later(self.table)

    async def look_again(self) -> None:
        self.later(self.table)


class Pings:
    def __init__(self, courier: Courier, panels: Panels, timers: Timers) -> None:
        self._courier, self._panels, self._timers = courier, panels, timers
        self._waits: dict[int, Wait] = {}
        self._by_channel: dict[int, Wait] = {}

    def forget(self, number: int) -> None:
        self._timers.cancel(("nudge", number))
        self._timers.cancel(("fading", number))
        wait = self._waits.pop(number, None)
        if wait and self._by_channel.get(wait.table.channel) is wait:
            del self._by_channel[wait.table.channel]

    def heard(self, channel: int) -> None:
        """Chat may have buried the panel of the player on turn."""
        wait = self._by_channel.get(channel)
        if wait and not self._panels.in_sight(wait.table, wait.user):
            wait.later(wait.table)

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
        wait = self._waits.get(table.id)
        overdue = wait is not None and wait.overdue and wait.table.step == table.step
        if self._panels.in_sight(table, user) and not overdue:
            self._wait(table, user, later)
            return post
        words = words_in(table.language)
        text = words("ping", mention=f"<@{user}>")
        hand = Button(words("button-hand"), action("hand", table.id), "primary")
        once = table.id, "ping", table.turn_step
        message = await self._courier.ping(table.channel, user, text, hand, once)
        return post._replace(ping=message, ping_step=table.step)

    def _wait(self, table: Table, user: int, later: Callable[[Table], None]) -> None:
        if table.deadline is None:
            return
        wait = self._waits.get(table.id)
        if wait is None or wait.table.step != table.step:
            wait = self._waits[table.id] = Wait(table, user, later)
            self._by_channel[table.channel] = wait
            self._timers.set(("nudge", table.id), allowance(table) / 3, wait.run_out)
        if 0 < (left := self._panels.seconds_left(table, user)) < allowance(table) / 3:
            self._timers.set(("fading", table.id), left + 1, wait.look_again)
