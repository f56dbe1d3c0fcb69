"""The player who follows the tips. The daily depends on its moves: they must never change."""

from engine.cards import BY_BIT, Card, joined, without
from engine.moves import CUT, DISCARD, PILE, REJOIN, STOCK, Move
from engine.pack import Pack, pack_of
from engine.view import View

# Weights, in twentieths of a point so that every machine sums them alike.
_POINT = 20
_LOOSE_CARD = 120
_HALF_MELD = 60
_HALF_MELD_PER_POINT = 7
_FEEDING = 20
_MELDS = 2  # the most in a hand, and so the most wilds that it can use


class Normal:
    def choose(self, view: View) -> Move:
        if not view.moves:
            raise ValueError("it is not this seat's turn")
        if view.moves[0] == REJOIN:
            return REJOIN
        if view.drawn is None:
            return PILE if _wants_pile(view) else STOCK
        return best_cut(view) or DISCARD[_worst_card(view)]


def best_cut(view: View) -> Move | None:
    """The legal cut that scores the least, a chinchón before all."""
    if view.moves[-1].kind != "cut":
        return None
    cards = (move.card for move in view.moves if move.kind == "cut" and move.card)
    return CUT[min(cards, key=lambda card: (not view.leaves_chinchon(card), view.cut_score(card)))]


def wilds_to_keep(hand: int, pack: Pack) -> int:
    """The mask of the cards not to throw: the wilds, unless there are more than can be melded."""
    return pack.wilds if pack.wilds_in(hand) <= _MELDS else 0


def weight(seven: int, pack: Pack) -> int:
    """How bad a hand is: loose cards weigh, less so when they are half of a meld."""
    points, loose = pack.least(seven)
    total, rest, partners = _POINT * points + _LOOSE_CARD * loose.bit_count(), loose, pack.partners
    while rest:
        bit = rest & -rest
        rest ^= bit
        if partners[bit] & loose:
            total -= _HALF_MELD + _HALF_MELD_PER_POINT * pack.cost[BY_BIT[bit]]
    return total


def _wants_pile(view: View) -> bool:
    pack, top = pack_of(view.rules), view.pile[-1].bit
    eight = joined(view.held, top)
    if view.held in pack.chinchones:
        return False  # the pile's card could not be thrown back
    if top & wilds_to_keep(eight, pack):
        return True
    if view.pile_lets_cut:
        return True
    if not any(meld & top for meld in pack.melds(eight)):
        return False
    sevens = (without(eight, card.bit) for card in view.hand if card.bit != top)
    least, kept = min((weight(seven, pack), seven) for seven in sevens)
    return least < weight(view.held, pack) and not pack.least(kept)[1] & top


def _worst_card(view: View) -> Card:
    pack = pack_of(view.rules)
    wanted, kept = 0, wilds_to_keep(view.held, pack)
    for card in view.known(view.next_seat):
        wanted |= pack.partners[card.bit] | card.bit * pack.twins
    return min(
        (move.card for move in view.moves if move.card and not move.card.bit & kept),
        key=lambda card: (
            weight(without(view.held, card.bit), pack) + _FEEDING * bool(card.bit & wanted)
        ),
    )
