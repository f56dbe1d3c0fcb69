"""A step of the lesson: the real panel's picture and buttons, with the lesson's words."""

from functools import partial

from bot.lesson.steps import LAST, NEXT, START_OVER, STEPS, Step
from bot.live.buttons import Number, Text, Verb
from bot.tables.buttons import EASY_GAME
from bot.tables.screens.controls import chinchon_move, rehearsal_rows
from bot.tables.screens.pictures import panel_picture, showdown_picture
from bot.tables.screens.players import players
from bot.tables.view import TableView
from bot.transport.parts import Row, Screen, lines, small
from bot.words.catalogue import Argument, Words
from bot.words.names import bold
from engine import Card, Move, arrange
from engine.moves import PILE, STOCK
from engine.view import View

STEP = Verb[Number, Text]("lesson")


def lesson(
    table: TableView, number: int, words: Words, *, wrong: str = "", resumed: bool = False
) -> Screen:
    """`wrong` is a choice that did not lead on."""
    step, view = STEPS[number], table.game
    title = words(f"lesson-title-{step.name}")
    mistake = _mistake(view, step, wrong, words)
    start_over = STEP(words, number, START_OVER, label="start-over")
    return [
        lines(f"### {title}", small(words("lesson-progress", number=number + 1, count=len(STEPS)))),
        showdown_picture(table, view.rounds[-1], words)
        if step.showdown
        else panel_picture(table, view, words),
        # Under the picture, where it stays in sight together with the buttons.
        words(f"lesson-step-{step.name}", **_facts(table, step, words)),
        f"> 💡 {mistake}" if mistake else "",
        *_rows(table, number, words),
        [start_over] if resumed else [],
    ]


def _facts(table: TableView, step: Step, words: Words) -> dict[str, Argument]:
    """All that a step's text may name."""
    view = table.game
    rival = 1 - view.seat
    name = bold(players(table, words)[rival].name)
    facts: dict[str, Argument] = {"name": name, "limit": view.rules.limit}
    if not step.showdown:
        return {**facts, "card": view.drawn or view.pile[-1]}
    own, other = view.rounds[-1].hands[view.seat], view.rounds[-1].hands[rival]
    return {**facts, "points": own.points, "others": other.points, "cards": own.laid_off}


def _rows(table: TableView, number: int, words: Words) -> list[Row]:
    step = STEPS[number]
    if number == LAST:
        return [[EASY_GAME(words)]]
    if NEXT in step.answers:
        label = "next" if step.showdown else "more"
        return [[STEP(words, number, NEXT, label=label, style="primary")]]
    return rehearsal_rows(table, table.game, partial(STEP.id, number), words, cutting=step.cutting)


def _mistake(view: View, step: Step, choice: str, words: Words) -> str:
    """Why a move is not the one to make; nothing for a choice that the step does not offer."""
    move = next((move for move in view.moves if str(move) == choice), None)
    if move is None or NEXT in step.answers:
        return ""
    if move in (STOCK, PILE):
        return words(f"lesson-wrong-draw-{step.name}", card=view.pile[-1])
    if step.name == "pair" and move.card and move.card in arrange(view.hand, view.rules).loose:
        return words(
            "lesson-wrong-low" if move.card.rank == 1 else "lesson-wrong-pair", card=move.card
        )
    return _wrong_card(view, move, move.card, words) if move.card else ""


def _wrong_card(view: View, move: Move, card: Card, words: Words) -> str:
    if chinchon_move(view):
        return words("lesson-wrong-chinchon", card=card)
    if move.kind == "cut":
        return words("lesson-wrong-cut", card=card, points=view.cut_score(card) or 0)
    melded = card not in arrange(view.hand, view.rules).loose
    if view.moves[-1].kind == "cut":
        return words("lesson-wrong-meld-cut" if melded else "lesson-wrong-play-on", card=card)
    if melded:
        return words("lesson-wrong-meld", card=card)
    return words("lesson-wrong-cheap", card=card, points=card.rank)
