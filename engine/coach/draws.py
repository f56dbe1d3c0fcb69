"""The reasons for a draw."""

from dataclasses import replace

from engine.cards import FIRSTS, cards_in, joined, mask_of, without
from engine.coach.costs import is_close
from engine.coach.outlook import Outlook
from engine.coach.reasons import Advice, Tip, Why
from engine.coach.totals import about_to_end_it, behind_the_lead, is_last_round
from engine.coach.usual import FIGURE
from engine.computers.expert import Expert
from engine.computers.expert.prospects import wants
from engine.game import Game
from engine.melds import arrange
from engine.moves import PILE, STOCK, Move
from engine.pack import pack_of
from engine.round import Round
from engine.view import View


def explain_pile(view: View) -> Advice:
    """It tells of the hand that the next hint will leave, so that the two agree."""
    pack, top, taken = pack_of(view.rules), view.pile[-1], after_taking(view)
    ending = Expert().choose(taken)
    thrown = ending.card or top
    if taken.leaves_chinchon(thrown):
        return Advice(PILE, "take-to-win", top)
    if ending.kind == "cut":
        return Advice(PILE, "take-to-cut", top)
    if top.bit & pack.wilds and not thrown.bit & pack.wilds:
        return Advice(PILE, "take-wild", top)
    kept = arrange(cards_in(without(taken.held, thrown.bit)), view.rules)
    if top not in kept.loose:
        meld = next(meld for meld in kept.melds if top in meld)
        at = meld.index(top)
        return Advice(PILE, "take-to-meld", top, meld[:at] + meld[at + 1 :])
    despite: Tip | None = "figure" if top.rank >= FIGURE else None
    for group in wants(mask_of(kept.loose), pack):
        if group & top.bit:
            others = cards_in(without(group, top.bit))
            return Advice(PILE, "take-to-pair", top, others, despite=despite)
    if kept.points < pack.least(view.held)[0]:
        return Advice(PILE, "take-to-swap", top, (thrown,), kept.points, despite=despite)
    return _without_a_reason(view, PILE, STOCK, despite)


def explain_stock(view: View) -> Advice:
    outlook, top = Outlook(view), view.pile[-1]
    if view.holds_chinchon:
        return Advice(STOCK, "stock-to-win", top)
    despite: Tip
    if view.pile_lets_cut:
        despite = "cut"
    elif outlook.melds(view.held, top) or top.bit & outlook.pack.wilds:
        despite = "take"
    else:
        return Advice(STOCK, "stock-no-meld", top)
    if reason := _for_leaving(view, outlook):
        return replace(reason, despite=despite)
    return _without_a_reason(view, STOCK, PILE, despite)


def _for_leaving(view: View, outlook: Outlook) -> Advice | None:
    """Why to leave a card that melds, or that would allow a cut."""
    pack, top = outlook.pack, view.pile[-1]
    eight, (points, loose) = joined(view.held, top.bit), pack.least(view.held)
    least = min(pack.least(without(eight, card.bit))[0] for card in view.hand if card is not top)
    if outs := outlook.to_chinchon(view.held):
        return Advice(STOCK, "stock-for-chinchon", top, outs)
    behind = behind_the_lead(view)
    may_end = is_last_round(view) or about_to_end_it(view) is not None
    if view.pile_lets_cut and behind > 0 and may_end:
        return Advice(STOCK, "stock-behind", top, count=behind)
    if least and (outs := outlook.to_clean(view.held)):
        return Advice(STOCK, "stock-for-clean", top, outs)
    if view.pile_lets_cut:
        return None
    if least >= points:
        return Advice(STOCK, "stock-no-gain", top, points=points)
    outs = tuple(card for card in cards_in(outlook.stock & FIRSTS) if outlook.melds(loose, card))
    if outs and not outlook.melds(loose, top):
        return Advice(STOCK, "stock-for-meld", top, outs)
    return None


def _without_a_reason(view: View, move: Move, usual: Move, despite: Tip | None) -> Advice:
    reason: Why = "close-call" if is_close(view, move, usual) else "on-balance"
    return Advice(move, reason, view.pile[-1], despite=despite)


def after_taking(view: View) -> View:
    """Played out in a game that has only what this seat knows: of the stock, that is its size."""
    hands = tuple(view.held if seat == view.seat else 0 for seat in range(len(view.scores)))
    stock = view.pile[-1:] * view.stock_size
    now = Round(view.round_number, view.seat, view.seat, hands, stock, view.pile, None, view.turns)
    game = Game(view.rules, 0, now, view.scores, view.rounds, out=view.out, rejoined=view.rejoined)
    return game.play(PILE).view(view.seat)
