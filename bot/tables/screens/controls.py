"""A panel's buttons. Rows keep their places, and what is illegal now is disabled."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.tables import buttons
from bot.tables.buttons import MOVE
from bot.tables.view import TableView
from bot.transport.parts import Button, Part, Row
from bot.words.catalogue import Words
from engine import Card, Move, arrange
from engine.coach import cut_likely_loses
from engine.moves import CUT, DISCARD, PILE, REJOIN, RETIRE, STOCK
from engine.pack import is_wild
from engine.view import View


class Focus(NamedTuple):
    """What one answer adds to a panel. None of it is stored."""

    note: str = ""
    cutting: bool = False
    """The player is choosing the card to put face down."""
    asking: Move | None = None
    """The player is asked whether they mean this move."""
    hinting: bool = False
    """The player is asked whether they want their first hint."""
    more: bool = False
    """The player has asked for what does not fit a turn or a result."""
    discards: str = ""
    typed: bool = False
    """The answer is to a slash command."""
    last_word: bool = False
    """The panel's token is about to die."""
    first: bool = False
    """It is the player's first panel ever."""
    accuracy: int | None = None
    below: tuple[Part, ...] = ()


PLAIN = Focus()


class Additions(NamedTuple):
    """What a table's occasion adds to its panel."""

    heading: str = ""
    """One short line above each turn."""
    about: str = ""
    """The same, under More."""
    ending: str = ""
    instead: bool = False
    """The ending leads, in place of the standings."""
    details: str = ""
    """Under More, with the standings."""
    above: Sequence[Button] = ()
    """A row of the ending's own."""
    before: Sequence[Button] = ()
    """These stand before Review and, if the table was closed, alone."""
    after: Sequence[Button] = ()


def chinchon_move(view: View) -> Move | None:
    cuts = (move for move in view.moves if move.kind == "cut")
    return next((move for move in cuts if move.card and view.leaves_chinchon(move.card)), None)


def doubt(view: View, move: Move) -> str | None:
    """The message that asks whether a tap was meant, if the move looks like a slip."""
    if move == PILE and view.holds_chinchon:
        return "ask-chinchon"
    if move.kind == "cut":
        return "ask-losing-cut" if cut_likely_loses(view, move) else None
    if move.kind != "discard" or not move.card or view.leaves_chinchon(move.card):
        return None
    if any(each.kind == "cut" and not cut_likely_loses(view, each) for each in view.moves):
        return "ask-chinchon" if chinchon_move(view) else "ask-cut"
    if is_wild(move.card, view.rules):
        return "ask-wild"
    return "ask-meld" if move.card not in arrange(view.hand, view.rules).loose else None


def move_rows(table: TableView, view: View, focus: Focus, words: Words) -> list[Row]:
    if REJOIN in view.moves:
        return [choice_row(table, words)]
    if not view.hand:
        return []
    hand = arrange(view.hand, view.rules).cards
    id_of, moves = partial(MOVE.id, table.id, table.step), CUT if focus.cutting else DISCARD
    kind = "cut" if focus.cutting else "discard"
    lit = [] if focus.asking else [move.card for move in view.moves if move.kind == kind]
    cards = [
        Button(_face(card, words), id_of(moves[card]), "secondary", card in lit, _mark(card))
        for card in hand
    ]
    for place, card in enumerate(hand):
        if focus.cutting and card in lit:
            label = f"{cards[place].label} ({view.cut_score(card) or 0:+})"
            cards[place] = cards[place]._replace(label=label, style="success")
        if card in hand[:place]:  # Discord refuses two buttons with one id
            cards[place] = cards[place]._replace(id=f"{cards[place].id}:twin")
    return [_top_row(table, view, focus, words), cards[:4], cards[4:]]


def rehearsal_rows(
    table: TableView, view: View, identity: Callable[[str], str], words: Words, *, cutting: bool
) -> list[Row]:
    """The real buttons, for a choice that changes no game: a move, "cut" or "back"."""

    def choice(button: Button) -> str:
        verb, *arguments = button.id.split(":", 3)
        return arguments[-1] if verb == MOVE.verb else "back" if verb == buttons.HAND.verb else verb

    rows = move_rows(table, view, Focus(cutting=cutting), words)
    return [[button._replace(id=identity(choice(button))) for button in row] for row in rows]


def choice_row(table: TableView, words: Words) -> Row:
    return [
        MOVE(words, table.id, table.step, REJOIN, label="rejoin", style="success"),
        MOVE(words, table.id, table.step, RETIRE, label="retire", style="danger"),
    ]


def last_row(table: TableView, view: View, focus: Focus, words: Words) -> Row:
    if move := focus.asking:
        label = {"cut": "cut-anyway", "discard": "throw-anyway"}.get(move.kind, "take-anyway")
        return [buttons.SURE(words, table.id, table.step, move, label=label)]
    if focus.hinting:
        return [buttons.HINT_SURE(words, table.id, table.step), back_to_hand(table.id, words)]
    if focus.first and not view.turns:
        row = [buttons.LEARN(words, label="learn-short")]
    else:
        row = [
            back_to_hand(table.id, words) if focus.discards else buttons.DISCARDS(words, table.id)
        ]
    if table.terms.has_hints:
        row.append(buttons.HINT(words, table.id, table.step))
    if table.seats[view.seat].away or (table.displaced and table.pauses):
        row.append(buttons.BACK(words, table.id))
    return [*row, buttons.MORE(words, table.id)]


def more_rows(table: TableView, words: Words) -> list[Row]:
    row = [buttons.RULES(words, table.id), buttons.LEAVE(words, table.id)]
    if table.kind == "solo":
        row.insert(1, buttons.NEW_GAME(words, table.id, table.terms.level))
    return [row, [back_to_hand(table.id, words)]]


def back_to_hand(number: int, words: Words) -> Button:
    return buttons.HAND(words, number, label="back", style="secondary")


def _top_row(table: TableView, view: View, focus: Focus, words: Words) -> Row:
    may_draw = STOCK in view.moves and not focus.asking
    top = view.pile[-1] if view.pile and not view.drawn else None
    pile = words("button-pile-card", card=_face(top, words)) if top else words("button-pile")
    suit = _mark(top) if top else None
    row = [
        Button(words("button-stock"), MOVE.id(table.id, table.step, STOCK), "primary", may_draw),
        Button(pile, MOVE.id(table.id, table.step, PILE), "primary", may_draw, suit),
    ]
    back = back_to_hand(table.id, words)
    if focus.cutting:
        return [*row, back]
    if winning := chinchon_move(view):
        row.append(MOVE(words, table.id, table.step, winning, label="chinchon", style="success"))
    elif view.moves and view.moves[-1].kind == "cut":
        row.append(buttons.CUT(words, table.id, table.step))
    return [*row, back] if focus.asking else row


def _mark(card: Card) -> str | None:
    """A joker has none, or its row would not fit a phone."""
    return None if card.is_joker else card.suit


def _face(card: Card, words: Words) -> str:
    return words("button-joker") if card.is_joker else str(card.rank)
