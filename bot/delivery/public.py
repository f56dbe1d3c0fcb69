"""Keeping a table's messages in its channel true to the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.delivery.chat import Chat
from bot.delivery.courier import Courier
from bot.delivery.errands import Errands
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.pings import Pings
from bot.delivery.reply import Reply
from bot.ops.timers import Timers
from bot.screens.parts import Picture, Screen
from bot.screens.table import left_behind, outline, public_table
from bot.tables import seating
from bot.tables.keeper import Keeper
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data.database import NotSaved
from data.table import Post, Table

_SHOWDOWNS_A_MESSAGE = 4


@dataclass(slots=True)
class Spot:
    """What is known of one table's place in its channel."""

    guild: int
    post: Post
    shows: tuple[object, ...] | None = None
    gone: bool = False
    """The message must be posted again."""
    unsure: bool = False
    """A post that failed, or met a crash, may have arrived, and would stand in for the next."""
    answering: bool = False
    barred: bool = False
    refusals: int = 0
    """Attempts in a row that failed for want of a permission."""
    leftovers: list[tuple[Post, bool]] = field(default_factory=list)
    """Earlier messages that still have buttons, and whether each is worth keeping."""


class PublicTables:
    def __init__(
        self, keeper: Keeper, courier: Courier, pings: Pings, chat: Chat, timers: Timers
    ) -> None:
        self._keeper, self._courier, self._pings, self._chat = keeper, courier, pings, chat
        self._spots: dict[int, Spot] = {}
        self._errands = Errands(timers, "table message", self._update)
        keeper.watchers.append(self.follow)

    def follow(self, table: Table) -> None:
        if table.public and (not table.ended or table.id in self._spots):
            self.catch_up(table)

    def catch_up(self, table: Table) -> None:
        self._spot(table)
        self._errands.ask(table.id)

    async def announce(self, reply: Reply, table: Table) -> bool:
        """Post a new lobby as the answer to a tap. If that fails it is posted the usual way."""
        spot = self._spot(table)
        spot.answering = True
        try:
            sent = await reply.public(public_table(table, spot.post, words_in(table.language)))
            if sent:
                spot.post, spot.shows = Post(sent.message), outline(table)
            return sent is not None
        finally:
            spot.answering = False
            self._errands.ask(table.id)

    def permitted(self, table: Table, allowed: bool) -> bool:
        """Take a tap's word on our permissions. False if Discord keeps refusing all the same."""
        spot = self._spots.get(table.id)
        if spot is None:
            if table.ended and not table.post.final:
                self.catch_up(table)
            return True
        was_barred, spot.barred = spot.barred, not allowed
        if was_barred and allowed:
            self._errands.ask(table.id)
        return spot.refusals < 2

    def permissions_changed(self, guild: int) -> None:
        for number, spot in self._spots.items():
            if spot.barred and spot.guild == guild:
                spot.barred = False
                self._errands.ask(number)

    def deleted(self, table: Table, messages: set[int]) -> None:
        if self._spot(table).post.message in messages:
            self._spot(table).gone = True
        self._errands.ask(table.id)

    def _spot(self, table: Table) -> Spot:
        if table.id not in self._spots:
            self._spots[table.id] = Spot(table.guild, table.post, unsure=table.game is not None)
            self._chat.watch(table.channel)
        return self._spots[table.id]

    async def _update(self, number: int) -> None:
        table, spot = await self._keeper.find(number), self._spots.get(number)
        if spot is None or spot.answering:
            return
        if table and not spot.barred and table.closing != "channel":
            try:
                await self._bring_up_to_date(table, spot)
            except Undelivered as failure:
                if failure.fault is Fault.FORBIDDEN:
                    spot.barred, spot.refusals = True, spot.refusals + 1
                elif failure.fault is Fault.PLACE_GONE:
                    await self._save(number, partial(seating.close, why="channel"))
                elif failure.fault is not Fault.BAD_BODY:
                    raise
            finally:
                if spot.post != table.post:
                    await self._save(number, lambda current: replace(current, post=spot.post))
        if table is None or table.closing == "channel" or (table.ended and not spot.barred):
            self._pings.forget(number)
            del self._spots[number]

    async def _save(self, number: int, edit: Callable[[Table], Table]) -> None:
        # With a full disk the spot still knows, so nothing is posted twice.
        with suppress(NotSaved, Refusal):
            await self._keeper.change(number, edit)

    async def _bring_up_to_date(self, table: Table, spot: Spot) -> None:
        await self._show(table, spot)
        spot.post = await self._pings.withdraw(table, spot.post)
        # Posting takes time, and only whoever is on turn now may be pinged.
        current = await self._keeper.find(table.id) or table
        spot.post = await self._pings.send_if_due(current, spot.post, self.follow)
        while spot.leftovers:
            await self._clear_away(table, *spot.leftovers[0])
            del spot.leftovers[0]
        spot.post = spot.post._replace(final=table.ended)

    async def _show(self, table: Table, spot: Spot) -> None:
        post, words = spot.post, words_in(table.language)
        rounds = len(table.game.rounds) if table.game else 0
        for first in range(post.last, rounds, _SHOWDOWNS_A_MESSAGE):
            last = min(first + _SHOWDOWNS_A_MESSAGE, rounds)
            await self._post(table, spot, post._replace(first=first, last=last))
        if spot.post.message is None or spot.gone or self._dealt_out_of_sight(table, spot):
            await self._post(table, spot, spot.post)
        if spot.post.message is None or spot.shows == outline(table):
            return
        try:
            spot.shows = None
            screen = public_table(table, spot.post, words)
            await self._courier.edit(table.channel, spot.post.message, screen)
            spot.shows, spot.refusals = outline(table), 0
        except Undelivered as failure:
            if failure.fault not in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED, Fault.BAD_BODY):
                raise
            await self._post(table, spot, spot.post)

    def _dealt_out_of_sight(self, table: Table, spot: Spot) -> bool:
        just_dealt = table.game is not None and spot.shows is not None and spot.shows[0] == "lobby"
        return just_dealt and self._chat.buries(table.channel, spot.post.message or 0)

    async def _post(self, table: Table, spot: Spot, post: Post) -> None:
        old, retrying, spot.unsure = spot.post, spot.unsure, True
        screen = public_table(table, post, words_in(table.language))
        message = await self._courier.post(table.channel, screen, (table.id, old.message))
        if old.message and not spot.gone:
            spot.leftovers.append((old, post.last > old.last))
        spot.post, spot.shows = post._replace(message=message), None if retrying else outline(table)
        spot.gone, spot.unsure, spot.refusals = False, False, 0

    async def _clear_away(self, table: Table, post: Post, keep: bool) -> None:
        assert post.message is not None
        if not keep:
            await self._courier.delete(table.channel, post.message)
            return
        screen = left_behind(table, post, words_in(table.language))
        bare: Screen = [part for part in screen if not isinstance(part, Picture)]
        for attempt in screen, bare:
            try:
                await self._courier.edit(table.channel, post.message, attempt)
                return
            except Undelivered as failure:
                if failure.fault in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED):
                    return
                if failure.fault is not Fault.BAD_BODY:
                    raise
