"""Moves that are plain enough to need no weighing. Most are, which halves the expert's work."""

from engine.cards import Card, mask_of, without
from engine.computers.expert.kin import kin_of
from engine.melds import cuts
from engine.moves import PILE, STOCK, Move
from engine.pack import pack_of
from engine.view import View

_FIGURE = 10
_TOO_DEAR_FOR_A_PAIR = 11
_CHASING = 5
"""Cards of one suit, with which a chinchón may be worth more than a meld."""


def plain_draw(view: View) -> Move | None:
    pack, top, held = pack_of(view.rules), view.pile[-1], view.held
    if (held | top.bit) & pack.wilds or _in_a_suit(held | top.bit) >= _CHASING:
        return None
    kin, loose = kin_of(pack), pack.least(held)[1]
    if top.bit & kin.completing(loose):
        return PILE
    if top.bit & kin.completing(held) or top.rank <= view.rules.cut_max:
        return None
    alike, beside, near = kin.around(top.bit)
    pairs = (alike | beside | near) & loose
    return STOCK if top.rank >= _TOO_DEAR_FOR_A_PAIR or not pairs else None


def contenders(eight: int, spare: list[Card], view: View) -> list[Card]:
    """The cards worth a thought: none that a meld needs, and a lone figure before all others."""
    pack = pack_of(view.rules)
    if eight & pack.wilds or _in_a_suit(eight) >= _CHASING or cuts(eight, view.rules):
        return spare
    kin, points = kin_of(pack), pack.least(eight)[0]
    free = [card for card in spare if pack.least(without(eight, card.bit))[0] < points] or spare
    alike, beside, _ = kin.around(mask_of(view.known(view.next_seat)))

    def is_lone(card: Card) -> bool:
        same, next_to, near = kin.around(card.bit)
        rest = without(eight, card.bit)
        return not ((same | next_to | near) & rest or card.bit & (alike | beside))

    figures = [card for card in free if card.rank >= _FIGURE and is_lone(card)]
    return figures or free


def _in_a_suit(hand: int) -> int:
    return max((hand >> shift & 0xFFF).bit_count() for shift in (0, 12, 24, 36))
