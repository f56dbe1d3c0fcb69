"""Moves, their notation, and the reasons for refusing one."""

from dataclasses import dataclass
from typing import Literal

from engine.cards import CARDS, Card

Kind = Literal["stock", "pile", "discard", "cut", "rejoin", "retire"]
Reason = Literal[
    "game-over",
    "draw-first",
    "already-drew",
    "not-in-hand",
    "just-taken",
    "cannot-cut",
    "choose-first",
    "nothing-to-choose",
    "first-lap",
]


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    kind: Kind
    card: Card | None = None

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `stock`, `pile`, `discard 7c`, `cut 3e`, `rejoin` or `retire`."""
        move = _BY_NAME.get(text) or _BY_NAME.get(" ".join(text.lower().split()))
        if move is None:
            raise ValueError(f"{text!r} is not a move; write stock, pile, discard 7c or cut 3e")
        return move

    def __str__(self) -> str:
        return f"{self.kind} {self.card.name}" if self.card else self.kind

    __repr__ = __str__


class IllegalMove(Exception):
    """The rules forbid this move now; `reason` is a code for the caller to word."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


STOCK, PILE, REJOIN, RETIRE = Move("stock"), Move("pile"), Move("rejoin"), Move("retire")
DISCARD = {card: Move("discard", card) for card in CARDS}
CUT = {card: Move("cut", card) for card in CARDS}
_BY_NAME = {
    str(move): move for move in (STOCK, PILE, REJOIN, RETIRE, *DISCARD.values(), *CUT.values())
}
