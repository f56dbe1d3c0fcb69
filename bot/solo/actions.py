"""Starting a solo game, and choosing the terms of the next."""

from dataclasses import dataclass, replace

from bot.club.people import People
from bot.club.servers import Servers
from bot.live.panels import Panels
from bot.live.request import Caller, Request
from bot.solo import screens
from bot.solo.opening import Opening, keep_deal, may_be_swapped
from bot.tables import buttons
from bot.tables.actions.answers import Answers
from bot.tables.occasions import Occasion, key_of
from bot.tables.screens.controls import Additions, Focus
from bot.tables.screens.house_rules import form, with_answers
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from data.database import Sql
from data.model.choices import SoloChoices
from data.model.game import GameRecord, Table
from data.model.table import FULL_TABLE, Terms
from engine import Rules


@dataclass(frozen=True, eq=False)
class SoloGames(Occasion):
    tables: TableStore
    opening: Opening
    servers: Servers
    people: People
    answers: Answers
    panels: Panels

    @buttons.SOLO.action
    async def start(
        self, request: Request, level: str | None = None, size: int | None = None
    ) -> None:
        """On what they ask for, else on what they chose last, else on the server's defaults."""
        defaults = await self.servers.allowing(request)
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

    async def record(self, sql: Sql, table: GameRecord) -> None:
        await keep_deal(sql, table)

    async def additions(self, table: Table, caller: Caller, words: Words) -> Additions:
        about = words("heading-solo", level=table.terms.level)
        after = [buttons.NEW_GAME(words, table.id, table.terms.level)]
        share = [buttons.SHARE_GAME(words, table.id)] * (not caller.direct)
        return Additions(
            about=about, before=[buttons.AGAIN(words, table.id)], after=after, above=share
        )

    async def play_again(self, request: Request, old: Table) -> None:
        await self.servers.allowing(request)
        table, new = await self.opening.solo(request.caller, old.terms)
        await self.answers.panel(request, table, _resumed(request, new), fresh=True)

    @buttons.EASY_GAME.action
    async def easy_game(self, request: Request) -> None:
        """The game after the lesson. Its level is not remembered, as it counts for nothing."""
        await self.servers.allowing(request)
        terms, old = (
            Terms("solo", Rules(), "easy"),
            await self.tables.unfinished(request.user, "solo"),
        )
        table, new = await self.opening.solo(request.caller, terms, old.id if old else 0)
        if table.terms.level == terms.level:
            await self.answers.panel(request, table, _resumed(request, new), fresh=True)
        else:  # it has been begun, so giving it up is theirs to choose
            await self.new_game(request, table.id, terms.level, terms.rules, terms.size)

    @buttons.NEW_GAME.action
    @screens.SIZE.action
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
        screen = screens.new_game(view_of(old), terms, request.words, free=free)
        await self.panels.replace(request, key_of(old), screen)

    @screens.PRESET.action
    async def choose_rules(
        self, request: Request, number: int, level: str, size: int, rules: Rules
    ) -> None:
        await self.new_game(request, number, level, rules, size)

    @screens.LEVEL.action
    async def choose_level(
        self, request: Request, number: int, rules: Rules, size: int, level: str
    ) -> None:
        await self.new_game(request, number, level, rules, size)

    @screens.FORM.action
    async def offer_form(
        self, request: Request, number: int, level: str, rules: Rules, size: int
    ) -> None:
        sent = screens.FORM_SENT.id(number, level, rules, size)
        await request.ask(form(sent, rules, request.words))

    @screens.FORM_SENT.action
    async def take_form(
        self, request: Request, number: int, level: str, shown: Rules, size: int
    ) -> None:
        rules = with_answers(shown, shown, request.fields)
        await self.new_game(request, number, level, rules, size)

    @screens.DEAL.action
    async def deal(self, request: Request, old: int, level: str, rules: Rules, size: int) -> None:
        await self._deal(request, old, Terms("solo", rules, level, size), give_up=False)

    @screens.GIVE_UP_AND_DEAL.action
    async def give_up_and_deal(
        self, request: Request, old: int, level: str, rules: Rules, size: int
    ) -> None:
        await self._deal(request, old, Terms("solo", rules, level, size), give_up=True)

    async def _deal(self, request: Request, old: int, terms: Terms, *, give_up: bool) -> None:
        """Deal, unless that would now give up a game and the screen had not said so."""
        await self.servers.allowing(request)
        table, new = await self.opening.solo(request.caller, terms, old, give_up=give_up)
        if table.id == old:
            await self.new_game(request, old, terms.level, terms.rules, terms.size)
            return
        if new:
            chosen = SoloChoices(terms.rules, terms.level, terms.size)
            await self.people.choose(request.user, solo=chosen)
        unplayed = isinstance(table, GameRecord) and table.step == 0
        await self.answers.panel(request, table, _resumed(request, new or unplayed))


def _resumed(request: Request, new: bool) -> Focus:
    return Focus(note="" if new else request.words("solo-resumed"))
