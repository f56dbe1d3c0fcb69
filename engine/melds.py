"""The best arrangement of a hand, and what it would score as a cut."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card, cards_in, mask_of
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
    held, pack = tuple(cards), pack_of(rules)
    hand = mask_of(held)
    if len(held) > HAND_SIZE + 1:
        raise ValueError(f"a hand has at most {HAND_SIZE + 1} cards, not {len(held)}")
    if hand.bit_count() != len(held):
        raise ValueError("a hand cannot hold the same card twice")
    if strangers := cards_in(hand & ~pack.mask):
        raise ValueError(f"{strangers[0]} is not in the pack under these rules")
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
    needs_wild = len(melds) == 1 and melds[0] not in pack.chinchones
    return WILD_RUN_SCORE if needs_wild else CLEAN_SCORE


def cut_score(seven: int, rules: Rules) -> int | None:
    """What a cut with these seven cards scores, or None if they may not cut."""
    pack = pack_of(rules)
    return min(
        (
            closing_score(melds, loose, pack)
            for melds, loose in pack.splits(seven)
            if pack.may_stay_loose(loose, rules.cut_max)
        ),
        default=None,
    )


def cuts(eight: int, rules: Rules) -> int:
    """The mask of the cards that could go face down from a hand of eight."""
    pack = pack_of(rules)
    melded = 0
    for meld in pack.melds(eight):
        melded |= meld
    if melded.bit_count() < HAND_SIZE - 1:
        return 0
    found = 0
    for _, loose in pack.splits(eight):
        if loose.bit_count() <= 2:
            for card in cards_in(loose):
                if pack.may_stay_loose(loose ^ card.bit, rules.cut_max):
                    found |= card.bit
    return found


def readings(meld: int, pack: Pack) -> list[Meld]:
    """The ways to lay a meld out: two, if its wild could be at either end of a run."""
    wild = cards_in(meld & pack.wilds)
    plain = cards_in(meld & ~pack.wilds)
    if not wild or is_set(plain, pack):
        return [cards_in(meld)]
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
    return len({card.rank for card in meld if not card.bit & pack.wilds}) == 1


def span_of(run: Meld, pack: Pack) -> tuple[Meld, int]:
    """The suit along which a run lies, and the place in it where the run starts."""
    offset = 1 if run[0].bit & pack.wilds else 0
    line = pack.suits[run[offset].suit]
    return line, line.index(run[offset]) - offset


def stand_in(meld: Meld, rules: Rules) -> StandIn | None:
    """What the meld's wild stands for; None without one, or if the 1 of oros is itself."""
    pack = pack_of(rules)
    wild = next((card for card in meld if card.bit & pack.wilds), None)
    if wild is None:
        return None
    if is_set(meld, pack):
        rank = next(card.rank for card in meld if card is not wild)
        return None if rank == wild.rank else StandIn(wild, rank, None)
    line, start = span_of(meld, pack)
    meant = line[start + meld.index(wild)]
    return None if meant is wild else StandIn(wild, meant.rank, meant.suit)
