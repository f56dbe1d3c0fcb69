"""Taking a seat, coming back to it, leaving it, and closing a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.live.buttons import Verb
from bot.live.panels import Panels
from bot.live.request import Request
from bot.tables import buttons, latecomers, seating
from bot.tables.actions.answers import Answers
from bot.tables.actions.finder import BetweenGames, GameFinder
from bot.tables.delivery.threads import Threads
from bot.tables.evenings import Evenings
from bot.tables.occasions import key_of
from bot.tables.screens.controls import Focus
from bot.tables.screens.table import confirmation
from bot.tables.seating import leaving_loses
from bot.tables.store import TableStore
from bot.tables.verdicts import is_ranked
from bot.transport.parts import lines
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table


@dataclass(frozen=True)
class Seats:
    tables: TableStore
    finder: GameFinder
    answers: Answers
    panels: Panels
    threads: Threads
    evenings: Evenings

    @buttons.SEAT.action
    async def take(self, request: Request, number: int) -> None:
        wins = await self.evenings.admit(await self.tables.get(number), request.user)
        edit = partial(latecomers.ask_for_seat, caller=request.caller, wins=wins)
        await self.answers.panel(request, await self.tables.change(number, edit), fresh=True)

    @buttons.BACK.action
    async def come_back(self, request: Request, number: int) -> None:
        """A paused table that has lost its channel to another goes on in a thread."""
        paused = await self.tables.get(number)
        if await self.tables.occasions[paused.kind].takes_back(request, paused):
            return
        try:
            await self.answers.change(request, number, seating.come_back)
        except Refusal as refusal:
            if refusal.key != "channel-taken":
                raise
            if not (thread := await self.threads.open(paused, request.interaction)):
                hint = self.threads.hint(paused.channel, request)
                await request.reply.private([lines(refusal.worded(request.words), hint)])
                return
            table = await self.tables.change(
                number, lambda t: seating.come_back(seating.move_to_thread(t, thread), request.user)
            )
            note = request.words("moved", channel=f"<#{table.channel}>")
            await self.answers.panel(request, table, Focus(note))

    @buttons.LEAVE.action
    async def tap_leave(self, request: Request, number: int) -> None:
        """Leave a lobby at once; a game only after a question."""
        table = await self.tables.get(number)
        if not await self.tables.occasions[table.kind].takes_leave(request, table, sure=False):
            await self._leave(request, number, unless=lambda table, seat: True)

    @buttons.LEAVE_FREE.action
    async def leave_if_free(self, request: Request, number: int) -> None:
        await self._leave(request, number, unless=leaving_loses)

    @buttons.LEAVE_SURE.action
    async def leave(self, request: Request, number: int) -> None:
        await self._leave(request, number, unless=lambda table, seat: False)

    async def _leave(
        self, request: Request, number: int, unless: Callable[[GameRecord, int], bool]
    ) -> None:
        seat: int | None = None

        def leave(table: Table) -> Table:
            nonlocal seat
            seat = table.seat_of(request.user)
            asks = isinstance(table, GameRecord) and seat is not None and unless(table, seat)
            return table if asks and not table.ended else seating.leave(table, request.user)

        table, words = await self.tables.change(number, leave), request.words
        if not isinstance(table, GameRecord) or seat is None:
            await self.panels.replace(request, key_of(table), [words("left-lobby")])
            return
        loses = leaving_loses(table, seat)
        if table.seat_of(request.user) is not None:
            sure = buttons.LEAVE_SURE if loses else buttons.LEAVE_FREE
            await _ask(request, sure, number, words("ask-leave" if loses else "ask-leave-free"))
            return
        free = {"solo": "unranked", "table": "free"}.get(table.kind, table.kind)
        await request.reply.in_place([words(f"left-{table.kind if loses else free}")])

    async def typed_leave(self, request: Request) -> None:
        async with self.answers.asking_which(request, buttons.LEAVE):
            try:
                await self._typed_leave(request, *await self.finder.to_leave(request.caller))
            except BetweenGames as waiting:
                await waiting.gathering.leave(request)

    async def _typed_leave(self, request: Request, table: Table, looking: bool) -> None:
        if table.kind == "solo" and (question := await self._doubt(request, looking)):
            loses = isinstance(table, GameRecord) and is_ranked(table)
            question = lines(question, request.words("leave-loses") if loses else "")
            await _ask(request, buttons.LEAVE_SURE, table.id, question)
        elif not await self.tables.occasions[table.kind].takes_leave(request, table, sure=looking):
            await (self.leave if looking or not table.shared else self.tap_leave)(request, table.id)

    async def _doubt(self, request: Request, looking: bool) -> str:
        """A question, if `/leave` may be meant for another game: giving up cannot be undone."""
        tables, channel = self.tables, request.caller.channel
        if elsewhere := await tables.unfinished(request.user, "table"):
            return request.words("ask-leave-solo", channel=f"<#{elsewhere.channel}>")
        if not looking or await tables.in_channel(channel) or await tables.just_ended_in(channel):
            return request.words("ask-leave-unseated")
        return ""

    @buttons.CLOSE.action
    async def tap_close(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        playing = _plays_at(table, request.user)
        question = lines(request.words("ask-close"), request.words("close-is-leaving") * playing)
        sure = buttons.CLOSE_LEAVING if playing else buttons.CLOSE_SURE
        await _ask(request, sure, number, question)

    @buttons.CLOSE_SURE.action
    async def close(self, request: Request, number: int) -> None:
        """Asks again if the moderator has been dealt in since the question."""
        playing = _plays_at(await self.tables.get(number), request.user)
        await (self.tap_close if playing else self.close_and_leave)(request, number)

    @buttons.CLOSE_LEAVING.action
    async def close_and_leave(self, request: Request, number: int) -> None:
        await self.tables.change(number, partial(seating.close_by, user=request.user))
        await request.reply.in_place([request.words("you-closed")])

    @buttons.CANCEL.action
    async def cancel(self, request: Request) -> None:
        await request.reply.in_place([request.words("cancelled")])


async def _ask(request: Request, sure: Verb[int], number: int, question: str) -> None:
    await request.reply.private(confirmation(question, sure(request.words, number), request.words))


def _plays_at(table: Table, user: int) -> bool:
    return isinstance(table, GameRecord) and table.seat_of(user) is not None
