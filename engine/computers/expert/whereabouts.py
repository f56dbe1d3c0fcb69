"""Where each unseen card is likely to be, going by what the others took, threw and passed over.

Floats meet only + - * /, in a fixed order, which every machine rounds alike. `sum` does not:
Python 3.12 changed it.
"""

from typing import NamedTuple

from engine.cards import CARDS, Card, cards_in, joined
from engine.computers.expert.kin import kin_of
from engine.computers.expert.learned import TELLS
from engine.computers.expert.memory import Memory, Rival
from engine.pack import Pack
from engine.rules import HAND_SIZE

# TELLS multiply the odds that a rival holds a card. Its three parts, by the card's cost, are
# for how far the rival has come, for whether the pile has been reshuffled, and for its kin.
_COSTS = 13
_SINCE = 13 * _COSTS
_KIN = _SINCE + 2 * _COSTS
_BALANCINGS = 3
_NOWHERE = dict.fromkeys((card.bit for card in CARDS), 0.0)


class Whereabouts(NamedTuple):
    """Chances, by a card's bit; those of twins are added up."""

    stock: dict[int, float]
    hands: list[dict[int, float]]
    """One for each of `Memory.rivals`."""


def locate(memory: Memory, stock_size: int, pack: Pack) -> Whereabouts:
    rivals = memory.rivals
    stock, hands = _NOWHERE.copy(), [_NOWHERE.copy() for _ in rivals]
    signs = [_signs(rival, memory, pack) for rival in rivals]
    older = [HAND_SIZE - rival.known.bit_count() - rival.fresh for rival in rivals]
    since = min(memory.reshuffles, 1)
    for mask, sizes in (
        (memory.fresh, [stock_size, *(r.fresh for r in rivals)]),
        (memory.withheld, [0, *older]),
    ):
        cards = cards_in(mask)
        odds = [[1.0] * len(cards)]
        odds += [_odds(cards, r, s, since, pack) for r, s in zip(rivals, signs, strict=True)]
        for place, chances in zip((stock, *hands), _balanced(odds, sizes), strict=True):
            for card, chance in zip(cards, chances, strict=True):
                place[card.bit] += chance
    for rival, hand in zip(rivals, hands, strict=True):
        for card in cards_in(rival.known):
            hand[card.bit] += 1.0
    return Whereabouts(stock, hands)


def _signs(rival: Rival, memory: Memory, pack: Pack) -> list[int]:
    kin = kin_of(pack)
    return [
        *kin.around(rival.known),
        *kin.around(rival.last_thrown),
        *kin.around(rival.thrown),
        *kin.around(rival.passed),
        kin.completing(rival.known),
        ~kin.completing(joined(rival.known, memory.unseen)),
    ]


def _odds(
    cards: tuple[Card, ...], rival: Rival, signs: list[int], since: int, pack: Pack
) -> list[float]:
    stage = 0
    if rival.turns:
        stage = 3 * min(rival.turns, 4) - (rival.last_cost >= 5) - (rival.last_cost >= 10)
    shown = [(_KIN + 2 * index, sign) for index, sign in enumerate(signs) if sign]
    found = []
    for card in cards:
        bit, cost = card.bit, min(pack.cost[card], _COSTS) - 1
        odds = TELLS[stage * _COSTS + cost] * TELLS[_SINCE + since * _COSTS + cost]
        for tell, sign in shown:
            if sign & bit:
                odds *= TELLS[tell + (cost >= 4)]
        found.append(odds)
    return found


def _balanced(odds: list[list[float]], sizes: list[int]) -> list[list[float]]:
    """Scale the odds until each place holds its number of cards, and each card is in one place."""
    for _ in range(_BALANCINGS if odds[0] and any(sizes) else 0):
        totals = [0.0] * len(odds[0])
        for place, size in enumerate(sizes):
            held = 0.0
            for chance in odds[place]:
                held += chance
            scale = size / held if size else 0.0
            odds[place] = [chance * scale for chance in odds[place]]
            totals = [total + chance for total, chance in zip(totals, odds[place], strict=True)]
        odds = [[c / total for c, total in zip(row, totals, strict=True)] for row in odds]
    return odds
