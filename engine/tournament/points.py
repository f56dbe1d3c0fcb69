"""What a game's places are worth."""

from collections.abc import Sequence
from typing import NamedTuple

TABLE = 4
"""Seats at a tournament's table."""


class Finish(NamedTuple):
    """One person's part in one stage."""

    stage: int
    """From 1."""
    table: int
    """From 0, within the stage."""
    user: int
    points: float
    """From `points_for`, or 0 for somebody away or gone at the stage's end."""
    card_points: int
    """Their total in that game."""
    rounds: int
    """Rounds scored in that game, which may be none."""
    played: bool
    """False if they were away or gone at its end. Neither the stage nor its cards then count."""
    own: bool = True
    """Whether they played most of their turns themselves."""


def points_for(places: Sequence[int]) -> tuple[float, ...]:
    """3, 2, 1 and 0 for a table's `Game.places`. Equal places average the points that they span."""

    def worth(place: int) -> float:
        level = places.count(place)
        return sum(max(TABLE - place - below, 0) for below in range(level)) / level

    return tuple(map(worth, places))


def season_points(places: Sequence[int]) -> tuple[int, ...]:
    """For those who began and finished a game: 1, and 1 more for each of them finished above.

    One person alone gets nothing.
    """
    if len(places) < 2:
        return (0,) * len(places)
    return tuple(1 + sum(place < other for other in places) for place in places)
