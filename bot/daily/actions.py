"""Playing the daily challenge, practising a day, and sharing a result."""

from dataclasses import dataclass
from functools import partial

from bot.club.calendar import Calendar, day_number, day_of
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.daily import screens
from bot.daily.attempts import Attempts
from bot.daily.challenge import Daily, record_attempt
from bot.live.panels import Panels
from bot.live.request import Caller, Request
from bot.tables.actions.answers import Answers
from bot.tables.buttons import DAILY
from bot.tables.occasions import Occasion, key_of
from bot.tables.screens.controls import Additions, Focus
from bot.tables.screens.table import confirmation
from bot.tables.store import TableStore
from bot.tables.viewing import view_of, visible
from bot.transport.parts import countdown
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from data.database import Sql
from data.model.game import GameRecord, Table


@dataclass(frozen=True, eq=False)
class Dailies(Occasion):
    tables: TableStore
    daily: Daily
    attempts: Attempts
    servers: Servers
    answers: Answers
    panels: Panels
    reviews: Reviews

    @DAILY.action
    async def play(self, request: Request, number: int | None = None) -> None:
        calendar = await self._calendar(request)
        if number is not None:
            await self._ask_to_practise(request, number, calendar.today())
            return
        table, note = await self.attempts.ranked(request.caller, calendar), ""
        if (table.terms.day or 0) < calendar.today():
            note = request.words("daily-yesterdays", when=self._closes(table))
        await self.answers.panel(request, table, Focus(note=note), fresh=True)

    @screens.PRACTISE.action
    @screens.PRACTISE_INSTEAD.action
    async def practise(self, request: Request, number: int, instead_of: int = 0) -> None:
        await self._practise(request, day_of(number), instead_of, fresh=False)

    @screens.SHARE.action
    async def share(self, request: Request, number: int) -> None:
        request.need_company()
        table, caller = await self.tables.get(number), request.caller
        day, theirs = table.terms.day, table.seat_of(caller.user) is not None
        if not (day and theirs and isinstance(table, GameRecord) and table.status == "over"):
            raise Refusal("game-gone")
        words = await self.servers.words_to_share(request)
        standing = await self.daily.standing(day, table.game, caller)
        accuracy = await self.reviews.accuracy(table, caller.user)
        if not await self.daily.claim_share(caller, day):
            raise Refusal("already-shared")
        screen = screens.shared(view_of(table), standing, accuracy, caller, words)
        await request.share(screen, undo=partial(self.daily.release_share, caller, day))

    async def record(self, sql: Sql, table: GameRecord) -> None:
        await record_attempt(sql, table)

    async def additions(self, table: Table, caller: Caller, words: Words) -> Additions:
        view, day = visible(table), table.terms.day or 0
        if not (isinstance(table, GameRecord) and table.status == "over"):
            return screens.additions(view, None, words)
        if table.kind == "daily":
            return screens.additions(
                view, await self.daily.standing(day, table.game, caller), words
            )
        return screens.additions(
            view, await self.daily.practised(day, table.game, caller.user), words
        )

    async def play_again(self, request: Request, old: Table) -> None:
        """From a finished game's button, which may be somebody else's or today's."""
        if await self.attempts.practice_spends(request.user, day := old.terms.day or 0):
            raise Refusal("practice-later")
        await self._practise(request, day, 0, fresh=True)

    async def takes_leave(self, request: Request, table: Table, *, sure: bool) -> bool:
        """A ranked attempt is put away, never given up."""
        if ranked := table.kind == "daily":
            saved = request.words("left-daily", when=self._closes(table))
            await self.panels.replace(request, key_of(table), [saved])
        return ranked

    def _closes(self, table: Table) -> str:
        return countdown(self.servers.hosts_calendar.closing_of(table.terms))

    async def _calendar(self, request: Request) -> Calendar:
        return self.servers.hosts_calendar.of(await self.servers.allowing(request, home_too=True))

    async def _ask_to_practise(self, request: Request, number: int, today: int) -> None:
        if not 1 <= number < day_number(today):
            raise Refusal("not-a-past-day", last=str(day_number(today) - 1))
        if not await self.attempts.practice_spends(request.user, day_of(number)):
            await self.practise(request, number)
            return
        question = request.words("ask-practice", number=str(number))
        sure = screens.PRACTISE(request.words, number)
        await request.reply.private(confirmation(question, sure, request.words))

    async def _practise(self, request: Request, day: int, instead_of: int, *, fresh: bool) -> None:
        today, words = (await self._calendar(request)).today(), request.words
        table = await self.attempts.practice(request.caller, day, today, instead_of)
        if table.terms.day == day:
            await self.answers.panel(request, table, fresh=fresh)
            return
        question = words("ask-drop-practice", number=str(day_number(table.terms.day or 0)))
        sure = screens.PRACTISE_INSTEAD(words, day_number(day), table.id)
        await request.reply.private(confirmation(question, sure, words))
