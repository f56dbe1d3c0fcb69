"""The tip that a throw goes against, and the card that the tip would have thrown."""

from typing import NamedTuple

from engine.cards import Card, mask_of, without
from engine.coach.outlook import Outlook
from engine.coach.reasons import Tip
from engine.computers.normal import best_cut
from engine.melds import arrange
from engine.view import View

FIGURE = 10


class Usual(NamedTuple):
    tip: Tip
    card: Card
    """What to throw by that tip, or to put face down."""


def usual_instead_of(card: Card, view: View, outlook: Outlook) -> Usual | None:
    """The weightiest tip that throwing this card goes against. To follow either of two tips that
    disagree, as they do about a pair of figures, is to go against neither."""
    pack, loose = outlook.pack, arrange(view.hand, view.rules).loose
    if (cut := best_cut(view)) and cut.card:
        return Usual("cut", cut.card)
    others = [move.card for move in view.moves if move.card and move.card is not card]
    plain = [other for other in others if not other.bit & pack.wilds]
    spare = sorted((c for c in plain if c in loose), key=lambda c: -pack.cost[c])
    lone = [other for other in spare if is_lone(other, mask_of(loose), outlook)]
    if card.bit & pack.wilds or card not in loose:
        cheapest = min(plain or others, key=lambda c: pack.least(without(view.held, c.bit)))
        return Usual("wild" if card.bit & pack.wilds else "meld", (*lone, *spare, cheapest)[0])
    if card.rank >= FIGURE:
        return None
    alone = is_lone(card, mask_of(loose), outlook)
    if figures := [other for other in lone + ([] if alone else spare) if other.rank >= FIGURE]:
        return Usual("figure", figures[0])
    if lone and pack.partners[card.bit] & mask_of(loose):
        return Usual("pair", lone[0])
    wanted = outlook.kindred(outlook.memory.rivals[0].known)
    if card.bit & wanted and (safe := [other for other in lone if not other.bit & wanted]):
        return Usual("watch", safe[0])
    return None


def is_lone(card: Card, loose: int, outlook: Outlook) -> bool:
    """Whether no other loose card could share a meld with it."""
    alike, beside, near = outlook.kin.around(card.bit)
    others, wilds = without(loose, card.bit), outlook.pack.wilds
    return not card.bit & wilds and not others & (alike | beside | near | wilds)
