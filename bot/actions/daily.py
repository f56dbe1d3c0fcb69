"""Playing the daily challenge, and practising a day."""

from dataclasses import dataclass

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.club.calendar import Calendar, day_number, day_of
from bot.club.servers import Servers
from bot.screens.controls import Focus
from bot.screens.daily import practice_question
from bot.screens.parts import countdown
from bot.tables.opening import Opening
from bot.words.refusal import Refusal


@dataclass(frozen=True)
class Dailies:
    opening: Opening
    servers: Servers
    answers: Answers
    calendar: Calendar

    async def play(self, request: Request, number: int | None = None) -> None:
        zone = (await request.allowed_here(self.servers, podium_too=True)).zone
        calendar = self.calendar.in_zone(zone)
        if number is not None:
            await self._ask_to_practise(request, number, calendar.today())
            return
        table, _ = await self.opening.ranked(request.caller, zone)
        day, note = table.terms.day, ""
        if day and day < calendar.today():
            closes = self.calendar.in_zone(table.terms.zone).closes(day)
            note = request.words("daily-yesterdays", when=countdown(closes))
        await self.answers.panel(request, table, Focus(note=note), fresh=True)

    async def practise_again(self, request: Request, day: int) -> None:
        """From a finished game's button, which may be somebody else's or today's."""
        if await self.opening.practice_spends(request.user, day):
            raise Refusal("practice-later")
        await self._practise(request, day, fresh=True)

    async def practise(self, request: Request, number: int) -> None:
        await self._practise(request, day_of(number), fresh=False)

    async def _ask_to_practise(self, request: Request, number: int, today: int) -> None:
        if not 1 <= number < day_number(today):
            raise Refusal("not-a-past-day", last=str(day_number(today) - 1))
        if await self.opening.practice_spends(request.user, day_of(number)):
            await request.reply.private(practice_question(number, request.words))
        else:
            await self.practise(request, number)

    async def _practise(self, request: Request, day: int, *, fresh: bool) -> None:
        zone = (await request.allowed_here(self.servers, podium_too=True)).zone
        table, _ = await self.opening.practice(
            request.caller, day, self.calendar.in_zone(zone).today()
        )
        await self.answers.panel(request, table, fresh=fresh)
