"""The player who follows the tips. The daily depends on its moves: they must never change."""

from engine.cards import BY_BIT, Card
from engine.melds import cut_score, cuts
from engine.moves import DISCARD, PILE, REJOIN, STOCK, Move
from engine.pack import Pack, pack_of
from engine.view import View

# Weights, in twentieths of a point so that every machine sums them alike.
_POINT = 20
_LOOSE_CARD = 120
_HALF_MELD = 60
_HALF_MELD_PER_POINT = 7
_FEEDING = 20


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
    chinchones = pack_of(view.rules).chinchones
    kept = {m: view.held ^ m.card.bit for m in view.moves if m.kind == "cut" and m.card}
    return min(kept, key=lambda m: (kept[m] not in chinchones, cut_score(kept[m], view.rules)))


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
    eight = view.held | top
    if view.held in pack.chinchones:
        return False  # the pile's card could not be thrown back
    if top & pack.wilds or cuts(eight, view.rules) & view.held:
        return True
    if not any(meld & top for meld in pack.melds(eight)):
        return False
    least, kept = min((weight(eight ^ card.bit, pack), eight ^ card.bit) for card in view.hand)
    return least < weight(view.held, pack) and not pack.least(kept)[1] & top


def _worst_card(view: View) -> Card:
    pack = pack_of(view.rules)
    wanted = 0
    for card in view.known(view.next_seat):
        wanted |= pack.partners[card.bit]
    return min(
        (move.card for move in view.moves if move.card and not move.card.bit & pack.wilds),
        key=lambda card: weight(view.held ^ card.bit, pack) + _FEEDING * bool(card.bit & wanted),
    )
