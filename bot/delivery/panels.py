"""Keeping each player's one private panel current."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.club.daily import Daily
from bot.club.people import Guest
from bot.delivery.chat import Chat
from bot.delivery.errands import Errands
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.reply import Reply, Sent
from bot.ops.timers import Timers
from bot.screens.controls import PLAIN, Focus
from bot.screens.panel import panel as panel_screen
from bot.screens.panel import showdown_waits
from bot.screens.parts import Screen
from bot.screens.table import outline
from bot.tables.keeper import IDLE_TIME, Keeper
from bot.words.catalogue import Words
from data.table import Table


@dataclass(slots=True)
class Panel:
    guest: Guest
    words: Words
    sent: Sent | None = None
    shows: object = None
    """What the message is known to show; None if that is in doubt."""
    calls: int = 0
    crossed: bool = False

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Calls that overlap may land in either order, so the panel is sent again after them."""
        self.crossed, self.shows = self.calls > 0, None
        self.calls += 1
        try:
            yield
        finally:
            self.calls -= 1
            if self.crossed:
                self.shows = None


class Panels:
    def __init__(self, keeper: Keeper, daily: Daily, chat: Chat, timers: Timers) -> None:
        self._keeper, self._daily, self._chat, self._timers = keeper, daily, chat, timers
        self._open: dict[int, dict[int, Panel]] = {}
        self._errands = Errands(timers, "panel", self._refresh)
        self.on_lost: Callable[[Table], None] | None = None
        keeper.watchers.append(self._follow)

    def in_sight(self, table: Table, user: int) -> bool:
        """Whether the person has a panel that we can change, and that chat has not buried."""
        panel = self._find(table.id, user)
        if panel is None or panel.sent is None:
            return panel is not None and panel.calls > 0
        buried = self._chat.buries(panel.guest.channel, panel.sent.message)
        return panel.calls > 0 or (panel.sent.live and not buried)

    def seconds_left(self, table: Table, user: int) -> float:
        """How much longer the person's panel can be changed; 0 if it has not been sent."""
        panel = self._find(table.id, user)
        return panel.sent.seconds_left if panel and panel.sent else 0

    async def answer(
        self, reply: Reply, table: Table, guest: Guest, words: Words, focus: Focus, *, fresh: bool
    ) -> None:
        """Answer a tap with the panel: in place, or if `fresh` or buried as a new message."""
        panel = self._open.setdefault(table.id, {}).setdefault(guest.user, Panel(guest, words))
        panel.guest, panel.words = guest, words
        self._chat.watch(guest.channel)
        self._tidy_later()
        tapped = None if fresh else reply.private_source
        try:
            with panel.sending():
                screen, old = await self._screen(table, panel, focus), panel.sent
                if tapped and not self._buried(table, panel, tapped):
                    sent = await reply.in_place(screen)
                elif tapped and not (old and old.live and old.message == tapped):
                    sent = await reply.further_down(screen)
                else:
                    sent = await reply.private(screen)
                old = panel.sent
                if sent:
                    panel.sent, panel.shows = sent, _signature(table, guest.user)
            if sent and old and old.message != sent.message:
                self._timers.spawn(("removing a panel", table.id), old.delete)
        finally:
            # The table may have changed meanwhile, or the answer been lost.
            self._errands.ask(table.id, guest.user)

    def release(self, number: int, user: int) -> Sent | None:
        """Stop following a panel, and give its message to the caller."""
        panel = self._open.get(number, {}).pop(user, None)
        if not self._open.get(number):
            self._open.pop(number, None)
        return panel.sent if panel else None

    def _find(self, number: int, user: int) -> Panel | None:
        return self._open.get(number, {}).get(user)

    def _buried(self, table: Table, panel: Panel, message: int) -> bool:
        below = max(table.post.message or 0, panel.sent.message if panel.sent else 0)
        return below > message or self._chat.buries(panel.guest.channel, message)

    def _follow(self, table: Table) -> None:
        if table.public or table.ended:
            for user in self._open.get(table.id, ()):
                self._errands.ask(table.id, user)

    async def _refresh(self, number: int, user: int) -> None:
        table, panel = await self._keeper.find(number), self._find(number, user)
        if panel is None or panel.calls:
            return  # an answer is on its way, and will ask again
        if table is None or table.seat_of(user) is None:
            if sent := self.release(number, user):
                await sent.delete()
            return
        if panel.shows != _signature(table, user) and not await self._edit(table, panel):
            self.release(number, user)
            if self.on_lost:
                self.on_lost(table)
        elif table.ended and not panel.calls and panel.shows == _signature(table, user):
            self.release(number, user)
        elif panel.shows is None:
            self._errands.ask(number, user)

    async def _edit(self, table: Table, panel: Panel) -> bool:
        """False if the panel is out of reach until its player taps again."""
        sent = panel.sent
        if sent is None or not sent.live:
            return False
        try:
            with panel.sending():
                await sent.edit(await self._screen(table, panel, PLAIN))
                panel.shows = _signature(table, panel.guest.user)
        except Undelivered as failure:
            if failure.fault is Fault.PASSING:
                raise
            return panel.sent is not sent or panel.calls > 0
        return True

    async def _screen(self, table: Table, panel: Panel, focus: Focus) -> Screen:
        guest, standing = panel.guest, None
        seat = table.seat_of(guest.user)
        assert seat is not None
        if table.kind == "daily" and table.day and table.status == "over":
            standing = await self._daily.standing(table.day, table.dealt, guest.user, guest.guild)
        return panel_screen(table, seat, focus, panel.words, standing)

    def _tidy_later(self) -> None:
        if self._open and not self._timers.is_set(("tidying panels",)):
            self._timers.set(("tidying panels",), IDLE_TIME, self._drop_dead)

    async def _drop_dead(self) -> None:
        for number, panels in list(self._open.items()):
            for user, panel in list(panels.items()):
                if not panel.calls and not (panel.sent and panel.sent.live):
                    self.release(number, user)
        self._tidy_later()


def _signature(table: Table, user: int) -> object:
    """Changes whenever the person's panel should."""
    seat, game = table.seat_of(user), table.game
    if seat is None or game is None:
        return outline(table)
    own_turn = (table.step, table.deadline) if game.turn == seat else None
    if showdown_waits(table, seat):
        return table.status, table.seats[seat], len(game.rounds), game.choosing, own_turn
    return outline(table), table.seats[seat], own_turn
