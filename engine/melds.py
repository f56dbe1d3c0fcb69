"""The best arrangement of a hand, and what it would score as a cut."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.cards import FIRSTS, Card, cards_in, mask_of, with_twins, without
from engine.pack import Pack, pack_of
from engine.rules import CLEAN_SCORE, DEFAULT_RULES, HAND_SIZE, WILD_RUN_SCORE, Rules

Meld = tuple[Card, ...]
"""A run is in order, with its wild in the place of the card that it stands for."""


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    loose: tuple[Card, ...]
    points: int
    can_cut: bool
    is_chinchon: bool

    @property
    def cards(self) -> tuple[Card, ...]:
        """The whole hand, in the order of its picture and its buttons."""
        return (*(card for meld in self.melds for card in meld), *self.loose)


class StandIn(NamedTuple):
    """What a wild stands for. In a set that is a rank, of no suit in particular."""

    wild: Card
    rank: int
    suit: str | None


def arrange(cards: Iterable[Card], rules: Rules = DEFAULT_RULES) -> Arrangement:
    """Sort up to eight cards into the melds that leave the least loose points."""
    return _arrange(tuple(cards), rules)


@lru_cache(maxsize=256)  # a hand's picture, words and buttons each ask
def _arrange(held: tuple[Card, ...], rules: Rules) -> Arrangement:
    hand, pack = mask_of(held), pack_of(rules)
    if len(held) > HAND_SIZE + 1:
        raise ValueError(f"a hand has at most {HAND_SIZE + 1} cards, not {len(held)}")
    if strangers := cards_in(hand & FIRSTS & ~pack.mask):
        raise ValueError(f"{strangers[0]} is not in the pack under these rules")
    if (hand & pack.mask).bit_count() != len(held):
        often = "three times" if pack.twins else "twice, unless the rules have packs=2"
        raise ValueError(f"a hand cannot hold the same card {often}")
    melds, loose = min(pack.splits(hand), key=lambda split: pack.points(split[1]))
    return Arrangement(
        tuple(readings(meld, pack)[0] for meld in melds),
        by_rank(loose),
        pack.points(loose),
        len(held) == HAND_SIZE and cut_score(hand, rules) is not None,
        hand in pack.chinchones,
    )


def by_rank(cards: int) -> tuple[Card, ...]:
    return tuple(sorted(cards_in(cards), key=lambda card: card.rank))


def closing_score(melds: tuple[int, ...], loose: int, pack: Pack) -> int:
    """What the closer scores for one way of laying down seven cards."""
    if loose:
        return pack.points(loose)
    if len(melds) > 1 or melds[0] in pack.chinchones or is_set(cards_in(melds[0]), pack):
        return CLEAN_SCORE
    return WILD_RUN_SCORE


def cut_score(seven: int, rules: Rules) -> int | None:
    """What a cut with these seven cards scores, or None if they may not cut."""
    pack = pack_of(rules)
    return min(
        (
            closing_score(melds, loose, pack)
            for melds, loose in pack.splits(seven)
            if pack.may_stay_loose(loose, rules)
        ),
        default=None,
    )


def cuts(eight: int, rules: Rules, banned: bool = False) -> int:
    """The mask of the cards that could go face down; under a ban, only to leave a chinchón."""
    pack = pack_of(rules)
    melded = 0
    for meld in pack.melds(eight):
        melded |= meld
    if not melded:
        return 0
    # Four loose cards that are no meld cost more than any cut allows.
    most_loose = 4 if rules.cut_sum else 2
    if (eight & ~with_twins(melded)).bit_count() > most_loose:
        return 0
    found = 0
    for _, loose in pack.splits(eight):
        if loose.bit_count() <= most_loose:
            for card in cards_in(loose):
                if pack.may_stay_loose(without(loose, card.bit), rules) and (
                    not banned or without(eight, card.bit) in pack.chinchones
                ):
                    found |= card.bit
    return found


def readings(meld: int, pack: Pack) -> list[Meld]:
    """The ways to lay a meld out: two, if its wild could be at either end of a run."""
    wild = cards_in(meld & pack.wilds)
    if not wild or is_set(cards_in(meld), pack):
        return [cards_in(meld)]
    plain = cards_in(without(meld, wild[0].bit))
    line, size = pack.suits[plain[0].suit], meld.bit_count()
    first, last = line.index(plain[0]), line.index(plain[-1])
    spans = [
        line[start : start + size]
        for start in range(min(first, len(line) - size), max(last - size + 1, 0) - 1, -1)
    ]
    own_place = [span for span in spans if mask_of(span) == meld]
    return own_place or [
        tuple(card if card in plain else wild[0] for card in span) for span in spans
    ]


def is_set(meld: Meld, pack: Pack) -> bool:
    ranks = [card.rank for card in meld if not card.bit & pack.wilds]
    # A lone plain card lies with both 1s of oros: in a set if it is an ace too.
    return len(set(ranks)) == 1 and (len(ranks) > 1 or ranks[0] == 1)


def rank_of(a_set: Meld, pack: Pack) -> int:
    return next(card.rank for card in a_set if not card.bit & pack.wilds)


def span_of(run: Meld, pack: Pack) -> tuple[Meld, int]:
    """The suit along which a run lies, and the place in it where the run starts."""
    offset, card = next((at, card) for at, card in enumerate(run) if not card.bit & pack.wilds)
    line = pack.suits[card.suit]
    return line, line.index(card) - offset


def wild_place(meld: Meld, rules: Rules) -> int | None:
    """The index of the meld's wild; None without one. The 1 of oros as itself is none."""
    pack = pack_of(rules)
    places = [at for at, card in enumerate(meld) if card.bit & pack.wilds]
    if not places:
        return None
    if is_set(meld, pack):
        return next((at for at in places if meld[at].rank != rank_of(meld, pack)), None)
    line, start = span_of(meld, pack)
    return next((at for at in places if meld[at] is not line[start + at]), None)


def stand_in(meld: Meld, rules: Rules) -> StandIn | None:
    """What the meld's wild stands for; None without one, or if the 1 of oros is itself."""
    pack, place = pack_of(rules), wild_place(meld, rules)
    if place is None:
        return None
    if is_set(meld, pack):
        return StandIn(meld[place], rank_of(meld, pack), None)
    line, start = span_of(meld, pack)
    return StandIn(meld[place], line[start + place].rank, line[start + place].suit)
