"""The expert's move, with the most telling thing that is true of it."""

from engine.coach.draws import explain_pile, explain_stock
from engine.coach.reasons import Advice
from engine.coach.throws import explain_throw
from engine.computers.expert import Expert
from engine.moves import PILE, STOCK, Move
from engine.view import View


def advise(view: View) -> Advice:
    return explain(view, Expert().choose(view))


def explain(view: View, move: Move) -> Advice:
    """The reason for a move that the expert chose."""
    if move == STOCK:
        return explain_stock(view)
    if move == PILE:
        return explain_pile(view)
    if move.card is None:
        still_in = (total for total in view.rounds[-1].totals if total < view.rules.limit)
        return Advice(move, "rejoin", points=max(still_in))
    if view.leaves_chinchon(move.card):
        return Advice(move, "chinchon", move.card)
    score = view.cut_score(move.card)
    if move.kind == "cut" and score is not None:
        return Advice(move, "cut-clean" if score < 0 else "cut-now", move.card, points=score)
    return explain_throw(view, move.card)
