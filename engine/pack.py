"""The pack under one set of rules: its cards, their cost, and the melds that a mask holds."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from engine.cards import BY_BIT, CARDS, SUITS, Card, card_of, cards_in, mask_of
from engine.rules import HAND_SIZE, WILD_COST, Rules

_ROW = 0xFFF
_COLUMN = 1 | 1 << 12 | 1 << 24 | 1 << 36
_WILDS = {"none": 0, "one_of_oros": 1, "jokers": 3 << 48}


class Pack:
    """Lookup tables over masks. Get one from `pack_of`, which shares them."""

    def __init__(self, size: int, wilds: str, figures_ten: bool) -> None:
        self.ranks = tuple(rank for rank in range(1, 13) if size == 48 or rank not in (8, 9))
        self.wilds = _WILDS[wilds]
        self.cards = tuple(c for c in CARDS if c.rank in self.ranks or c.bit & self.wilds)
        self.mask = mask_of(self.cards)
        self.suits = {suit: tuple(card_of(rank, suit) for rank in self.ranks) for suit in SUITS}
        worth = [min(rank, 10) if figures_ten else rank for rank in range(1, 13)]
        self.cost = {c: WILD_COST if c.bit & self.wilds else worth[c.rank - 1] for c in self.cards}
        self.partners = {card.bit: self._partners(card) for card in self.cards}
        """For a card's bit, the cards that make half a meld with it."""

        self._row_points = [0]
        for value in worth:
            self._row_points += [points + value for points in self._row_points]
        line = [1 << (rank - 1) for rank in self.ranks]
        spans = [
            line[start : start + length]
            for length in range(HAND_SIZE + 1, 2, -1)
            for start in range(len(line) - length + 1)
        ]
        runs = [sum(span) for span in spans]
        self._row_runs = _within_rows(runs)
        gapped = {sum(span) - gap: None for span in spans for gap in span}
        self._row_gapped = _within_rows(list(gapped)) if self.wilds else []
        self.chinchones = frozenset(
            run << shift
            for run in runs
            for shift in (0, 12, 24, 36)
            if run.bit_count() == HAND_SIZE
        )

    def _partners(self, card: Card) -> int:
        if card.is_joker:
            return 0
        line = self.suits[card.suit]
        place = line.index(card)
        beside = mask_of(line[max(place - 1, 0) : place + 2])
        return (beside | _COLUMN << (card.rank - 1)) ^ card.bit

    def points(self, cards: int) -> int:
        """What these cards cost when loose."""
        row = self._row_points
        wilds = cards & self.wilds
        if wilds:
            return WILD_COST * wilds.bit_count() + self.points(cards ^ wilds)
        return (
            row[cards & _ROW] + row[cards >> 12 & _ROW] + row[cards >> 24 & _ROW] + row[cards >> 36]
        )

    def melds(self, hand: int) -> list[int]:
        """Every meld within a hand, overlapping ones included, in a fixed order."""
        o, c, e, b = hand & _ROW, hand >> 12 & _ROW, hand >> 24 & _ROW, hand >> 36 & _ROW
        runs = self._row_runs
        found = list(runs[o])
        if runs[c]:
            found += [run << 12 for run in runs[c]]
        if runs[e]:
            found += [run << 24 for run in runs[e]]
        if runs[b]:
            found += [run << 36 for run in runs[b]]
        thrice = o & c & (e | b) | e & b & (o | c)
        while thrice:
            rank = thrice & -thrice
            thrice ^= rank
            alike = hand & _COLUMN * rank
            found.append(alike)
            if alike == _COLUMN * rank:
                found += [alike ^ rank << shift for shift in (0, 12, 24, 36)]
        if wilds := hand & self.wilds:
            short = list(self._one_short(hand ^ wilds))
            found += [meld | wild.bit for wild in cards_in(wilds) for meld in short]
            return list(dict.fromkeys(found))
        return found

    def _one_short(self, hand: int) -> Iterator[int]:
        """The groups within a hand that a wild would turn into a meld."""
        once = twice = 0
        for shift in (0, 12, 24, 36):
            row = hand >> shift & _ROW
            twice |= once & row
            once |= row
            for run in self._row_gapped[row]:
                yield run << shift
        for rank in cards_in(twice):
            alike = cards_in(hand & _COLUMN * rank.bit)
            for size in (3, 2):
                yield from map(mask_of, combinations(alike, size))

    def least(self, hand: int) -> tuple[int, int]:
        """The least loose points of a hand, and the mask of the cards that make them up."""
        melds = self.melds(hand)
        if not melds:
            return self.points(hand), hand
        best = self.points(hand), hand
        for index, first in enumerate(melds):
            rest = hand ^ first
            best = min(best, (self.points(rest), rest))
            # Eight cards hold two melds at most.
            for second in melds[index + 1 :]:
                if not first & second:
                    best = min(best, (self.points(rest ^ second), rest ^ second))
        return best

    def splits(self, hand: int) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every way to lay a hand down, as its melds and its loose cards; fewest melds first."""
        melds = self.melds(hand)
        yield (), hand
        for meld in melds:
            yield (meld,), hand ^ meld
        for first, second in combinations(melds, 2):
            if not first & second:
                yield (first, second), hand ^ first ^ second

    def may_stay_loose(self, loose: int, cut_max: int) -> bool:
        """Whether a closer may be left with these cards."""
        return not loose or (not loose & (loose - 1) and self.cost[BY_BIT[loose]] <= cut_max)


def _within_rows(groups: list[int]) -> list[tuple[int, ...]]:
    """For each way to hold one suit, the groups that lie within it."""
    table: list[tuple[int, ...]] = [()] * (_ROW + 1)
    for group in groups:
        others = extra = _ROW ^ group
        while True:
            table[group | extra] += (group,)
            if not extra:
                break
            extra = (extra - 1) & others
    return table


_shared = cache(Pack)


def pack_of(rules: Rules) -> Pack:
    return _shared(rules.pack, rules.wilds, rules.figures_ten)
