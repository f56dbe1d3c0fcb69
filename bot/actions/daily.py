"""Playing the daily challenge, and practising a day."""

from dataclasses import dataclass

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.club.calendar import Calendar
from bot.club.servers import Servers
from bot.screens.controls import Focus
from bot.screens.parts import countdown
from bot.tables.opening import Opening


@dataclass(frozen=True)
class Dailies:
    opening: Opening
    servers: Servers
    answers: Answers
    calendar: Calendar

    async def play(self, request: Request) -> None:
        await request.allowed_here(self.servers, podium_too=True)
        table, _ = await self.opening.ranked(request.caller)
        day, note = table.terms.day, ""
        if day and day < self.calendar.today():
            note = request.words("daily-yesterdays", when=countdown(self.calendar.closes(day)))
        await self.answers.panel(request, table, Focus(note=note), fresh=True)

    async def practise(self, request: Request, day: int) -> None:
        await request.allowed_here(self.servers, podium_too=True)
        table, _ = await self.opening.practice(request.caller, day)
        await self.answers.panel(request, table, fresh=True)
