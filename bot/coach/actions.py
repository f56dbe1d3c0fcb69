"""Giving a hint, and reviewing a game."""

from dataclasses import dataclass

from bot.club.reviews import Reviews
from bot.coach import screens
from bot.live.request import Request
from bot.tables import buttons, turns
from bot.tables.actions.answers import Answers
from bot.tables.screens.controls import Focus
from bot.tables.seating import seat_at
from bot.tables.store import TableStore
from bot.tables.verdicts import is_ranked
from bot.tables.viewing import view_of
from bot.words.refusal import Refusal
from data.model.game import GameRecord
from engine.coach import advise


@dataclass(frozen=True)
class Coaching:
    tables: TableStore
    answers: Answers
    reviews: Reviews

    @buttons.HINT.action
    async def hint(self, request: Request, number: int, step: int) -> None:
        """The first hint gives up the win, so it asks."""
        async with self.answers.refusing_on_panel(request, number):
            table = turns.on_turn(await self.tables.get(number), request.user, step)
            if table.kind == "solo" and is_ranked(table) and not table.hinted:
                question = Focus(request.words("ask-hint"), hinting=True)
                await self.answers.panel(request, table, question)
            else:
                await self.sure_hint(request, number, step)

    @buttons.HINT_SURE.action
    async def sure_hint(self, request: Request, number: int, step: int) -> None:
        user, words = request.user, request.words
        async with self.answers.refusing_on_panel(request, number):
            marked = await self.tables.change(number, lambda t: turns.use_hint(t, user, step))
            table = turns.on_turn(marked, user)
            advice = advise(table.game.view(table.game.turn))
            hint = words("hint", advice=screens.advice_text(view_of(table), advice, words))
            await self.answers.panel(request, table, Focus(hint))

    @buttons.REVIEW.action
    async def review(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        if table.seat_of(request.user) is None:
            raise Refusal("review-not-yours")
        if not isinstance(table, GameRecord) or table.status != "over":
            raise Refusal("review-later")
        review = await self.reviews.review(table, seat_at(table, request.user))
        if review is None:
            raise Refusal("review-no-moves")
        await request.reply.private(screens.review(view_of(table), review, request.words))
