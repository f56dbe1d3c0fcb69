"""The rules, and the choice of language under them."""

from dataclasses import dataclass, replace

from bot.club.people import People
from bot.club.servers import Servers
from bot.live.request import Request, words_of
from bot.tables import buttons
from bot.tables.actions.answers import Answers
from bot.tables.actions.finder import GameFinder
from bot.tables.screens.rules import AUTOMATIC, how_to_play
from bot.tables.store import TableStore
from bot.words.catalogue import nearest
from data.model.game import Table
from data.model.table import Terms
from engine import Rules


@dataclass(frozen=True)
class Explaining:
    tables: TableStore
    finder: GameFinder
    people: People
    servers: Servers
    answers: Answers

    async def typed_rules(self, request: Request) -> None:
        """The rules of their own game, else of what is played here, else of this server."""
        table = await self.finder.watching(request.caller)
        if not table and (gathering := await self.finder.gathering_in(request.caller.channel)):
            await self.answers.rules(request, gathering.terms)
        else:
            await self._show(request, table)

    @buttons.RULES.action
    async def table_rules(self, request: Request, number: int) -> None:
        await self._show(request, await self.tables.find(number))

    @buttons.LANGUAGE.action
    async def choose_language(
        self, request: Request, rules: Rules, seats: int, choice: str
    ) -> None:
        language = None if choice == AUTOMATIC else nearest(choice)
        await self.people.choose(request.user, language=language)
        words = words_of(request.interaction, language)
        await request.reply.in_place(how_to_play(rules, seats, language, words))

    async def _show(self, request: Request, table: Table | None) -> None:
        usual = Terms("table", (await self.servers.of(request)).rules)
        await self.answers.rules(request, replace(table.terms, size=table.size) if table else usual)
