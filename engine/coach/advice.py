"""The expert's move, with the most telling thing that is true of it."""

from engine.coach.reasons import Advice
from engine.computers.expert import Expert
from engine.computers.normal import weight
from engine.melds import cut_score
from engine.moves import PILE, REJOIN, STOCK, Move
from engine.pack import pack_of
from engine.view import View


def advise(view: View) -> Advice:
    return explain(view, Expert().choose(view))


def explain(view: View, move: Move) -> Advice:
    pack = pack_of(view.rules)
    if move == REJOIN:
        limit = view.rules.limit
        return Advice(move, "rejoin", points=max(t for t in view.rounds[-1].totals if t < limit))
    if move == STOCK:
        return Advice(move, "stock-no-meld", view.pile[-1])
    if move == PILE or move.card is None:
        worst = min(view.hand, key=lambda c: weight(view.held ^ c.bit | view.pile[-1].bit, pack))
        left = pack.least(view.held ^ worst.bit | view.pile[-1].bit)[0]
        return Advice(move, "take-to-swap", view.pile[-1], (worst,), left)
    seven = view.held ^ move.card.bit
    if move.kind == "cut":
        score = cut_score(seven, view.rules) or 0
        return Advice(move, "cut-now" if score > 0 else "cut-clean", move.card, points=score)
    return Advice(move, "throw-costliest", move.card, points=pack.cost[move.card])
