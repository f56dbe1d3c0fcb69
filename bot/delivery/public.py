"""Keeping a table's messages in its channel true to the table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import LRUCache

from bot.delivery.chat import Chat
from bot.delivery.coalescer import Coalescer
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.pings import Pings, Wait
from bot.delivery.reachability import Reachability
from bot.delivery.reply import Reply, Sent
from bot.delivery.routes import Routes, public_words
from bot.ops.timers import Timers
from bot.screens.parts import Nameless, Screen, message_link
from bot.screens.table import left_behind, public_table
from bot.tables import seating
from bot.tables.store import TableStore
from bot.tables.view import Visible, nameless
from bot.tables.viewing import outline, visible
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from data import chats, placements
from data.database import Database, NotSaved
from data.placements import Placement
from data.record import GameRecord, Table

_SHOWDOWNS_A_MESSAGE = 4


@dataclass(slots=True)
class Progress:
    """How far one table's channel has been brought up to date."""

    guild: int
    placement: Placement
    saved: Placement
    unsure: bool
    """A post that failed, or met a crash, may have arrived, and would stand in for the next."""
    shows: tuple[object, ...] | None = None
    gone: bool = False
    """The message must be posted again."""
    answering: int = 0
    barred: bool = False
    refusals: int = 0
    """Attempts in a row that failed for want of a permission."""
    wait: Wait | None = None
    leftovers: list[tuple[Placement, bool]] = field(default_factory=list)
    """Earlier messages that still have buttons, and whether each is worth keeping."""


