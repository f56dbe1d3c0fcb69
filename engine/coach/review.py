"""Judging a player's decisions by what they could know at the time."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.coach.advice import explain
from engine.coach.contrast import Contrast, contrast
from engine.coach.costs import ABOUT_EQUAL, costs
from engine.coach.grading import Weighed, accuracy_of, weighed
from engine.coach.reasons import Advice
from engine.coach.replay import Decision
from engine.computers.expert import Expert
from engine.computers.normal import Normal
from engine.moves import REJOIN, Move
from engine.view import View

_SHOWN = 3
_UNEXPLAINED = ("on-balance", "close-call")


@dataclass(frozen=True, slots=True)
class Moment:
    """A decision, and the coach's advice on it."""

    view: View
    played: Move
    advice: Advice
    points: float
    """What a slip gave up or a good move gained, as so many points of an ordinary round."""
    contrast: Contrast | None = None
    """What sets a slip apart from the advice, if anything simple does."""
    step: int = field(default=0, compare=False)
    """Its index in the game's history."""

    @property
    def round_number(self) -> int:
        """A choice about coming back belongs to the round just scored; the view names the next."""
        return self.view.round_number - (REJOIN in self.view.moves)


@dataclass(frozen=True, slots=True)
class Review:
    accuracy: int | None
    lessons: tuple[Moment, ...] = ()
    """Up to three slips of different kinds, in the order of play."""
    best: Moment | None = None
    slips: tuple[Moment, ...] = ()
    """All that can be explained."""


def review_of(decisions: Iterable[Decision]) -> Review:
    """It shares nothing that changes, so it may run on any thread."""
    real = list(weighed(decisions))
    slips = [
        _moment(view, played, min(cost, key=cost.__getitem__), cost[played], step)
        for step, view, played, cost in real
        if cost[played] >= ABOUT_EQUAL
    ]
    explained = tuple(slip for slip in slips if slip.contrast)
    return Review(accuracy_of(real), _lessons(explained), _best(real), explained)


def judge(view: View, move: Move) -> Moment | None:
    """The slip that a legal move was, or None if it is about as good as the expert's."""
    if move not in view.moves:
        raise ValueError(f"{move} is not a legal move here")
    best, cost = Expert().choose(view), costs(view)
    lost = cost[move] - cost[best]
    return _moment(view, move, best, lost) if lost >= ABOUT_EQUAL else None


def _moment(view: View, played: Move, best: Move, points: float, step: int = 0) -> Moment:
    differs = contrast(view, played, best) if played != best else None
    return Moment(view, played, explain(view, best), points, differs, step)


def _lessons(slips: tuple[Moment, ...]) -> tuple[Moment, ...]:
    """The costliest slip of each kind."""
    chosen: list[Moment] = []
    for slip in sorted(slips, key=lambda s: -s.points):
        if len(chosen) < _SHOWN and not any(_teach_the_same(slip, other) for other in chosen):
            chosen.append(slip)
    return tuple(slip for slip in slips if slip in chosen)


def _teach_the_same(one: Moment, other: Moment) -> bool:
    """Holding on to one card for turn after turn is one slip, whatever the reasons."""
    same_card = (one.round_number, one.advice.card) == (other.round_number, other.advice.card)
    return same_card or one.advice.reason == other.advice.reason or _kind(one) == _kind(other)


def _kind(slip: Moment) -> str:
    measure = slip.contrast.measure if slip.contrast and slip.played.card else slip.played.kind
    return "waits" if measure in ("for-cut", "for-meld") else measure


def _best(real: list[Weighed]) -> Moment | None:
    """Of the moves that were the expert's own, the one that gained most over following the tips;
    failing that, over the next best move."""
    found = []
    for _, view, played, cost in real:
        others = [each for move, each in cost.items() if move != played]
        if not cost[played] and others and min(others) and played != REJOIN:
            over_tips = cost[Normal().choose(view)]
            beyond_tips = over_tips >= ABOUT_EQUAL
            found.append((beyond_tips, over_tips if beyond_tips else min(others), view, played))
    found.sort(key=lambda each: each[:2], reverse=True)
    moments = (_moment(view, played, played, gain) for _, gain, view, played in found)
    return next((each for each in moments if each.advice.reason not in _UNEXPLAINED), None)
