"""What a person's panel at a table shows."""

from dataclasses import dataclass
from functools import partial

from bot.club.reviews import Reviews
from bot.live.fair_timer import FairTimer
from bot.live.messages import LiveMessages
from bot.live.panels import Face, Panels
from bot.live.request import Caller, Request
from bot.tables.occasions import key_of
from bot.tables.screens.controls import PLAIN, Focus
from bot.tables.screens.panel import panel
from bot.tables.screens.watching import watching
from bot.tables.store import TableStore
from bot.tables.viewing import showdown_waits, view_of, visible
from bot.transport.parts import Screen
from bot.words.catalogue import Words
from data.model.game import GameRecord, Table
from data.model.table import Lobby


@dataclass(frozen=True)
class TablePanels:
    tables: TableStore
    panels: Panels
    messages: LiveMessages
    clocks: FairTimer[Table]
    reviews: Reviews

    def follow(self, table: Table) -> None:
        if table.shared or table.ended:  # or its one player's tap is being answered
            self.panels.follow(key_of(table))

    async def answer(self, request: Request, table: Table, focus: Focus, *, fresh: bool) -> None:
        caller, words, usual = request.caller, request.words, Focus(first=focus.first)

        async def now() -> Face:
            face = await self._face(table, caller, words, usual)
            message = self.tables.occasions[table.kind].message_of(table)
            post = await self.messages.post_of(message) if message else None
            return face._replace(
                answer=await self._screen(table, caller, words, focus) if focus != usual else None,
                below=post.message or 0 if post and post.channel == caller.channel else 0,
            )

        watching = table.seat_of(caller.user) is None
        draw = partial(self.draw, table.id, caller, words, usual, watching)
        await self.panels.answer(request, key_of(table), draw, now, fresh=fresh)

    async def draw(
        self,
        number: int,
        caller: Caller,
        words: Words,
        focus: Focus = PLAIN,
        watching: bool = False,
    ) -> Face:
        table = await self.tables.find(number)
        if table and (watching or table.seat_of(caller.user) is not None):
            return await self._face(table, caller, words, focus)
        if not (table and caller.user in table.barred):
            return Face([])
        return Face(
            [words("tournament-removed" if table.tournament else "you-were-removed")],
            not table.tournament,
        )

    async def _face(self, table: Table, caller: Caller, words: Words, focus: Focus) -> Face:
        seat, last_word = table.seat_of(caller.user), None
        if isinstance(table, Lobby) and not table.ended:  # a lobby can outlast its panels' tokens
            last_word = await self._screen(table, caller, words, Focus(last_word=True))
        on_turn = seat == (table.game.turn if isinstance(table, GameRecord) else 0)
        return Face(
            await self._screen(table, caller, words, focus),
            table.ended and not self.tables.occasions[table.kind].keeps_panels,
            last_word=last_word,
            is_latest=partial(self.tables.is_latest, table),
            shown=lambda: self.clocks.shown(table) if on_turn else None,
        )

    async def _screen(self, table: Table, caller: Caller, words: Words, focus: Focus) -> Screen:
        if (seat := table.seat_of(caller.user)) is None:
            assert isinstance(table, GameRecord)
            return watching(view_of(table), caller.user, focus.note, words)
        view = visible(table, seat)
        if (
            isinstance(table, GameRecord)
            and table.status == "over"
            and not showdown_waits(table, seat)
        ):
            accuracy = await self.reviews.accuracy(table, caller.user, asked=False)
            focus = focus._replace(accuracy=accuracy)
        added = await self.tables.occasions[table.kind].additions(table, caller, words)
        return [*panel(view, seat, focus, words, added), *focus.below]
