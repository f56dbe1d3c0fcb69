"""A daily's score, streaks, and how a player stands."""

from collections.abc import Iterable
from typing import NamedTuple

from data.model.records import Outcome, Score, Streak
from engine import Game

SEAT = 0
_WEEK = 7


class Standing(NamedTuple):
    score: Score
    here: tuple[int, int] | None
    """Place and number of players in this server; None in a direct message."""
    everywhere: tuple[int, int]
    streak: int
    par: Score
    next_reset: float | None
    """None once the next day has begun."""
    can_share: bool = True
    can_remind: bool = False


class Practice(NamedTuple):
    score: Score
    par: Score
    ranked: Score | None
    """That of their ranked attempt at the day, if they finished one."""


def score_of(game: Game) -> Score:
    """A finished daily's score.

    Losing to a chinchón counts as reaching the limit in that round, so that being cut short
    never helps.
    """
    won, chinchon = SEAT in game.winners, game.rounds[-1].ending == "chinchon"
    outcome: Outcome = "lost" if not won else "chinchon" if chinchon else "won"
    total = game.rules.limit if chinchon and not won else game.scores[SEAT]
    turns = sum(showdown.turns_taken[SEAT] for showdown in game.rounds)
    return Score(outcome, total, total / len(game.rounds), turns)


def streak_of(days: Iterable[int]) -> Streak:
    """From the finished days, in order. One missed day in any seven is forgiven, not counted."""
    length = best = last = 0
    forgiven = -_WEEK
    for day in days:
        if day == last + 2 and length and day - 1 - forgiven >= _WEEK:
            forgiven = day - 1
        elif day != last + 1:
            length, forgiven = 0, -_WEEK
        length, last = length + 1, day
        best = max(best, length)
    return Streak(length, best, last, last + 1 + (last + 1 - forgiven >= _WEEK))
