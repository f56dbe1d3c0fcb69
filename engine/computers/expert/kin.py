"""Which cards go together, wilds aside, worked out for a whole mask at once."""

from functools import cache
from itertools import combinations

from engine.cards import CARDS, SUITS, TWIN, card_of, indices_in, mask_of, with_twins
from engine.pack import Pack

_SUITED = (1 << 48) - 1

Pair = tuple[int, int, list[int]]
"""The indices of two cards, and of those that could be laid off on the meld that they make."""


class Kin:
    """Get one from `kin_of`, which shares them."""

    def __init__(self, pack: Pack) -> None:
        def of_ranks(ranks: list[int]) -> int:
            return mask_of(card_of(rank, suit) for rank in ranks for suit in SUITS)

        self._steps = of_ranks([rank for rank in pack.ranks if rank + 1 in pack.ranks])
        self._twins = pack.twins
        self._leaps = 0 if 8 in pack.ranks else of_ranks([7])
        melds = [
            *(line[at : at + 3] for line in pack.suits.values() for at in range(len(line) - 2)),
            *(
                three
                for rank in pack.ranks
                for three in combinations([card_of(rank, suit) for suit in SUITS], 3)
            ),
        ]
        self.costs = [pack.cost.get(card, 0) for card in CARDS]
        """By a card's index."""
        self.pairs: list[list[Pair]] = [[] for _ in CARDS]
        """For a card's index, each two cards that make a meld with it."""
        self.hosts: list[list[list[int]]] = [[] for _ in CARDS]
        """For a card's index, each meld of three that it could be laid off on."""
        for meld in melds:
            alike, beside, _ = self.around(mask_of(meld))
            fitting = (alike if meld[0].rank == meld[1].rank else beside) & ~mask_of(meld)
            fits, members = indices_in(fitting), indices_in(mask_of(meld))
            for card in members:
                first, second = (other for other in members if other != card)
                self.pairs[card].append((first, second, fits))
            for card in fits:
                self.hosts[card].append(members)
        self.kindred = {
            card.bit: with_twins(
                mask_of(c for c in pack.cards if card.rank == c.rank or card.suit == c.suit)
                | pack.wilds
            )
            for card in pack.cards
        }
        """For a card's bit, all that can share a meld with it."""
        self.chinchones = sorted(pack.chinchones)

    def around(self, cards: int) -> tuple[int, int, int]:
        """The cards of the same rank as any of these, next to one, and next but one."""
        first, second, third = _in_other_suits(cards)
        above, below = self._above(cards), self._below(cards)
        alike = first | second | third | (cards & _SUITED if self._twins else 0)
        return alike, above | below, self._above(above) | self._below(below)

    def completing(self, cards: int) -> int:
        """The cards that make a meld with two of these."""
        first, second, third = _in_other_suits(cards)
        above, below = self._above(cards), self._below(cards)
        runs = above & below | self._above(cards & above) | self._below(cards & below)
        if self._twins:
            paired = (cards >> TWIN | cards & (first | second | third)) & _SUITED
            first, second, third = _in_other_suits(paired)
            return runs | paired | first | second | third
        return runs | first & second | third & (first | second)

    def _above(self, cards: int) -> int:
        return (cards & self._steps) << 1 | (cards & self._leaps) << 3

    def _below(self, cards: int) -> int:
        return cards >> 1 & self._steps | cards >> 3 & self._leaps


def _in_other_suits(cards: int) -> tuple[int, int, int]:
    twice = (cards & _SUITED) << 48 | cards & _SUITED
    return twice >> 12 & _SUITED, twice >> 24 & _SUITED, twice >> 36 & _SUITED


kin_of = cache(Kin)
