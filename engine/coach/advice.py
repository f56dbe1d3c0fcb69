"""The expert's move, with the most telling thing that is true of it."""

from engine.cards import Card, cards_in, mask_of
from engine.coach.reasons import Advice
from engine.coach.throws import explain_throw
from engine.computers.expert import Expert
from engine.computers.expert.choice import weigh_endings
from engine.computers.expert.position import Position
from engine.computers.expert.prospects import wants
from engine.melds import arrange, cut_score, cuts
from engine.moves import DISCARD, PILE, STOCK, Move
from engine.pack import pack_of
from engine.view import View


def advise(view: View) -> Advice:
    return explain(view, Expert().choose(view))


def explain(view: View, move: Move) -> Advice:
    """The reason for a move that the expert chose."""
    if move == STOCK:
        return _explain_stock(view)
    if move == PILE:
        return _explain_pile(view)
    if move.card is None:
        still_in = (total for total in view.rounds[-1].totals if total < view.rules.limit)
        return Advice(move, "rejoin", points=max(still_in))
    seven = view.held ^ move.card.bit
    if seven in pack_of(view.rules).chinchones:
        return Advice(move, "chinchon", move.card)
    score = cut_score(seven, view.rules)
    if move.kind == "cut" and score is not None:
        return Advice(move, "cut-clean" if score < 0 else "cut-now", move.card, points=score)
    return explain_throw(view, move.card)


def _explain_stock(view: View) -> Advice:
    pack, top = pack_of(view.rules), view.pile[-1]
    eight = view.held | top.bit
    if not any(meld & top.bit for meld in pack.melds(eight)):
        return Advice(STOCK, "stock-no-meld", top)
    least = min(pack.least(eight ^ card.bit)[0] for card in view.hand)
    return Advice(STOCK, "stock-better", top, points=least)


def _explain_pile(view: View) -> Advice:
    pack, top = pack_of(view.rules), view.pile[-1]
    if cuts(view.held | top.bit, view.rules) & view.held:
        return Advice(PILE, "take-to-cut", top)
    if top.bit & pack.wilds:
        return Advice(PILE, "take-wild", top)
    thrown = _thrown_after_taking(view)
    seven = view.held ^ thrown.bit | top.bit
    kept = arrange(cards_in(seven), view.rules)
    for meld in kept.melds:
        if top in meld:
            return Advice(PILE, "take-to-meld", top, tuple(c for c in meld if c is not top))
    for group in wants(mask_of(kept.loose), pack):
        if group & top.bit:
            return Advice(PILE, "take-to-pair", top, cards_in(group ^ top.bit))
    return Advice(PILE, "take-to-swap", top, (thrown,), kept.points)


def _thrown_after_taking(view: View) -> Card:
    worth = weigh_endings(Position(view))
    return max(view.hand, key=lambda card: worth[DISCARD[card]])
