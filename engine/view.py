"""What one seat may know."""

from typing import NamedTuple

from engine.cards import Card
from engine.moves import Move
from engine.round import Turn
from engine.rules import Rules
from engine.scoring import Showdown

ONLOOKER = -1


class View(NamedTuple):
    seat: int
    """`ONLOOKER` for the public's view, which has no hand."""
    rules: Rules
    hand: tuple[Card, ...]
    held: int
    """The hand as a mask."""
    drawn: Card | None
    """The card that this seat has just drawn, until it discards."""
    moves: tuple[Move, ...]
    pile: tuple[Card, ...]
    stock_size: int
    turn: int
    round_number: int
    turns: tuple[Turn, ...]
    """This round's public moves."""
    scores: tuple[int, ...]
    out: tuple[int, ...]
    """Conga: the seats that are out for good."""
    rejoined: tuple[int, ...]
    """Conga: the seats that have used their one return."""
    rounds: tuple[Showdown, ...]

    def known(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat took from the pile and still holds, oldest first."""
        cards: list[Card] = []
        for turn in self.turns:
            if turn.seat == seat:
                if turn.took:
                    cards.append(turn.offered)
                if turn.threw in cards:
                    cards.remove(turn.threw)
        return tuple(cards)

    @property
    def next_seat(self) -> int:
        """Who plays after this seat."""
        seat = (self.seat + 1) % len(self.scores)
        while seat in self.out and seat != self.seat:
            seat = (seat + 1) % len(self.scores)
        return seat
