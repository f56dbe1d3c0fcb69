"""What one card of the hand could do for the others, and for this seat in the long run."""

from typing import NamedTuple

from engine.computers.expert.kin import Kin
from engine.computers.expert.memory import Rival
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
    joins_next: int
    """Hundredths: that it fits the meld for which the next player took from the pile."""
    joins: int
    """The same over all rivals, each counted once for every card that they took."""


def exposure(
    card: int, rivals: list[Rival], where: Whereabouts, supply: Supply, kin: Kin
) -> Exposure:
    """Of the card with this index."""
    feeds, lays_off, makers, hosts = [], 0.0, kin.pairs[card], kin.hosts[card]
    for hand in where.hands:
        pairs = 0.0
        for first, second, _ in makers:
            pairs += hand[first] * hand[second]
        feeds.append(int(100 * pairs))
        for first, second, third in hosts:
            lays_off += hand[first] * hand[second] * hand[third]
    joins = 0.0
    for rival, fits in zip(rivals, where.joins, strict=True):
        if card in fits:
            joins += fits[card] * rival.known.bit_count()
    lives = supply.lives
    reach = sum([lives[first] * lives[second] for first, second, _ in makers])
    return Exposure(
        feeds[0],
        sum(feeds[1:]),
        int(100 * lays_off),
        reach // 1000,
        int(100 * where.joins[0].get(card, 0.0)),
        int(100 * joins),
    )
