"""Where each unseen card is likely to be, going by what the others took, threw and passed over.

Floats meet only + - * /, in a fixed order, which every machine rounds alike. `sum` does not:
Python 3.12 changed it.
"""

from collections import defaultdict
from functools import lru_cache
from operator import add
from typing import NamedTuple

from engine.cards import CARDS, FIRSTS, indices_in, joined
from engine.computers.expert.kin import kin_of
from engine.computers.expert.learned import TELLS
from engine.computers.expert.memory import Memory, Rival
from engine.computers.expert.pool import Pool
from engine.pack import Pack
from engine.rules import HAND_SIZE, WILD_COST

# TELLS multiply the odds that a rival holds a card. Its parts go by the card's cost: with how far
# the rival has come, with whether the pile has been reshuffled, against their last and their
# cheapest throw, and with the card's kin.
_COSTS = 13
_SINCE = 13 * _COSTS
_OVER_LAST = _SINCE + 2 * _COSTS
_OVER_LEAST = _OVER_LAST + _COSTS
_KIN = _OVER_LEAST + _COSTS
_NOWHERE = [0.0] * len(CARDS)


class Whereabouts(NamedTuple):
    """Chances, by a card's index; those of twins are added up."""

    stock: list[float]
    hands: list[list[float]]
    """One for each of `Memory.rivals`."""
    held: list[float]
    """In any of those hands."""
    joins: list[dict[int, float]]
    """For each rival, that a card fits the meld that they made with one from the pile."""


def locate(memory: Memory, stock_size: int, pack: Pack) -> Whereabouts:
    rivals = memory.rivals
    odds = [_odds(rival, memory, pack) for rival in rivals]
    older = [HAND_SIZE - rival.known.bit_count() - rival.fresh for rival in rivals]
    pools = [
        Pool(cards, sizes, odds)
        for cards, sizes in (
            (memory.fresh, [stock_size, *(rival.fresh for rival in rivals)]),
            (memory.withheld, [0, *older]),
        )
        if cards
    ]
    joins = []
    for pool in pools:
        pool.balance()
    for place, rival in enumerate(rivals, 1):
        hand = _held(place, rival.known, pools) if rival.known else _NOWHERE
        parts, fits = _guess_melds(rival.known, hand, pack)
        joins.append(fits)
        for pool in pools:
            pool.favour(place, parts, hand)
    for pool in pools:
        pool.share_out()
        pool.balance()
        pool.balance()
    hands = [_held(place, rival.known, pools) for place, rival in enumerate(rivals, 1)]
    held = hands[0]
    for hand in hands[1:]:
        held = [*map(add, held, hand)]
    return Whereabouts(_held(0, 0, pools), hands, held, joins)


def _held(place: int, known: int, pools: list[Pool]) -> list[float]:
    held = _NOWHERE.copy()
    for pool in pools:
        for card, chance in zip(pool.cards, pool.odds[place], strict=True):
            held[card] += chance
    for card in indices_in(known):
        held[card] += 1.0
    return held


def _guess_melds(
    known: int, hand: list[float], pack: Pack
) -> tuple[dict[int, float], dict[int, float]]:
    """A card is mostly taken to be melded: the chances that another is in that meld, or fits it."""
    parts: dict[int, float] = {}
    joins: dict[int, float] = {}
    doubt = 0.01
    for wild in indices_in(pack.wilds):
        doubt += hand[wild] / 2
    for card in indices_in(known & FIRSTS & ~pack.wilds):
        pairs, total = kin_of(pack).pairs[card], doubt
        for first, second, _ in pairs:
            total += hand[first] * hand[second]
        part, join = defaultdict[int, float](float), defaultdict[int, float](float)
        for first, second, fits in pairs:
            if chance := hand[first] * hand[second] / total:
                part[first] += chance
                part[second] += chance
                for fitting in fits:
                    join[fitting] += chance
        for likeliest, these in (parts, part), (joins, join):
            for other, chance in these.items():
                likeliest[other] = max(likeliest.get(other, 0.0), chance)
    return parts, joins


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


def _odds(rival: Rival, memory: Memory, pack: Pack) -> list[float]:
    by_cost = _odds_by_cost(
        min(rival.turns, 4), rival.last_cost, rival.least_cost, memory.reshuffles > 0
    )
    costs = kin_of(pack).costs
    odds = [by_cost[cost] for cost in costs]
    for index, sign in enumerate(_signs(rival, memory, pack)):
        if cards := sign & memory.unseen & FIRSTS:
            for card in indices_in(cards):
                odds[card] *= TELLS[_KIN + 2 * index + (costs[card] > 4)]
    return odds


@lru_cache(maxsize=1024)
def _odds_by_cost(turns: int, last: int, least: int, reshuffled: bool) -> list[float]:
    stage = 3 * turns - (last >= 5) - (last >= 10) if turns else 0
    found = [0.0]
    for cost in range(1, _COSTS + 1):
        odds = TELLS[stage * _COSTS + cost - 1] * TELLS[_SINCE + reshuffled * _COSTS + cost - 1]
        if turns:
            odds *= TELLS[_OVER_LAST + 6 + max(-6, min(cost - last, 6))]
            odds *= TELLS[_OVER_LEAST + 6 + max(-6, min(cost - least, 6))]
        found.append(odds)
    return found + found[-1:] * (WILD_COST - _COSTS)
