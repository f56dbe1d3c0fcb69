"""The beginner, who knows the tips but not when they stop applying."""

from engine.cards import Card, joined, without
from engine.computers.normal import Normal, best_cut, weight
from engine.melds import cuts
from engine.moves import DISCARD, PILE, REJOIN, STOCK, Move
from engine.pack import pack_of
from engine.view import View

# How often each slip is made, in a hundred chances.
_OVERLOOKS_PILE = 35
_GRABS_FOR_A_PAIR = 35
_COUNTS_ONLY_POINTS = 40
_CLINGS_TO_PAIRS = 40


class Easy:
    def choose(self, view: View) -> Move:
        tip = Normal().choose(view)
        if tip == REJOIN or best_cut(view):
            return tip
        return _draw(view, tip) if view.drawn is None else _discard(view, tip)


def _whim(view: View) -> int:
    """From 0 to 99: as good as chance, yet always the same for the same view."""
    mixed = (view.held * 64 + len(view.turns)) * 0x9E3779B97F4A7C15 % (1 << 64)
    return (mixed >> 32) % 100


def _draw(view: View, tip: Move) -> Move:
    pack, top = pack_of(view.rules), view.pile[-1].bit
    if top & pack.wilds or view.held in pack.chinchones or cuts(joined(view.held, top), view.rules):
        return tip
    if tip == PILE:
        return STOCK if _whim(view) < _OVERLOOKS_PILE else PILE
    pairs = pack.partners[top] & pack.least(view.held)[1]
    return PILE if pairs and _whim(view) < _GRABS_FOR_A_PAIR else STOCK


def _discard(view: View, tip: Move) -> Move:
    pack, whim = pack_of(view.rules), _whim(view)
    loose = pack.least(view.held)[1] & ~pack.wilds
    spare = [move.card for move in view.moves if move.card and move.card.bit & loose]

    def burden(card: Card) -> int:
        return weight(without(view.held, card.bit), pack)

    if tip.card and tip.card.bit & pack.wilds:
        return tip
    if spare and whim < _COUNTS_ONLY_POINTS:
        return DISCARD[max(spare, key=pack.cost.__getitem__)]
    if whim < _COUNTS_ONLY_POINTS + _CLINGS_TO_PAIRS:
        paired = [card for card in spare if pack.partners[card.bit] & loose]
        if lone := [card for card in spare if card not in paired]:
            return DISCARD[min(lone, key=burden)]
    return tip
