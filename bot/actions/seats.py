"""Joining, starting, leaving and closing a table."""

from dataclasses import dataclass
from functools import partial

from bot.actions.answers import Answers
from bot.actions.finder import GameFinder
from bot.actions.request import Request
from bot.club.calendar import Calendar
from bot.club.verdicts import is_ranked, leaving_loses
from bot.delivery.open_panels import OpenPanels
from bot.screens.house_rules import lobby_editor
from bot.screens.parts import countdown, lines
from bot.screens.table import confirmation
from bot.tables import lobby, seating
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.words.refusal import Refusal
from data.record import GameRecord
from engine import Rules


@dataclass(frozen=True)
class Seats:
    tables: TableStore
    finder: GameFinder
    answers: Answers
    panels: OpenPanels
    calendar: Calendar

    async def join(self, request: Request, number: int) -> None:
        table = await self.tables.change(number, partial(lobby.join, caller=request.caller))
        await self.answers.panel(request, table, fresh=True)

    async def start(self, request: Request, number: int) -> None:
        await self.answers.change(request, number, lobby.start)

    async def offer_rules(self, request: Request, number: int) -> None:
        table = lobby.hosted_by(await self.tables.get(number), request.user)
        await request.reply.private(lobby_editor(table, request.words))

    async def set_rules(self, request: Request, number: int, rules: Rules) -> None:
        table = await self.tables.change(number, lambda t: lobby.set_rules(t, request.user, rules))
        await request.reply.in_place(lobby_editor(visible(table), request.words))

    async def tap_leave(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        seat = seating.seat_at(table, request.user)
        if isinstance(table, GameRecord) and not table.ended:
            question = "ask-leave" if leaving_loses(table, seat) else "ask-leave-free"
            await _ask(request, number, "leave", request.words(question))
        else:
            await self.leave(request, number)

    async def leave(self, request: Request, number: int) -> None:
        table = await self.tables.change(number, partial(seating.leave, user=request.user))
        what: str = table.kind
        if not isinstance(table, GameRecord):
            what = "lobby"
        elif table.kind == "solo" and not is_ranked(table):
            what = "unranked"
        elif table.public and not leaving_loses(table, table.seat_once_of(request.user)):
            what = "free"
        await request.reply.in_place([request.words(f"left-{what}")])

    async def typed_leave(self, request: Request) -> None:
        table = await self.finder.to_play(request.caller)
        if table.kind == "solo" and (question := await self._doubt(request)):
            await _ask(request, table.id, "leave", question)
            return
        if table.kind != "daily" or not table.terms.day:
            await self.leave(request, table.id)
            return
        panel = self.panels.release(table.id, request.user)
        await request.say("left-daily", when=countdown(self.calendar.closes(table.terms.day)))
        if panel:
            await panel.delete()

    async def _doubt(self, request: Request) -> str:
        """A question, if `/leave` may be meant for a table: giving up cannot be undone."""
        tables, channel = self.tables, request.caller.channel
        if elsewhere := await self.tables.unfinished(request.user, "table"):
            return request.words("ask-leave-solo", channel=f"<#{elsewhere.channel}>")
        if await tables.in_channel(channel) or await tables.just_ended_in(channel):
            return request.words("ask-leave-unseated")
        return ""

    async def tap_close(self, request: Request, number: int) -> None:
        _need_moderator(request)
        table = await self.tables.get(number)
        playing = isinstance(table, GameRecord) and table.seat_of(request.user) is not None
        warning = request.words("close-is-leaving") if playing else ""
        await _ask(request, number, "close", lines(request.words("ask-close"), warning))

    async def close(self, request: Request, number: int) -> None:
        _need_moderator(request)
        await self.tables.change(number, partial(seating.close_by, user=request.user))
        await request.reply.in_place([request.words("you-closed")])

    async def cancel(self, request: Request) -> None:
        await request.reply.in_place([request.words("cancelled")])


async def _ask(request: Request, number: int, verb: str, question: str) -> None:
    await request.reply.private(confirmation(number, verb, question, request.words))


def _need_moderator(request: Request) -> None:
    if not request.interaction.permissions.manage_messages:
        raise Refusal("moderators-only")
