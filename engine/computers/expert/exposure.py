"""What one card of the hand could do for the others, and for this seat in the long run."""

from typing import NamedTuple

from engine.computers.expert.kin import Kin
from engine.computers.expert.supply import Supply
from engine.computers.expert.whereabouts import Whereabouts


class Exposure(NamedTuple):
    feeds_next: int
    """Hundredths: the pairs that it would meld in the next player's hand."""
    feeds_others: int
    lays_off: int
    """Hundredths: the melds in other hands that would take it."""
    reach: int
    """How likely two cards are to come that would meld it."""


def exposure(card: int, where: Whereabouts, supply: Supply, kin: Kin) -> Exposure:
    feeds, lays_off = [], 0.0
    for hand in where.hands:
        pairs = 0.0
        for first, second in kin.pairs[card]:
            pairs += hand[first] * hand[second]
        feeds.append(int(100 * pairs))
        for first, second, third in kin.hosts[card]:
            lays_off += hand[first] * hand[second] * hand[third]
    lives = supply.lives
    reach = sum([lives[first] * lives[second] for first, second in kin.pairs[card]])
    return Exposure(feeds[0], sum(feeds[1:]), int(100 * lays_off), reach // 1000)
