"""The cards, and masks of them.

A mask has twelve bits to a suit, then the two jokers. The second of two twins is the same bit
moved up by `TWIN`, and is set only with the first. So `&` gives what two masks share, but adding
and taking away go through `joined` and `without`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import total_ordering

SUITS = "oceb"
JOKER = "j"
TWIN = 50
FIRSTS = (1 << TWIN) - 1
"""Leaves one of each card in a mask."""


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One card. Each exists once, so get it from `Card.parse`; twins are the same object."""

    rank: int
    suit: str
    bit: int
    name: str

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `7c`, `12b` or `j1`."""
        try:
            return _BY_NAME[text.strip().lower()]
        except KeyError:
            raise ValueError(f"{text!r} is not a card; write one as 7c, 12b or j1") from None

    @property
    def is_joker(self) -> bool:
        return self.suit == JOKER

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__

    def __lt__(self, other: "Card") -> bool:
        return self.bit < other.bit

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Card.parse, (self.name,)


CARDS = (
    *(
        Card(rank, suit, 1 << (12 * row + rank - 1), f"{rank}{suit}")
        for row, suit in enumerate(SUITS)
        for rank in range(1, 13)
    ),
    Card(0, JOKER, 1 << 48, "j1"),
    Card(0, JOKER, 1 << 49, "j2"),
)
BY_BIT = {card.bit << shift: card for shift in (0, TWIN) for card in CARDS}
_BY_NAME = {card.name: card for card in CARDS}


def card_of(rank: int, suit: str) -> Card:
    return CARDS[12 * SUITS.index(suit) + rank - 1]


def names_of(cards: Iterable[Card]) -> str:
    return " ".join([card.name for card in cards])


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card.bit << TWIN if mask & card.bit else card.bit
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, by suit and then by rank, with twins side by side."""
    cards, seconds = [], mask >> TWIN
    mask &= FIRSTS
    while mask:
        bit = mask & -mask
        cards.append(BY_BIT[bit])
        if seconds and seconds & bit:
            cards.append(BY_BIT[bit])
        mask ^= bit
    return tuple(cards)


def index_of(bit: int) -> int:
    """A card's place in `CARDS`. A list by it is quicker than a dict by bits, which collide."""
    return bit.bit_length() - 1


def indices_in(mask: int) -> list[int]:
    """The index of each card of a mask, in the order of `cards_in`."""
    indices, seconds = [], mask >> TWIN
    mask &= FIRSTS
    while mask:
        bit = mask & -mask
        indices.append(bit.bit_length() - 1)
        if seconds & bit:
            indices.append(indices[-1])
        mask ^= bit
    return indices


def joined(mask: int, more: int) -> int:
    return mask | more | (mask & more) << TWIN


def without(mask: int, part: int) -> int:
    """A mask less some of its cards. Of two twins, taking one leaves the other."""
    rest = mask ^ part
    if rest <= FIRSTS:
        return rest
    firsts, seconds = rest & FIRSTS, rest >> TWIN
    return firsts | seconds | (firsts & seconds) << TWIN


def with_twins(mask: int) -> int:
    """Both copies of each card in a mask."""
    return mask | (mask & FIRSTS) << TWIN
