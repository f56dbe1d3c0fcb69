"""The pack under one set of rules: its cards, their cost, and the melds that a mask holds."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from engine.cards import (
    CARDS,
    FIRSTS,
    SUITS,
    TWIN,
    Card,
    card_of,
    cards_in,
    mask_of,
    with_twins,
    without,
)
from engine.rules import HAND_SIZE, WILD_COST, Rules

_ROW = 0xFFF
_COLUMN = 1 | 1 << 12 | 1 << 24 | 1 << 36
ONE_OF_OROS = 1
_WILDS = {"none": 0, "one_of_oros": ONE_OF_OROS, "jokers": 3 << 48}


class Pack:
    """Lookup tables over masks. Get one from `pack_of`, which shares them."""

    def __init__(self, size: int, wilds: str, figures_ten: bool, packs: int) -> None:
        self.ranks = tuple(rank for rank in range(1, 13) if size == 48 or rank not in (8, 9))
        self.wilds = _WILDS[wilds]
        self.cards = tuple(c for c in CARDS if c.rank in self.ranks or c.bit & self.wilds)
        """One of each."""
        self.twins = packs == 2
        self.every_card = self.cards * packs
        self.mask = mask_of(self.every_card)
        self.suits = {suit: tuple(card_of(rank, suit) for rank in self.ranks) for suit in SUITS}
        worth = [min(rank, 10) if figures_ten else rank for rank in range(1, 13)]
        self.cost = {c: WILD_COST if c.bit & self.wilds else worth[c.rank - 1] for c in self.cards}
        self.partners = {card.bit: self._partners(card) for card in self.cards}
        """For a card's bit, the cards that make half a meld with it."""
        if self.twins:
            for bit, others in list(self.partners.items()):
                self.partners[bit], self.partners[bit << TWIN] = others | bit << TWIN, others | bit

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
        if cards > FIRSTS:
            return self.points(cards & FIRSTS) + self.points(cards >> TWIN)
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
        if self.twins:
            return self._melds_of_two_packs(hand, found)
        thrice = o & c & (e | b) | e & b & (o | c)
        while thrice:
            rank = thrice & -thrice
            thrice ^= rank
            alike = hand & _COLUMN * rank
            found.append(alike)
            if alike == _COLUMN * rank:
                found += [alike ^ rank << shift for shift in (0, 12, 24, 36)]
        if wilds := hand & self.wilds:
            short = [*self._gapped_runs(hand ^ wilds), *_of_a_rank(hand ^ wilds, (3, 2))]
            found += [meld | wild.bit for wild in cards_in(wilds) for meld in short]
            return list(dict.fromkeys(found))
        return found

    def _melds_of_two_packs(self, hand: int, runs: list[int]) -> list[int]:
        found = [*runs, *_of_a_rank(hand, range(HAND_SIZE + 1, 2, -1))]
        for wild in cards_in(hand & self.wilds):
            plain = hand & ~with_twins(self.wilds)
            short = [*self._gapped_runs(plain), *_of_a_rank(plain, range(HAND_SIZE, 1, -1))]
            found += [meld | wild.bit for meld in short]
        if hand >> TWIN & self.wilds & ONE_OF_OROS:
            # One is itself at the foot of a run, and its twin is the wild.
            found += [run | ONE_OF_OROS << TWIN for run in self._row_gapped[hand & _ROW] if run & 1]
        return list(dict.fromkeys(found))

    def _gapped_runs(self, hand: int) -> list[int]:
        """The groups within a hand that a wild would turn into a run."""
        gapped = self._row_gapped
        return [run << shift for shift in (0, 12, 24, 36) for run in gapped[hand >> shift & _ROW]]

    def least(self, hand: int) -> tuple[int, int]:
        """The least loose points of a hand, and the mask of the cards that make them up."""
        melds = self.melds(hand)
        if not melds:
            return self.points(hand), hand
        best = self.points(hand), hand
        for index, first in enumerate(melds):
            rest = without(hand, first)
            best = min(best, (self.points(rest), rest))
            # Eight cards hold two melds at most.
            for second in melds[index:]:
                if second & rest == second:
                    loose = without(rest, second)
                    best = min(best, (self.points(loose), loose))
        return best

    def splits(self, hand: int) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every way to lay a hand down, as its melds and its loose cards; fewest melds first."""
        melds = self.melds(hand)
        yield (), hand
        rests = [without(hand, meld) for meld in melds]
        for meld, rest in zip(melds, rests, strict=True):
            yield (meld,), rest
        for index, rest in enumerate(rests):
            for second in melds[index:]:
                if second & rest == second:
                    yield (melds[index], second), without(rest, second)

    def may_stay_loose(self, loose: int, rules: Rules) -> bool:
        """Whether a closer may be left with these cards."""
        return (rules.cut_sum or not loose & (loose - 1)) and self.points(loose) <= rules.cut_max

    def wilds_in(self, cards: int) -> int:
        return (cards & with_twins(self.wilds)).bit_count()


def _of_a_rank(hand: int, sizes: Sequence[int]) -> list[int]:
    """The groups of these sizes, from two up, whose cards are all of one rank."""
    once, twice = 0, 0
    for shift in (0, 12, 24, 36):
        row = hand >> shift & _ROW
        twice |= once & row | hand >> TWIN + shift & _ROW
        once |= row
    groups: list[int] = []
    while twice:
        rank = twice & -twice
        twice ^= rank
        groups += _groups_within(hand & with_twins(_COLUMN * rank), sizes)
    return groups


@cache
def _groups_within(alike: int, sizes: Sequence[int]) -> list[int]:
    return [mask_of(group) for size in sizes for group in combinations(cards_in(alike), size)]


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
    return _shared(rules.pack, rules.wilds, rules.figures_ten, rules.packs)


def is_wild(card: Card, rules: Rules) -> bool:
    return bool(card.bit & _WILDS[rules.wilds])
