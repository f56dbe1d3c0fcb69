"""Why a throw is better than what the tips would have done. None, if nothing simple is."""

from engine.cards import Card, cards_in, without
from engine.coach.outlook import Outlook
from engine.coach.reasons import Advice
from engine.coach.totals import about_to_end_it, behind_the_lead, is_last_round
from engine.melds import arrange
from engine.moves import DISCARD
from engine.view import View

_WORTH_KEEPING = 5  # cards of a chinchón
_WORTH_SAYING = 3  # points


def against_a_cut(view: View, card: Card, face_down: Card, outlook: Outlook) -> Advice | None:
    move, seven = DISCARD[card], without(view.held, card.bit)
    score, behind = view.cut_score(face_down) or 0, behind_the_lead(view)
    if view.rules.reaches_limit(total := view.scores[view.seat] + score):
        return Advice(move, "wait-at-limit", card, points=total)
    if behind > 0 and (last := about_to_end_it(view)) is not None:
        return Advice(move, "wait-behind", card, (), view.scores[last], behind, last)
    if behind > 0 and is_last_round(view):
        return Advice(move, "wait-last-round", card, count=behind)
    if score > 0 and (outs := outlook.to_clean(seven)):
        return Advice(move, "wait-for-clean", card, outs)
    if outs := outlook.to_cut_for_less(seven, score, outlook.stock):
        return Advice(move, "wait-for-less", card, (), outlook.pack.least(seven)[0], len(outs))
    return None


def against_a_throw(view: View, card: Card, usual: Card, outlook: Outlook) -> Advice | None:
    move, pack, named = DISCARD[card], outlook.pack, (usual,)
    hands = without(view.held, card.bit), without(view.held, usual.bit)
    count, otherwise = map(outlook.longest_run, hands)
    if count > otherwise and count >= _WORTH_KEEPING:
        return Advice(move, "rather-long-run", card, named, count=count)
    count, otherwise = (len(outlook.to_cut(hand)) for hand in hands)
    if count > otherwise:
        return Advice(move, "rather-to-cut", card, named, count=count, otherwise=otherwise)
    points, more = (pack.least(hand)[0] for hand in hands)
    fewer_points = Advice(move, "rather-fewer-points", card, named, points, otherwise=more)
    if more - points >= _WORTH_SAYING:
        return fewer_points
    count, otherwise = (len(outlook.to_meld(hand)) for hand in hands)
    if count > otherwise:
        return Advice(move, "rather-to-meld", card, named, count=count, otherwise=otherwise)
    if pack.cost[usual] <= view.rules.cut_max < pack.cost[card]:
        return Advice(move, "rather-keep-low", card, named)
    if reason := _for_the_rivals(card, usual, outlook) or (fewer_points if points < more else None):
        return reason
    now, kept = arrange(view.hand, view.rules), arrange(cards_in(hands[0]), view.rules)
    if card not in now.loose and kept.loose == now.loose:
        return Advice(move, "rather-long-meld", card, named)
    return None


def _for_the_rivals(card: Card, usual: Card, outlook: Outlook) -> Advice | None:
    move, named, rivals = DISCARD[card], (usual,), outlook.memory.rivals
    following = rivals[0]
    for rival in rivals:
        wanted = outlook.kindred(rival.known)
        if usual.bit & wanted and not card.bit & wanted:
            if rival is following:
                return Advice(move, "throw-safe", card, named, seat=rival.seat)
            return Advice(move, "rather-lay-off", card, named, seat=rival.seat)
    unwanted = outlook.kindred(following.passed | following.thrown | following.last_thrown)
    if card.bit & unwanted & ~outlook.kindred(following.known) and not usual.bit & unwanted:
        return Advice(move, "rather-unwanted", card, named, seat=following.seat)
    return None
