"""Results, the totals and boards over them, and titles."""

from typing import Any, Literal, NamedTuple

from data.model.table import Seat

PROVISIONAL_GAMES = 5
BEST_GAMES = 20
"""So many of a person's games count for a season."""
Outcome = Literal["chinchon", "won", "lost", "unfinished"]
_OUTCOMES = ("chinchon", "won", "lost", "unfinished")


class Score(NamedTuple):
    outcome: Outcome = "unfinished"
    total: int = 0
    per_round: float = 0.0
    turns: int = 0

    @property
    def merit(self) -> int:
        """Outcome, points a round and turns in one number; the lowest is the best."""
        per_round = round((self.per_round + 100) * 10**5)
        return _OUTCOMES.index(self.outcome) * 10**13 + per_round * 10**4 + min(self.turns, 9999)


class Streak(NamedTuple):
    streak: int = 0
    best_streak: int = 0
    last_day: int = 0
    alive_until: int = 0


class Result(NamedTuple):
    user: int
    table_id: int
    guild: int
    month: str
    counted: bool
    place: int
    won: bool
    rounds: int
    points: int
    cuts: int
    cleans: int
    chinchones: int


class Totals(NamedTuple):
    games: int
    wins: int
    rounds: int
    points: int
    cuts: int
    cleans: int
    chinchones: int


class Rating(NamedTuple):
    mu: float
    sigma: float
    score: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Row(NamedTuple):
    place: int
    """Equal rows share a place."""
    user: int
    name: str
    facts: tuple[Any, ...]
    username: str = ""


class Page(NamedTuple):
    rows: tuple[Row, ...] = ()
    own: Row | None = None
    number: int = 0
    pages: int = 1


Honour = Literal["season", "tournament"]


class Event(NamedTuple):
    name: str
    """A season's month, or a tournament's id."""
    kind: Honour
    day: int


class Placing(NamedTuple):
    user: int
    place: int
    points: float
    games: int


class Finished(NamedTuple):
    """A game in one person's list."""

    id: int
    kind: str
    ended_at: float
    place: int | None
    """Behind the last, if they did not stay."""
    accuracy: int | None
    size: int
    others: tuple[Seat, ...]
