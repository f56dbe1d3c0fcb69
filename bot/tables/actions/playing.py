"""Making moves, by button or typed, and getting the panel back."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.live.request import Caller, Request
from bot.tables import buttons, turns
from bot.tables.actions.answers import Answers
from bot.tables.actions.finder import BetweenGames, GameFinder, InLesson, Several
from bot.tables.screens.controls import Focus, doubt
from bot.tables.screens.discards import discards
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.transport.parts import Screen
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from bot.words.typed import needs_choosing, read_card, suggest
from data.model.game import GameRecord, Table
from engine import Card, Move, arrange
from engine.coach import advise
from engine.moves import Kind
from engine.pack import pack_of


@dataclass(frozen=True)
class Playing:
    tables: TableStore
    finder: GameFinder
    answers: Answers
    show_lesson: Callable[[Request, Screen], Awaitable[None]]

    @buttons.MOVE.action
    async def tap_move(self, request: Request, number: int, step: int, move: Move) -> None:
        """Like `sure_move`, but one that looks like a slip of the thumb asks first."""
        async with self.answers.refusing_on_panel(request, number):
            table = turns.on_turn(await self.tables.get(number), request.user, step)
            view = table.game.view(table.game.turn)
            doubted = move in view.moves and doubt(view, move)
            if doubted and not (table.hinted and advise(view).move == move):
                await self.answers.panel(request, table, Focus(asking=move))
            else:
                await self.sure_move(request, number, step, move)

    @buttons.SURE.action
    async def sure_move(self, request: Request, number: int, step: int, move: Move) -> None:
        async with self.answers.refusing_on_panel(request, number):
            await self.answers.change(request, number, partial(turns.play, move=move, step=step))

    @buttons.CUT.action
    async def choose_cut(self, request: Request, number: int, step: int) -> None:
        async with self.answers.refusing_on_panel(request, number):
            table = turns.on_turn(await self.tables.get(number), request.user, step)
            if not _legal_cards(table, table.game.turn, "cut"):
                raise _no_cut(table)
            await self.answers.panel(request, table, Focus(cutting=True))

    @buttons.NEXT.action
    async def next_round(self, request: Request, number: int, showdown: int) -> None:
        await self.answers.change(request, number, partial(turns.get_past, showdown=showdown))

    @buttons.DISCARDS.action
    async def show_discards(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        told = discards(view_of(table), request.words) if isinstance(table, GameRecord) else ""
        await self.answers.panel(request, table, Focus(discards=told))

    @buttons.MORE.action
    async def show_more(self, request: Request, number: int) -> None:
        await self.answers.panel(request, await self.tables.get(number), Focus(more=True))

    @buttons.HAND.action
    async def show_hand(self, request: Request, number: int) -> None:
        await self.answers.panel(request, await self.tables.get(number))

    @buttons.PICK.action
    async def pick_game(self, request: Request, number: int) -> None:
        self.finder.pick(request.user, number)
        await self.answers.panel(request, await self.tables.get(number), fresh=True)

    @buttons.MY_HAND.action
    async def typed_hand(self, request: Request) -> None:
        games, below = await self.finder.games(request.caller), []
        if len(games.every) + games.in_lesson > 1:
            title = request.words("your-games")
            below = await self.answers.list_of(request, title, games.every, buttons.PICK)
        try:
            table = await self.finder.to_show(games, request.caller)
        except BetweenGames as waiting:
            await waiting.gathering.show(request)
        except InLesson:
            await self.show_lesson(request, below)
        except Several:
            await request.reply.private(below)
        else:
            await self.answers.panel(request, table, Focus(below=tuple(below)))

    @buttons.AGAIN.action
    async def again(self, request: Request, number: int) -> None:
        old = await self.tables.get(number)
        await self.tables.occasions[old.kind].play_again(request, old)

    async def typed_draw(self, request: Request, source: str) -> None:
        await self._typed(request, partial(turns.play, move=Move.parse(source)))

    async def typed_card(self, request: Request, kind: Kind, text: str) -> None:
        """`/discard` and `/cut`. They never ask twice."""
        await self._typed(request, partial(_put_down, kind=kind, text=text))

    async def suggestions(
        self, caller: Caller, kind: Kind, text: str, words: Words
    ) -> dict[str, str]:
        """Each value, and its name. Doubtful text comes first as it is, to be asked about."""
        with suppress(Refusal):
            table, looking = await self.finder.to_move(caller)
            if looking:
                table = turns.on_turn(table, caller.user)
                seat, wilds = table.game.turn, pack_of(table.rules).wilds
                cards = suggest(text, _legal_cards(table, seat, kind), words.language, wilds)
                unsure = needs_choosing(text, table.game.view(seat).hand, cards, wilds)
                first = {text: words("typed-choose")} if unsure else {}
                return first | {str(card): words.card(card) for card in cards}
        return {}

    async def _typed(self, request: Request, move: Callable[..., Table]) -> None:
        async with self.answers.asking_which(request, buttons.PICK):
            table, looking = await self.finder.to_move(request.caller)
            if looking:
                await self.answers.change(request, table.id, move)
            else:
                note = request.words("waits", kind="table" if table.shared else table.kind)
                await self.answers.panel(request, table, Focus(note))


def _put_down(table: Table, user: int, kind: Kind, text: str) -> Table:
    table = turns.on_turn(table, user)
    game = table.game
    if not game.round.drawn:
        raise Refusal("illegal-choose-first" if game.choosing else "illegal-draw-first")
    choices = _legal_cards(table, game.turn, kind)
    if not choices:
        raise _no_cut(table)
    card = read_card(text, game.view(game.turn).hand, choices, pack_of(table.rules).wilds)
    if card not in choices:
        key = "typed-just-taken" if card is game.round.barred else "typed-cannot-cut"
        raise Refusal(key, card=card, cards=tuple(choices))
    return turns.play(table, user, Move(kind, card))


def _no_cut(table: GameRecord) -> Refusal:
    if table.game.view(table.game.turn).cut_is_banned:
        return Refusal("illegal-first-lap")
    return Refusal("no-cut-sum" if table.rules.cut_sum else "no-cut", most=table.rules.cut_max)


def _legal_cards(table: GameRecord, seat: int, kind: Kind) -> list[Card]:
    """The cards that a seat may discard, or cut with, in the picture's order."""
    view = table.game.view(seat)
    cards = dict.fromkeys(arrange(view.hand, view.rules).cards)
    return [card for card in cards if Move(kind, card) in view.moves]
