"""Keeping each player's one private panel current."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.club.daily import Daily
from bot.club.people import Caller
from bot.club.reviews import Reviews
from bot.delivery.chat import Chat
from bot.delivery.coalescer import Coalescer
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.open_panels import OpenPanels, Panel
from bot.delivery.public import PublicTables
from bot.delivery.reachability import Reachability
from bot.delivery.reply import Reply
from bot.ops.timers import Timers
from bot.screens.controls import PLAIN, Focus
from bot.screens.greeting import welcomed
from bot.screens.panel import panel as panel_screen
from bot.screens.parts import Nameless, Screen
from bot.screens.watching import watching
from bot.tables.store import TableStore
from bot.tables.view import nameless
from bot.tables.viewing import outline, showdown_waits, view_of, visible
from bot.words.catalogue import Words
from data.record import GameRecord, Table


class Panels:
    def __init__(
        self,
        tables: TableStore,
        daily: Daily,
        reviews: Reviews,
        panels: OpenPanels,
        public: PublicTables,
        chat: Chat,
        reach: Reachability,
        timers: Timers,
    ) -> None:
        self._tables, self._daily, self._open, self._public = tables, daily, panels, public
        self._reviews = reviews
        self._chat, self._reach, self._timers = chat, reach, timers
        self._updates = Coalescer(timers, "panel", self._refresh)
        self.lost_watchers: list[Callable[[Table], None]] = [public.follow]
        """Each is told when a player's panel is out of reach, so that they may need a ping."""
        tables.watchers.append(self._follow)

    async def answer(
        self, reply: Reply, table: Table, caller: Caller, words: Words, focus: Focus, *, fresh: bool
    ) -> None:
        """Answer a tap with the panel: in place, or if `fresh` or buried as a new message."""
        panel = self._open.open(table.id, caller, words)
        panel.watching = table.seat_of(caller.user) is None
        panel.first = focus.first
        tapped = None if fresh else reply.private_source
        try:
            with panel.sending(answer=True):
                screen, old = await self._screen(table, panel, focus), panel.sent
                if tapped and not await self._buried(table, panel, tapped):
                    sent = await reply.in_place(screen)
                elif tapped and not (old and old.live and old.message == tapped):
                    sent = await reply.further_down(screen)
                else:
                    sent = await reply.private(screen)
                old = panel.sent
                if sent:
                    panel.sent = sent
                    self._shown(table, panel)
            if sent and old and old.message != sent.message:
                self._timers.spawn(("removing a panel", table.id), old.delete)
            if sent and table.status == "lobby":
                last_word = partial(self._last_word, table.id, caller.user)
                self._timers.set(
                    ("last word", table.id, caller.user), sent.seconds_left - 5, last_word
                )
        finally:
            # The table may have changed meanwhile, or the answer been lost.
            if panel.shows is None or panel.table != table.id or not self._tables.is_latest(table):
                self._updates.ask(panel.table, caller.user)

    async def _buried(self, table: Table, panel: Panel, message: int) -> bool:
        here = table.public and table.channel == panel.caller.channel
        public = (await self._public.placement(table)).message if here else None
        if table.kind == "stage":
            public = self._chat.latest_stage(panel.caller.channel)
        below = max(public or 0, panel.sent.message if panel.sent else 0)
        return below > message or self._chat.buries(panel.caller.channel, message)

    def refresh(self, number: int, user: int) -> None:
        self._updates.ask(number, user)

    def _follow(self, table: Table) -> None:
        if table.shared or table.ended:
            for user in self._open.at(table.id):
                self._updates.ask(table.id, user)

    async def _refresh(self, number: int, user: int) -> None:
        table, panel = await self._tables.find(number), self._open.at(number).get(user)
        if panel is None or panel.calls:
            return  # an answer is on its way, and will ask again
        if table and table.seat_of(user) is not None:
            panel.watching = False
        elif table is None or not panel.watching:
            await self._dismiss(number, panel, removed=bool(table and user in table.barred))
            return
        if panel.shows != _signature(table, user) and not await self._edit(table, panel):
            self._open.release(number, user)
            for watcher in self.lost_watchers:
                watcher(table)
        elif panel.table != number:
            self._updates.ask(panel.table, user)
        elif table.ended and not panel.calls and panel.shows == _signature(table, user):
            if panel.watching or not table.terms.tournament:  # or it is carried to the next table
                self._open.release(number, user)
        elif panel.shows is None:
            self._updates.ask(number, user)

    async def _dismiss(self, number: int, panel: Panel, *, removed: bool) -> None:
        sent = self._open.release(number, panel.caller.user)
        if sent and sent.live and removed:
            with suppress(Undelivered):
                await sent.edit([panel.words("you-were-removed")])
        elif sent:
            await sent.delete()

    async def _last_word(self, number: int, user: int) -> None:
        """A lobby can outlast its panels' tokens."""
        table, panel = await self._tables.find(number), self._open.at(number).get(user)
        if (
            table
            and table.status == "lobby"
            and table.has_place_for(user)
            and panel
            and not panel.calls
        ):
            with suppress(Undelivered):
                await self._edit(table, panel, Focus(last_word=True))

    async def _edit(self, table: Table, panel: Panel, focus: Focus = PLAIN) -> bool:
        """False if the panel is out of reach until its player taps again."""
        sent = panel.sent
        if sent is None or not (sent.may_be_live if table.ended else sent.live):
            return False
        try:
            with panel.sending():
                await sent.edit(await self._screen(table, panel, focus))
                self._shown(table, panel)
        except Undelivered as failure:
            if failure.fault is Fault.PASSING:
                raise
            return panel.sent is not sent or panel.calls > 0
        return True

    async def _screen(self, table: Table, panel: Panel, focus: Focus) -> Screen:
        caller, standing = panel.caller, None
        seat = table.seat_of(caller.user)
        if seat is None:
            assert isinstance(table, GameRecord)
            seen, told = view_of(table), (caller.user, focus.note, panel.words)
            return [*watching(seen, *told), Nameless(lambda: watching(nameless(seen), *told))]
        day = table.terms.day if table.kind == "daily" else None
        if day and isinstance(table, GameRecord) and table.status == "over":
            standing = await self._daily.standing(day, table.game, caller)
        if (
            isinstance(table, GameRecord)
            and table.status == "over"
            and not showdown_waits(table, seat)
        ):
            accuracy = await self._reviews.accuracy(table, caller.user, asked=False)
            focus = focus._replace(accuracy=accuracy)
        view, rest = visible(table, seat), (focus, panel.words, standing)
        without_names = Nameless(lambda: panel_screen(nameless(view), seat, *rest))
        screen = [*panel_screen(view, seat, *rest), *focus.below, without_names]
        return welcomed(screen, panel.words) if panel.first else screen

    def _shown(self, table: Table, panel: Panel) -> None:
        panel.shows = _signature(table, panel.caller.user)
        on_turn = table.game.turn if isinstance(table, GameRecord) else 0
        if table.seat_of(panel.caller.user) == on_turn:
            self._reach.shown(table)


def _signature(table: Table, user: int) -> object:
    """Changes whenever the person's panel should."""
    seat = table.seat_of(user)
    if seat is None or not isinstance(table, GameRecord):
        return outline(table)
    game = table.game
    own_turn = (table.step, table.deadline) if game.turn == seat else None
    if showdown_waits(table, seat):
        return table.id, table.status, table.seats[seat], len(game.rounds), game.choosing, own_turn
    return outline(table), table.seats[seat], own_turn
