"""Taking a seat, coming back to it, leaving it, and closing a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.actions.answers import Answers
from bot.actions.finder import BetweenGames, GameFinder
from bot.actions.request import Request
from bot.actions.starting import thread_hint
from bot.actions.tournaments import Tournaments
from bot.club.calendar import Calendar
from bot.club.verdicts import is_ranked, leaving_loses
from bot.delivery.open_panels import OpenPanels
from bot.delivery.threads import Threads
from bot.screens.controls import Focus
from bot.screens.ids import action
from bot.screens.parts import countdown, lines
from bot.screens.table import confirmation
from bot.tables import latecomers, seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.record import GameRecord, Table


@dataclass(frozen=True)
class Seats:
    tables: TableStore
    finder: GameFinder
    answers: Answers
    panels: OpenPanels
    threads: Threads
    tournaments: Tournaments
    calendar: Calendar

    async def take(self, request: Request, number: int) -> None:
        edit = partial(latecomers.ask_for_seat, caller=request.caller)
        await self.answers.panel(request, await self.tables.change(number, edit), fresh=True)

    async def come_back(self, request: Request, number: int) -> None:
        """A paused table that has lost its channel to another goes on in a thread."""
        if tournament := (await self.tables.get(number)).terms.tournament:
            await self.tournaments.come_back(request, tournament)
            return
        try:
            await self.answers.change(request, number, seating.come_back)
        except Refusal as refusal:
            if refusal.key != "channel-taken":
                raise
            paused = await self.tables.get(number)
            if not (thread := await self.threads.open(paused, request.interaction)):
                hint = thread_hint(self.threads, paused.channel, request)
                await request.reply.private([lines(refusal.worded(request.words), hint)])
                return
            table = await self.tables.change(
                number, lambda t: seating.come_back(seating.move_to_thread(t, thread), request.user)
            )
            note = request.words("moved", channel=f"<#{table.channel}>")
            await self.answers.panel(request, table, Focus(note))

    async def tap_leave(self, request: Request, number: int) -> None:
        """Leave a lobby at once; a game only after a question."""
        if tournament := (await self.tables.get(number)).terms.tournament:
            await self.tournaments.tap_leave(request, tournament)
            return
        await self._leave(request, number, unless=lambda table, seat: True)

    async def leave_if_free(self, request: Request, number: int) -> None:
        await self._leave(request, number, unless=leaving_loses)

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
            panel = self.panels.release(number, request.user)
            await request.reply.in_place([words("left-lobby")])
            if panel and panel.message != request.reply.private_source:
                await panel.delete()
            return
        loses = leaving_loses(table, seat)
        if table.seat_of(request.user) is not None:
            verb, question = (
                ("leave-sure", "ask-leave") if loses else ("leave-free", "ask-leave-free")
            )
            await _ask(request, action(verb, number), "leave", words(question))
            return
        free = {"solo": "unranked", "table": "free"}.get(table.kind, table.kind)
        await request.reply.in_place([words(f"left-{table.kind if loses else free}")])

    async def typed_leave(self, request: Request) -> None:
        async with self.answers.asking_which(request, "leave"):
            try:
                await self._typed_leave(request, *await self.finder.to_leave(request.caller))
            except BetweenGames as waiting:
                await self.tournaments.leave(request, waiting.tournament)

    async def _typed_leave(self, request: Request, table: Table, looking: bool) -> None:
        if table.kind == "solo" and (question := await self._doubt(request, looking)):
            loses = isinstance(table, GameRecord) and is_ranked(table)
            question = lines(question, request.words("leave-loses") if loses else "")
            await _ask(request, action("leave-sure", table.id), "leave", question)
        elif table.terms.tournament:
            leave = self.tournaments.leave if looking else self.tournaments.tap_leave
            await leave(request, table.terms.tournament)
        elif table.kind == "daily" and table.terms.day:
            panel = self.panels.release(table.id, request.user)
            await request.say(
                "left-daily",
                when=countdown(self.calendar.in_zone(table.terms.zone).closes(table.terms.day)),
            )
            if panel:
                await panel.delete()
        else:
            await (self.leave if looking or not table.shared else self.tap_leave)(request, table.id)

    async def _doubt(self, request: Request, looking: bool) -> str:
        """A question, if `/leave` may be meant for another game: giving up cannot be undone."""
        tables, channel = self.tables, request.caller.channel
        if elsewhere := await tables.unfinished(request.user, "table"):
            return request.words("ask-leave-solo", channel=f"<#{elsewhere.channel}>")
        if not looking or await tables.in_channel(channel) or await tables.just_ended_in(channel):
            return request.words("ask-leave-unseated")
        return ""

    async def tap_close(self, request: Request, number: int) -> None:
        table = await self._moderated(request, number)
        playing = _plays_at(table, request.user)
        question = lines(request.words("ask-close"), request.words("close-is-leaving") * playing)
        await _ask(
            request, action("close-leaving" if playing else "close-sure", number), "close", question
        )

    async def close(self, request: Request, number: int) -> None:
        """Asks again if the moderator has been dealt in since the question."""
        playing = _plays_at(await self._moderated(request, number), request.user)
        await (self.tap_close if playing else self.close_and_leave)(request, number)

    async def close_and_leave(self, request: Request, number: int) -> None:
        await self._moderated(request, number)
        await self.tables.change(number, partial(seating.close_by, user=request.user))
        await request.reply.in_place([request.words("you-closed")])

    async def _moderated(self, request: Request, number: int) -> Table:
        if not request.interaction.permissions.manage_messages:
            raise Refusal("moderators-only")
        request.need_place_of(table := await self.tables.get(number))
        return table

    async def cancel(self, request: Request) -> None:
        await request.reply.in_place([request.words("cancelled")])


async def _ask(request: Request, sure: str, verb: str, question: str) -> None:
    await request.reply.private(confirmation(sure, verb, question, request.words))


def _plays_at(table: Table, user: int) -> bool:
    return isinstance(table, GameRecord) and table.seat_of(user) is not None
