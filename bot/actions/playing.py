"""Making moves, by button or typed, and getting the panel back."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from bot.actions.visit import Visit
from bot.club.people import Guest
from bot.house import House
from bot.screens.controls import Focus, doubt
from bot.tables import seating, turns
from bot.words.refusal import Refusal
from bot.words.typed import read_card
from data.table import Table
from engine import Card, Move, arrange
from engine.moves import Kind
from engine.pack import pack_of

P = ParamSpec("P")
PanelAction = Callable[Concatenate[Visit, int, P], Awaitable[None]]


def on_panel(action: PanelAction[P]) -> PanelAction[P]:
    """A refused tap on a panel gets the current panel, with the reason on it."""

    @wraps(action)
    async def answered(visit: Visit, number: int, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            await action(visit, number, *args, **kwargs)
        except Refusal as refusal:
            table = await visit.table(number)
            note = "" if table.status == "closed" else refusal.worded(visit.words)
            await visit.panel(table, Focus(note=note))

    return answered


@on_panel
async def tap_move(visit: Visit, number: int, step: int, move: Move) -> None:
    """Like `sure_move`, but one that looks like a slip of the thumb asks first."""
    table = await visit.table(number)
    view = table.dealt.view(turns.seat_on_turn(table, visit.user, step))
    if move in view.moves and doubt(view, move):
        await visit.panel(table, Focus(asking=move))
    else:
        await sure_move(visit, number, step, move)


@on_panel
async def sure_move(visit: Visit, number: int, step: int, move: Move) -> None:
    await visit.panel(await visit.change(number, lambda t: turns.play(t, visit.user, move, step)))


@on_panel
async def choose_cut(visit: Visit, number: int, step: int) -> None:
    table = await visit.table(number)
    seat = turns.seat_on_turn(table, visit.user, step)
    if not legal_cards(table, seat, "cut"):
        raise Refusal("no-cut", most=table.rules.cut_max)
    await visit.panel(table, Focus(cutting=True))


async def next_round(visit: Visit, number: int, showdown: int) -> None:
    await visit.panel(await visit.change(number, lambda t: turns.get_past(t, visit.user, showdown)))


async def come_back(visit: Visit, number: int) -> None:
    await visit.panel(await visit.change(number, partial(seating.come_back, user=visit.user)))


async def show_hand(visit: Visit, number: int) -> None:
    await visit.panel(await visit.table(number))


async def typed_hand(visit: Visit) -> None:
    house, table = visit.house, await game_of(visit.house, visit.guest)
    if table is None or table.ended:
        table = (
            await house.opening.unfinished(visit.user, "solo", "daily", "practice", "table")
            or _if_seated(await house.keeper.just_ended_in(visit.guest.channel), visit.user)
            or table
        )
    if table is None:
        raise Refusal("no-game")
    await visit.panel(table)


async def typed_draw(visit: Visit, source: str) -> None:
    table, move = await open_game(visit), Move.parse(source)
    await visit.panel(await visit.change(table.id, lambda t: turns.play(t, visit.user, move, None)))


async def typed_card(visit: Visit, kind: Kind, text: str) -> None:
    """`/discard` and `/cut`. They never ask twice."""

    def put_down(table: Table) -> Table:
        seat, game = turns.seat_on_turn(table, visit.user), table.dealt
        if not game.round.drawn:
            raise Refusal("illegal-choose-first" if game.choosing else "illegal-draw-first")
        choices = legal_cards(table, seat, kind)
        if not choices:
            raise Refusal("no-cut", most=table.rules.cut_max)
        card = read_card(text, game.view(seat).hand, choices, pack_of(table.rules).wilds)
        if card not in choices:
            key = "typed-just-taken" if card is game.round.barred else "typed-cannot-cut"
            raise Refusal(key, card=card, cards=tuple(choices))
        return turns.play(table, visit.user, Move(kind, card), None)

    await visit.panel(await visit.change((await open_game(visit)).id, put_down))


def legal_cards(table: Table, seat: int, kind: Kind) -> list[Card]:
    """The cards that a seat may discard, or cut with, in the picture's order."""
    if table.status != "playing":
        return []
    view = table.dealt.view(seat)
    return [c for c in arrange(view.hand, view.rules).cards if Move(kind, c) in view.moves]


async def game_of(house: House, guest: Guest) -> Table | None:
    """The table in this channel at which they sit, else the private game they touched last."""
    if here := _if_seated(await house.keeper.in_channel(guest.channel), guest.user):
        return here
    last = await house.keeper.find(await house.people.last_table(guest.user))
    return _if_seated(last, guest.user)


def _if_seated(table: Table | None, user: int) -> Table | None:
    return table if table and table.seat_of(user) is not None else None


async def open_game(visit: Visit) -> Table:
    table = await game_of(visit.house, visit.guest)
    if table and not table.ended:
        return table
    if elsewhere := await visit.house.opening.unfinished(visit.user, "table"):
        raise Refusal("game-elsewhere", channel=f"<#{elsewhere.channel}>")
    raise Refusal("game-ended" if table else "no-game")
