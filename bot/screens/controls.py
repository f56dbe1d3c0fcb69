"""The buttons that make moves. Rows keep their places, and what is illegal now is disabled."""

from typing import NamedTuple

from bot.screens.ids import action
from bot.screens.parts import Button, Part, Row
from bot.tables.view import TableView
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
    typed: bool = False
    """The answer is to a slash command."""
    last_word: bool = False
    """The panel's token is about to die."""
    first: bool = False
    """It is the player's first panel ever."""
    accuracy: int | None = None
    below: tuple[Part, ...] = ()


PLAIN = Focus()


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
    prefix, moves = action("move", table.id, table.step), CUT if focus.cutting else DISCARD
    kind = "cut" if focus.cutting else "discard"
    lit = [] if focus.asking else [move.card for move in view.moves if move.kind == kind]
    cards = [
        Button(_face(card, words), f"{prefix}:{moves[card]}", "secondary", card in lit, card.suit)
        for card in hand
    ]
    for place, card in enumerate(hand):
        if focus.cutting and card in lit:
            label = f"{cards[place].label} ({view.cut_score(card) or 0:+})"
            cards[place] = cards[place]._replace(label=label, style="success")
        if card in hand[:place]:  # Discord refuses two buttons with one id
            cards[place] = cards[place]._replace(id=f"{cards[place].id}:twin")
    return [_top_row(table, view, focus, words), cards[:4], cards[4:]]


def choice_row(table: TableView, words: Words) -> Row:
    return [
        Button(words("button-rejoin"), action("move", table.id, table.step, REJOIN), "success"),
        Button(words("button-retire"), action("move", table.id, table.step, RETIRE), "danger"),
    ]


def confirm_row(table: TableView, move: Move, words: Words) -> Row:
    labels = {"cut": "button-cut-anyway", "discard": "button-throw-anyway"}
    label = words(labels.get(move.kind, "button-take-anyway"))
    return [Button(label, action("sure", table.id, table.step, move), "danger")]


def _top_row(table: TableView, view: View, focus: Focus, words: Words) -> Row:
    may_draw = STOCK in view.moves and not focus.asking
    top = view.pile[-1] if view.pile and not view.drawn else None
    row = [
        Button(
            words("button-stock"), action("move", table.id, table.step, STOCK), "primary", may_draw
        ),
        Button(
            words("button-pile-card", card=_face(top, words)) if top else words("button-pile"),
            action("move", table.id, table.step, PILE),
            "primary",
            may_draw,
            top.suit if top else None,
        ),
    ]
    back = Button(words("button-back"), action("hand", table.id))
    if focus.cutting:
        return [*row, back]
    if winning := chinchon_move(view):
        winning_id = action("move", table.id, table.step, winning)
        row.append(Button(words("button-chinchon"), winning_id, "success"))
    elif view.moves and view.moves[-1].kind == "cut":
        row.append(Button(words("button-cut"), action("cut", table.id, table.step), "success"))
    return [*row, back] if focus.asking else row


def _face(card: Card, words: Words) -> str:
    return words("button-joker") if card.is_joker else str(card.rank)
