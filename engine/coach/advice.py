"""The expert's move, with the most telling thing that is true of it."""

from engine.cards import Card, cards_in, joined, mask_of, without
from engine.coach.reasons import Advice
from engine.coach.throws import explain_throw
from engine.computers.expert import Expert
from engine.computers.expert.choice import weigh_endings
from engine.computers.expert.position import Position
from engine.computers.expert.prospects import wants
from engine.melds import arrange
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
    if view.leaves_chinchon(move.card):
        return Advice(move, "chinchon", move.card)
    score = view.cut_score(move.card)
    if move.kind == "cut" and score is not None:
        return Advice(move, "cut-clean" if score < 0 else "cut-now", move.card, points=score)
    return explain_throw(view, move.card)


def _explain_stock(view: View) -> Advice:
    pack, top = pack_of(view.rules), view.pile[-1]
    eight = joined(view.held, top.bit)
    if not any(meld & top.bit for meld in pack.melds(eight)):
        return Advice(STOCK, "stock-no-meld", top)
    least = min(pack.least(without(eight, card.bit))[0] for card in view.hand if card is not top)
    return Advice(STOCK, "stock-better", top, points=least)


def _explain_pile(view: View) -> Advice:
    pack, top = pack_of(view.rules), view.pile[-1]
    if view.pile_lets_cut:
        return Advice(PILE, "take-to-cut", top)
    if top.bit & pack.wilds:
        return Advice(PILE, "take-wild", top)
    thrown = _thrown_after_taking(view)
    seven = joined(without(view.held, thrown.bit), top.bit)
    kept = arrange(cards_in(seven), view.rules)
    for meld in kept.melds:
        if top in meld:
            at = meld.index(top)
            return Advice(PILE, "take-to-meld", top, meld[:at] + meld[at + 1 :])
    for group in wants(mask_of(kept.loose), pack):
        if group & top.bit:
            return Advice(PILE, "take-to-pair", top, cards_in(without(group, top.bit)))
    return Advice(PILE, "take-to-swap", top, (thrown,), kept.points)


def _thrown_after_taking(view: View) -> Card:
    worth = weigh_endings(Position(view))
    return max(
        (card for card in view.hand if DISCARD[card] in worth),
        key=lambda card: worth[DISCARD[card]],
    )
