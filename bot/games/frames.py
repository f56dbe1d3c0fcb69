"""One step of a replay, with only what its reader may see."""

from typing import NamedTuple

from engine import Card
from engine.round import Turn


class Frame(NamedTuple):
    round: int
    turn: int
    """How many of the round's turns have ended. After the last comes its showdown."""
    rounds: tuple[tuple[int, int], ...]
    """Those that can be seen, each with its number of steps less one."""
    seat: int
    hands: tuple[tuple[Card, ...], ...]
    """Empty for those that are hidden."""
    scores: tuple[int, ...]
    pile: Card | None = None
    last: Turn | None = None
    drawn: Card | None = None
    secret: bool = False
    """Only the reader's own hand is shown."""
    replays: bool = True

    @property
    def at_the_showdown(self) -> bool:
        return self.turn == dict(self.rounds)[self.round]
