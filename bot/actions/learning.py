"""Learning the game: the rules, hints and reviews."""

from dataclasses import dataclass, replace

from bot.actions.answers import Answers
from bot.actions.finder import GameFinder
from bot.actions.request import Request, words_of
from bot.club.people import People
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.club.verdicts import is_ranked
from bot.screens.coach import advice_text
from bot.screens.coach import review as review_screen
from bot.screens.controls import Focus
from bot.screens.rules import AUTOMATIC, how_to_play
from bot.tables import turns
from bot.tables.seating import seat_at
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.tournaments.stages import stage_terms
from bot.tournaments.store import TournamentStore
from bot.words.catalogue import nearest
from bot.words.refusal import Refusal
from data.record import GameRecord, Table
from data.table import FULL_TABLE, Terms
from engine import Rules
from engine.coach import advise


@dataclass(frozen=True)
class Learning:
    tables: TableStore
    finder: GameFinder
    people: People
    servers: Servers
    answers: Answers
    tournaments: TournamentStore
    reviews: Reviews

    async def typed_rules(self, request: Request) -> None:
        """The rules of their own game, else of the table here, else of this server."""
        table = await self.finder.watching(request.caller)
        tournament = None if table else await self.tournaments.in_channel(request.caller.channel)
        await self._show(request, stage_terms(tournament) if tournament else _terms(table))

    async def tournament_rules(self, request: Request, number: int) -> None:
        await self._show(request, stage_terms(await self.tournaments.get(number)))

    async def table_rules(self, request: Request, number: int) -> None:
        table = await self.tables.find(number)
        await self._show(request, _terms(table))

    async def choose_language(self, request: Request, rules: Rules, choice: str) -> None:
        await self.choose_language_at(request, rules, FULL_TABLE, choice)

    async def choose_language_at(
        self, request: Request, rules: Rules, seats: int, choice: str
    ) -> None:
        language = None if choice == AUTOMATIC else nearest(choice)
        await self.people.choose(request.user, language=language)
        words = words_of(request.interaction, language)
        await request.reply.in_place(how_to_play(rules, seats, language, words))

    async def hint(self, request: Request, number: int, step: int) -> None:
        """The first hint gives up the win, so it asks."""
        async with self.answers.refusing_on_panel(request, number):
            table = turns.on_turn(await self.tables.get(number), request.user, step)
            if table.kind == "solo" and is_ranked(table) and not table.hinted:
                await self.answers.panel(
                    request, table, Focus(request.words("ask-hint"), hinting=True)
                )
            else:
                await self.sure_hint(request, number, step)

    async def sure_hint(self, request: Request, number: int, step: int) -> None:
        user, words = request.user, request.words
        async with self.answers.refusing_on_panel(request, number):
            marked = await self.tables.change(number, lambda t: turns.use_hint(t, user, step))
            table = turns.on_turn(marked, user)
            advice = advice_text(view_of(table), advise(table.game.view(table.game.turn)), words)
            await self.answers.panel(request, table, Focus(words("hint", advice=advice)))

    async def review(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        if table.seat_of(request.user) is None:
            raise Refusal("review-not-yours")
        if not isinstance(table, GameRecord) or table.status != "over":
            raise Refusal("review-later")
        review = await self.reviews.review(table, seat_at(table, request.user))
        if review is None:
            raise Refusal("review-no-moves")
        await request.reply.private(review_screen(view_of(table), review, request.words))

    async def _show(self, request: Request, terms: Terms | None) -> None:
        rules = terms.rules if terms else (await request.settings(self.servers)).rules
        seats = terms.size if terms else FULL_TABLE
        language = await self.people.language(request.user)
        await request.reply.private(how_to_play(rules, seats, language, request.words))


def _terms(table: Table | None) -> Terms | None:
    return replace(table.terms, size=table.size) if table else None
