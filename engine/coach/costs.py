"""What a move gives up, beside the expert's."""

from engine.computers.expert import POINT, weigh
from engine.moves import Move
from engine.view import View

ABOUT_EQUAL = 2.5
"""Points. Below this, the expert's own doubt could be all the difference."""


def costs(view: View) -> dict[Move, float]:
    """The chance of winning that each move gives up, as so many points of an ordinary round."""
    worth = weigh(view)
    best = max(worth.values())
    return {move: (best - value) / POINT for move, value in worth.items()}


def is_close(view: View, move: Move, other: Move) -> bool:
    cost = costs(view)
    return abs(cost[other] - cost[move]) < ABOUT_EQUAL
