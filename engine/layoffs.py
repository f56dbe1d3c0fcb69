"""Laying cards off on the closer's melds."""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.cards import SUITS, Card, card_of, cards_in, mask_of
from engine.melds import Meld, is_set, span_of
from engine.pack import Pack


def openings(meld: Meld, pack: Pack) -> int:
    """The mask of the cards that fit a meld directly."""
    held = mask_of(meld)
    if is_set(meld, pack):
        rank = next(card.rank for card in meld if not card.bit & pack.wilds)
        fits = mask_of(card_of(rank, suit) for suit in SUITS) if len(meld) < 4 else 0
    else:
        line, start = span_of(meld, pack)
        end = start + len(meld)
        fits = mask_of((*line[:start][-1:], *line[end:][:1]))
    if fits and not held & pack.wilds:
        fits |= pack.wilds
    return fits & ~held


def lay_off(hand: int, spread: Sequence[Meld], pack: Pack) -> tuple[tuple[Meld, ...], int]:
    """Grow the melds so that the hand scores the least; gives them and the cards kept.

    Of equal ways, the one that lays off the most cards is taken.
    """
    options = []
    for grown in product(*(_growths(meld, hand, pack) for meld in spread)):
        used = [mask_of(meld) & hand for meld in grown]
        if len(used) < 2 or not used[0] & used[1]:
            options.append((grown, hand ^ sum(used)))
    return min(options, key=lambda option: (pack.least(option[1])[0], option[1].bit_count()))


def _growths(meld: Meld, hand: int, pack: Pack) -> list[Meld]:
    """The meld as it is, and as each chain of cards from the hand would leave it."""
    if is_set(meld, pack):
        return [meld, *((*meld, card) for card in cards_in(openings(meld, pack) & hand))]
    wilds = () if mask_of(meld) & pack.wilds else cards_in(hand & pack.wilds)
    plain = hand & ~pack.wilds
    line, start = span_of(meld, pack)
    return [
        (*reversed(below), *meld, *above)
        for below in _chains(line[:start][::-1], plain, wilds)
        for above in _chains(
            line[start + len(meld) :], plain, () if mask_of(below) & pack.wilds else wilds
        )
    ]


def _chains(places: Meld, plain: int, wilds: tuple[Card, ...]) -> Iterator[Meld]:
    yield ()
    if not places:
        return
    if places[0].bit & plain:
        yield from ((places[0], *rest) for rest in _chains(places[1:], plain, wilds))
    for wild in wilds:
        yield from ((wild, *rest) for rest in _chains(places[1:], plain, ()))
