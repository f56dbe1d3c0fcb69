"""Judging a player's decisions by what they could know at the time."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.coach.advice import explain
from engine.coach.reasons import Advice
from engine.computers.expert import POINT, Expert, weigh
from engine.moves import Move
from engine.view import View

ABOUT_EQUAL = 2.5
"""Points. Below this, the expert's own doubt could be all the difference."""
_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Slip:
    view: View
    played: Move
    better: Advice
    cost: float
    """The chance of winning that it gave up, as about so many points of an ordinary round."""


def judge(view: View, move: Move) -> Slip | None:
    """The slip that a legal move was, or None if it is about as good as the expert's."""
    if move not in view.moves:
        raise ValueError(f"{move} is not a legal move here")
    best = Expert().choose(view)
    if move == best:
        return None
    worth = weigh(view)
    cost = (worth[best] - worth[move]) / POINT
    return Slip(view, move, explain(view, best), cost) if cost >= ABOUT_EQUAL else None


def costliest(slips: Iterable[Slip]) -> list[Slip]:
    """Three at most, the worst first."""
    return sorted(slips, key=lambda slip: -slip.cost)[:_SHOWN]
