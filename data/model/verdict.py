"""What a game means to one of its people. Anybody may know it."""

from typing import Literal, NamedTuple

from data.model.table import Seat

Why = Literal[
    "played", "hinted", "deserted", "left", "away", "removed", "latecomer", "unseen", "unfinished"
]
Ledger = Literal["results", "boards", "rating", "season", "tournament"]
"""Results hold accuracy, head-to-head and the tallies."""


class Verdict(NamedTuple):
    seat: int
    holder: Seat
    why: Why
    place: int
    """Whoever did not stay has the one behind the last."""
    outcome: Literal["won", "lost", "neither"] = "neither"
    counts: frozenset[Ledger] = frozenset()
    stayed: bool = True
    """They played until the game ended, or until it put them out."""
    own: bool = False
    """They also played most of their turns themselves."""

    @property
    def loses_on_the_boards(self) -> bool:
        return self.outcome == "lost" and "boards" in self.counts