class PublicTables:
    def __init__(
        self,
        db: Database,
        tables: TableStore,
        routes: Routes,
        pings: Pings,
        chat: Chat,
        reach: Reachability,
        timers: Timers,
    ) -> None:
        self._db, self._tables, self._routes, self._pings = db, tables, routes, pings
        self._chat, self._reach = chat, reach
        self._progress: dict[int, Progress] = {}
        self._by_channel: dict[int, int] = {}
        self._awaiting_tokens: LRUCache[int, set[int]] = LRUCache(5000)
        self.end_watchers: list[Callable[[Table], None]] = []
        """Each is told when a table's channel needs nothing more."""
        self._updates = Coalescer(timers, "table message", self._update)
        tables.watchers.append(self.follow)

    def follow(self, table: Table) -> None:
        if table.public:
            self._updates.ask(table.id)

    async def placement(self, table: Table) -> Placement:
        if progress := self._progress.get(table.id):
            return progress.placement
        return await placements.load(self._db.reader, table.id) or Placement(table.channel)

    async def link(self, table: Table) -> str:
        channel, message, *_ = await self.placement(table)
        channel, message = table.channel, message if channel == table.channel else None
        return message_link(table.guild or table.terms.outside, channel, message)

    async def can_reach(self, tap: discord.Interaction) -> bool:
        known = tap.guild and tap.guild.get_thread(tap.channel_id or 0)
        return bool(known) and await self._routes.channel.can_see(tap.channel_id or 0)

    async def announce(self, reply: Reply, table: Table) -> Sent | None:
        """Post a new lobby as the answer to a tap. If that fails it is posted the usual way."""
        self._track(table, Placement(table.channel))
        async with self.held_back(table) as progress:
            sent = await reply.public(await self._screen(table, progress.placement))
            if sent and sent.hidden:
                await self._tables.change(table.id, partial(seating.close, why="channel"))
            elif sent:
                progress.placement = Placement(table.channel, sent.message)
                progress.shows = outline(table)
                self._routes.tokens.own(sent)
            return sent

    @asynccontextmanager
    async def held_back(self, table: Table) -> AsyncIterator[Progress]:
        """Nothing is sent for the table meanwhile."""
        progress = self._track(table, await self.placement(table))
        progress.answering += 1
        try:
            yield progress
        finally:
            progress.answering -= 1
            self.follow(table)

    def lend(self, table: Table, reply: Reply) -> None:
        """Let the table's next message go by the token of a tap in its channel."""
        self._routes.tokens.add(table.channel, reply, kept=2)

    def permitted(self, table: Table, allowed: bool) -> bool:
        """Take a tap's word on our permissions. False if Discord keeps refusing all the same."""
        progress = self._progress.get(table.id)
        if progress is None:
            self.follow(table)
            return True
        was_barred, progress.barred = progress.barred, not allowed
        if was_barred and allowed:
            self.follow(table)
        return progress.refusals < 2

    def permissions_changed(self, guild: int) -> None:
        for number, progress in self._progress.items():
            if progress.barred and progress.guild == guild:
                progress.barred = False
                self._updates.ask(number)

    def heard(self, channel: int) -> None:
        """Chat may have buried the panel of the player on turn."""
        progress = self._progress.get(number := self._by_channel.get(channel, 0))
        if progress and progress.wait and self._pings.due_in(number, progress.wait) <= 0:
            self._updates.ask(number)

    async def deleted(self, table: Table, messages: set[int]) -> None:
        progress = self._track(table, await self.placement(table))
        progress.gone |= progress.placement.message in messages
        self.follow(table)

    def _track(self, table: Table, placement: Placement) -> Progress:
        self._chat.watch(table.channel)
        fresh = Progress(table.guild, placement, placement, unsure=isinstance(table, GameRecord))
        return self._progress.setdefault(table.id, fresh)

    def is_showing(self, number: int) -> bool:
        return self._updates.is_running(number)

    async def _update(self, number: int) -> None:
        table = await self._tables.find(number)
        placement = table and await self.placement(table)
        if table and placement and not placement.final and table.closing != "channel":
            progress = self._track(table, placement)
            if not (progress.answering or progress.barred):
                await self._attempt(table, progress)
            if not table.ended or progress.answering or progress.barred:
                return
        self._updates.cancel(number)
        old = self._progress.pop(number, None)
        if table:
            for watcher in self.end_watchers:
                watcher(table)
        if old and self._by_channel.get(old.placement.channel) == number:
            del self._by_channel[old.placement.channel]

    async def _attempt(self, table: Table, progress: Progress) -> None:
        try:
            await self._bring_up_to_date(table, progress)
        except Undelivered as failure:
            if failure.fault is Fault.FORBIDDEN:
                progress.barred, progress.refusals = True, progress.refusals + 1
            elif failure.fault is Fault.NO_TOKEN:
                await self._await_token(table, progress)
            elif failure.fault is Fault.PLACE_GONE:
                with suppress(NotSaved, Refusal):
                    await self._tables.change(table.id, partial(seating.close, why="channel"))
            elif failure.fault not in (Fault.BAD_BODY, Fault.TEXT_REFUSED):
                raise
        finally:
            await self._save(table.id, progress)

    def token_came(self, channel: int) -> None:
        for number in self._awaiting_tokens.pop(channel, ()):
            self._updates.ask(number)

    async def _await_token(self, table: Table, progress: Progress) -> None:
        self._awaiting_tokens.setdefault(table.channel, set()).add(table.id)
        if table.status == "lobby":
            self._reach.shown(table)  # its message says when it closes
        elif not self._routes.tokens.expects_one(table.channel):
            with suppress(NotSaved, Refusal):
                await self._tables.change(
                    table.id, partial(seating.set_unreachable, unreachable=True)
                )
            if table.status != "playing":
                await self._show_in_place(table, progress)

    async def _show_in_place(self, table: Table, progress: Progress) -> None:
        """A showdown must wait for a new message, but the old one can say that play has stopped."""
        channel, message, *_ = progress.placement
        with suppress(Undelivered):
            progress.placement = await self._pings.withdraw(table, progress.placement)
            if message:
                screen = await self._screen(table, progress.placement)
                await self._routes.tokens.overwrite(channel, message, screen)

    async def _save(self, number: int, progress: Progress) -> None:
        if (placement := progress.placement) != progress.saved:
            with suppress(NotSaved):  # it is still in memory, so nothing is posted twice
                async with self._db.statement() as sql:
                    await placements.save(sql, number, placement)
                progress.saved = placement

    async def _bring_up_to_date(self, table: Table, progress: Progress) -> None:
        if progress.placement.channel != table.channel:
            await self._move(table, progress)
        await self._show(table, progress)
        self._reach.shown(table)
        progress.placement = await self._pings.withdraw(table, progress.placement)
        # Posting takes time, and only whoever is on turn now may be pinged.
        await self._ping(await self._tables.find(table.id) or table, progress)
        while progress.leftovers:
            await self._clear_away(table, *progress.leftovers[0])
            del progress.leftovers[0]
        progress.placement = progress.placement._replace(final=table.ended)

    async def _move(self, table: Table, progress: Progress) -> None:
        progress.placement = await self._pings.withdraw(table, progress.placement)
        await self._post(
            table, progress, progress.placement._replace(channel=table.channel, ping_step=-1)
        )

    async def _ping(self, table: Table, progress: Progress) -> None:
        self._updates.cancel(table.id)
        wait = progress.wait = self._pings.wait_for(table, progress.placement, progress.wait)
        if wait and (seconds := self._pings.due_in(table.id, wait)) <= 0:
            progress.placement = await self._pings.send(table, progress.placement, wait)
            await self._ping(table, progress)
        elif wait and table.deadline:
            self._by_channel[table.channel] = table.id
            self._updates.ask_in(seconds, table.id)

    async def _show(self, table: Table, progress: Progress) -> None:
        rounds = len(table.game.rounds) if isinstance(table, GameRecord) else 0
        for first in range(progress.placement.last, rounds, _SHOWDOWNS_A_MESSAGE):
            last = min(first + _SHOWDOWNS_A_MESSAGE, rounds)
            await self._post(table, progress, progress.placement._replace(first=first, last=last))
        if not progress.placement.message or progress.gone or self._dealt_buried(table, progress):
            await self._post(table, progress, progress.placement)
        placement = progress.placement
        if placement.message is None or progress.shows == outline(table):
            return
        try:
            progress.shows, screen = None, await self._screen(table, placement)
            await self._routes.of(table).edit(placement.channel, placement.message, screen)
            progress.shows, progress.refusals = outline(table), 0
        except Undelivered as failure:
            if failure.fault not in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED, Fault.BAD_BODY):
                raise
            await self._post(table, progress, placement)

    def _dealt_buried(self, table: Table, progress: Progress) -> bool:
        shows, message = progress.shows, progress.placement.message or 0
        just_dealt = isinstance(table, GameRecord) and shows is not None and shows[0] == "lobby"
        return just_dealt and self._chat.buries(table.channel, message)

    async def _post(self, table: Table, progress: Progress, new: Placement) -> None:
        old, retrying, progress.unsure = progress.placement, progress.unsure, True
        screen, once = await self._screen(table, new), (table.id, old.message)
        message = await self._routes.of(table).post(new.channel, screen, once)
        if old.message and not progress.gone:
            progress.leftovers.append((old, new.last > old.last))
        progress.placement = new._replace(message=message)
        progress.shows = None if retrying else outline(table)
        progress.gone, progress.unsure, progress.refusals = False, False, 0
        if self._routes.tokens.owns(message):  # it had no nonce to stop a repeat after a crash
            await self._save(table.id, progress)

    async def _clear_away(self, table: Table, old: Placement, keep: bool) -> None:
        assert old.message is not None
        route = self._routes.of(table)
        if keep:
            await route.retire(old.channel, old.message, _with_nameless(left_behind, table, old))
        else:
            await route.delete(old.channel, old.message)

    async def _screen(self, table: Table, placement: Placement) -> Screen:
        if not (table.terms.tokens and table.status == "over"):
            return _with_nameless(public_table, table, placement)
        tally = await chats.tally(self._db.reader, table.channel)
        return _with_nameless(partial(public_table, tally=tally), table, placement, public_table)


Build = Callable[[Visible, slice, Words], Screen]


def _with_nameless(
    build: Build, table: Table, placement: Placement, instead: Build | None = None
) -> Screen:
    view, rest = visible(table), (placement.showdowns, public_words(table))
    return [*build(view, *rest), Nameless(lambda: (instead or build)(nameless(view), *rest))]
