"""How close a player's decisions were to the expert's, from 0 to 100."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from engine.cards import joined
from engine.coach.costs import costs
from engine.coach.replay import Decision
from engine.computers.expert.kin import kin_of
from engine.moves import STOCK, Move
from engine.pack import pack_of
from engine.view import View

_MOST = 10.0  # points that one move can count for, so that one blunder does not decide a game
_A_DRAW = 2  # throws; a cost in drawing tells more of a player's strength


class Weighed(NamedTuple):
    step: int
    view: View
    played: Move
    costs: dict[Move, float]


def accuracy(decisions: Iterable[Decision]) -> int | None:
    """100 is the expert's play and 0 no better than chance. None, with no real decision."""
    return accuracy_of(weighed(decisions))


def weighed(decisions: Iterable[Decision]) -> Iterator[Weighed]:
    """The real decisions, with the cost of each move that was open."""
    for step, view, move in decisions:
        if not _is_routine(view, move):
            yield Weighed(step, view, move, costs(view))


def accuracy_of(decisions: Iterable[Weighed]) -> int | None:
    given_up = by_chance = 0.0
    for _, view, played, cost in decisions:
        weight = _A_DRAW if STOCK in view.moves else 1
        given_up += weight * min(cost[played], _MOST)
        by_chance += weight * fmean(min(each, _MOST) for each in cost.values())
    return max(int(100 * (1 - given_up / by_chance)), 0) if by_chance else None


def _is_routine(view: View, move: Move) -> bool:
    """Passing over a card that is not low, wild, or of any use to a meld. Weighing takes long."""
    if move != STOCK:
        return False
    pack, top = pack_of(view.rules), view.pile[-1]
    if top.bit & pack.wilds or pack.cost[top] <= view.rules.cut_max:
        return False
    alike, beside, near = kin_of(pack).around(top.bit)
    if (alike | beside | near) & pack.least(view.held)[1]:
        return False
    return not any(meld & top.bit for meld in pack.melds(joined(view.held, top.bit)))
