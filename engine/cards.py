"""The cards. A set of them is held as a mask: twelve bits to a suit, then the two jokers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import total_ordering

SUITS = "oceb"
JOKER = "j"


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One card. Each exists once, so get it from `Card.parse`."""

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
BY_BIT = {card.bit: card for card in CARDS}
_BY_NAME = {card.name: card for card in CARDS}


def card_of(rank: int, suit: str) -> Card:
    return CARDS[12 * SUITS.index(suit) + rank - 1]


def names_of(cards: Iterable[Card]) -> str:
    return " ".join([card.name for card in cards])


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card.bit
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, by suit and then by rank."""
    cards = []
    while mask:
        bit = mask & -mask
        cards.append(BY_BIT[bit])
        mask ^= bit
    return tuple(cards)
