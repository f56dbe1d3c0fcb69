"""Laying cards off on the melds on the table."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from engine.cards import SUITS, Card, card_of, cards_in, mask_of, with_twins, without
from engine.melds import Meld, is_set, rank_of, span_of, wild_place
from engine.pack import pack_of
from engine.rules import Rules

Growth = tuple[Meld, Meld]
"""The cards that go before a meld's first, and after its last."""


def openings(meld: Meld, rules: Rules) -> int:
    """The mask of the cards that fit a meld directly, wherever they are."""
    pack = pack_of(rules)
    if is_set(meld, pack):
        full = len(meld) == len(SUITS) and not pack.twins
        fits = 0 if full else mask_of(card_of(rank_of(meld, pack), suit) for suit in SUITS)
    else:
        line, start = span_of(meld, pack)
        fits = mask_of((*line[:start][-1:], *line[start + len(meld) :][:1]))
    if wild_place(meld, rules) is None:
        fits |= pack.wilds if fits else 0
    return with_twins(fits) & pack.mask


def lay_off(
    hand: int, melds: Sequence[Meld], rules: Rules, cost: Callable[[int], int]
) -> tuple[tuple[Growth, ...], int]:
    """How to grow each meld so that the cards kept cost the least, and those cards.

    Of equal ways, the first of those that lay off the most cards is taken.
    """
    ways: dict[int, tuple[Growth, ...]] = {hand: ()}
    for meld in melds:
        before, ways = ways, {}
        options = [(g, mask_of((*g[0], *g[1]))) for g in _growths(meld, hand, rules)]
        for kept, growths in before.items():
            for growth, used in options:
                if used & kept == used:
                    ways.setdefault(without(kept, used), (*growths, growth))
    kept = min(ways, key=lambda kept: (cost(kept), kept.bit_count()))
    return ways[kept], kept


def _growths(meld: Meld, hand: int, rules: Rules) -> list[Growth]:
    """No cards, and then each chain of them that the meld would take from the hand."""
    pack, fitting = pack_of(rules), hand & openings(meld, rules)
    if not fitting:
        return [((), ())]
    wilds = cards_in(hand & pack.wilds) if wild_place(meld, rules) is None else ()
    if is_set(meld, pack):
        rank, cards = rank_of(meld, pack), cards_in(fitting)
        return [
            ((), group)
            for size in range(len(cards) + 1 if pack.twins else 2)
            for group in dict.fromkeys(combinations(cards, size))
            if sum(card.rank != rank for card in group) <= 1
        ]
    line, start = span_of(meld, pack)
    downwards, upwards = line[:start][::-1], line[start + len(meld) :]
    # With one pack, the 1 of oros reaches its own place as the wild.
    plain = hand if pack.twins else hand & ~pack.wilds
    return [
        (below[::-1], above)
        for below in _chains(downwards, plain, wilds)
        for above in _chains(upwards, plain, wilds if below == downwards[: len(below)] else ())
    ]


def _chains(places: Meld, plain: int, wilds: tuple[Card, ...]) -> Iterator[Meld]:
    yield ()
    if not places:
        return
    if places[0].bit & plain:
        yield from ((places[0], *rest) for rest in _chains(places[1:], plain, wilds))
    for wild in wilds:
        yield from ((wild, *rest) for rest in _chains(places[1:], plain, ()))
