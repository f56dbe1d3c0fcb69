"""Starting a solo game, and choosing the terms of the next."""

from dataclasses import dataclass, replace

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.club.people import People
from bot.club.servers import Servers
from bot.club.verdicts import may_be_swapped
from bot.delivery.open_panels import OpenPanels
from bot.screens.controls import Focus
from bot.screens.house_rules import form, with_answers
from bot.screens.ids import action
from bot.screens.terms import new_game
from bot.tables.opening import Opening
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.refusal import Refusal
from data.players import SoloChoices
from data.record import GameRecord
from data.table import FULL_TABLE, Terms
from engine import Rules


@dataclass(frozen=True)
class SoloGames:
    tables: TableStore
    opening: Opening
    servers: Servers
    people: People
    answers: Answers
    panels: OpenPanels

    async def start(
        self, request: Request, level: str | None = None, size: int | None = None
    ) -> None:
        """On what they ask for, else on what they chose last, else on the server's defaults."""
        defaults = await request.allowed_here(self.servers)
        last = (await self.people.preferences(request.user)).solo
        chosen = SoloChoices(last.rules, level or last.level, size or last.size)
        rules, seats = chosen.rules or defaults.rules, chosen.size or FULL_TABLE
        terms = Terms("solo", rules, chosen.level or defaults.level, seats)
        table, new = await self.opening.solo(request.caller, terms)
        if new:
            await self.people.choose(request.user, solo=chosen)
        elif level not in (None, table.terms.level) or size not in (None, table.size):
            await self.new_game(request, table.id, level or table.terms.level, size=size)
            return
        await self.answers.panel(request, table, _resumed(request, new), fresh=True)

    async def open(self, request: Request, terms: Terms) -> None:
        table, new = await self.opening.solo(request.caller, terms)
        await self.answers.panel(request, table, _resumed(request, new), fresh=True)

    async def easy_game(self, request: Request) -> None:
        """The game after the lesson. Its level is not remembered, as it counts for nothing."""
        await request.allowed_here(self.servers)
        await self.open(request, Terms("solo", Rules(), "easy"))

    async def new_game(
        self,
        request: Request,
        number: int,
        level: str,
        rules: Rules | None = None,
        size: int | None = None,
    ) -> None:
        """Offer the choices for a new solo game, in the panel's place."""
        old = await self.tables.get(number)
        if not isinstance(old, GameRecord):
            raise Refusal("unknown-button")
        terms = replace(
            old.terms, level=level, rules=rules or old.terms.rules, size=size or old.size
        )
        swapped = old if not old.ended and may_be_swapped(old, terms) else None
        terms = replace(terms, counted=await self.opening.would_count(request.user, terms, swapped))
        free = old.ended or swapped is not None
        screen = new_game(view_of(old), terms, request.words, free=free)
        panel = self.panels.release(number, request.user)
        await request.reply.in_place(screen)
        if panel and panel.message != request.reply.private_source:
            await panel.delete()

    async def choose_rules(
        self, request: Request, number: int, level: str, size: int, rules: Rules
    ) -> None:
        await self.new_game(request, number, level, rules, size)

    async def choose_level(self, request: Request, number: int, rules: Rules, level: str) -> None:
        await self.new_game(request, number, level, rules)

    async def choose_level_at(
        self, request: Request, number: int, rules: Rules, size: int, level: str
    ) -> None:
        await self.new_game(request, number, level, rules, size)

    async def offer_form(
        self, request: Request, number: int, level: str, rules: Rules, size: int
    ) -> None:
        sent = action("solo-form-sent", number, level, rules, size)
        await request.ask(form(sent, rules, request.words))

    async def take_form(
        self, request: Request, number: int, level: str, shown: Rules, size: int
    ) -> None:
        rules = with_answers(shown, shown, request.fields)
        await self.new_game(request, number, level, rules, size)

    async def deal(
        self,
        request: Request,
        instead_of: int,
        level: str,
        rules: Rules,
        size: int = FULL_TABLE,
        give_up: bool = False,
    ) -> None:
        """Deal, unless that would now give up a game and the screen had not said so."""
        await request.allowed_here(self.servers)
        terms = Terms("solo", rules, level, size)
        table, new = await self.opening.solo(request.caller, terms, instead_of, give_up=give_up)
        if table.id == instead_of:
            await self.new_game(request, instead_of, level, rules, size)
            return
        if new:
            await self.people.choose(request.user, solo=SoloChoices(rules, level, size))
        unplayed = isinstance(table, GameRecord) and table.step == 0
        await self.answers.panel(request, table, _resumed(request, new or unplayed))

    async def give_up_and_deal(
        self, request: Request, old: int, level: str, rules: Rules, size: int = FULL_TABLE
    ) -> None:
        await self.deal(request, old, level, rules, size, give_up=True)


def _resumed(request: Request, new: bool) -> Focus:
    return Focus(note="" if new else request.words("solo-resumed"))
