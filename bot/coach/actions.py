"""Giving a hint, and reviewing a game."""

from dataclasses import dataclass

from bot.club.reviews import Reviews
from bot.coach import lessons, screens
from bot.live.request import Request
from bot.tables import buttons, turns
from bot.tables.actions.answers import Answers
from bot.tables.screens.controls import Focus
from bot.tables.store import TableStore
from bot.tables.verdicts import is_ranked
from bot.tables.view import TableView
from bot.tables.viewing import view_of
from bot.words.refusal import Refusal
from data.model.game import GameRecord
from engine.coach import Moment, Review, advise, judge


@dataclass(frozen=True)
class Coaching:
    tables: TableStore
    answers: Answers
    reviews: Reviews

    @buttons.HINT.action
    async def hint(self, request: Request, number: int, step: int) -> None:
        """The first hint gives up the win, or marks the result, so it asks."""
        async with self.answers.refusing_on_panel(request, number):
            table = turns.on_turn(await self.tables.get(number), request.user, step)
            marked = table.kind == "challenge"
            if (marked or (table.kind == "solo" and is_ranked(table))) and not table.hinted:
                question = Focus(
                    request.words("ask-hint-marked" if marked else "ask-hint"), hinting=True
                )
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
        table, review = await self._review(request, number)
        await request.reply.private(lessons.page(table, review, 0, request.words))

    @lessons.PAGE.action
    async def turn_page(self, request: Request, number: int, page: int) -> None:
        table, review = await self._review(request, number)
        await request.reply.in_place(lessons.page(table, review, page, request.words))

    @lessons.ANSWER.action
    async def show_answer(self, request: Request, number: int, step: int) -> None:
        table, review = await self._review(request, number)
        await request.reply.in_place(
            lessons.answer(table, review, _slip(review, step), request.words)
        )

    @buttons.TRY.action
    async def try_again(self, request: Request, number: int, step: int, choice: str) -> None:
        """It changes nothing that is stored."""
        (table, review), words = await self._review(request, number), request.words
        slip = _slip(review, step)
        if move := next((each for each in slip.view.moves if str(each) == choice), None):
            screen = lessons.tried(table, review, slip, move, judge(slip.view, move), words)
        else:
            screen = lessons.retry(table, slip, choice == "cut", words)
        await request.reply.in_place(screen)

    async def _review(self, request: Request, number: int) -> tuple[TableView, Review]:
        if not isinstance(table := await self.tables.get(number), GameRecord):
            raise Refusal("review-later")
        review = await self.reviews.review(table, request.user)
        return view_of(table), review


def _slip(review: Review, step: int) -> Moment:
    if slip := next((each for each in review.slips if each.step == step), None):
        return slip
    raise Refusal("unknown-button")
