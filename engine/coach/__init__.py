"""The coach: the expert's move with a reason, and the review of a finished game."""

from engine.coach.advice import advise
from engine.coach.reasons import Advice, Why
from engine.coach.replay import decisions
from engine.coach.review import Slip, costliest, judge

__all__ = ["Advice", "Slip", "Why", "advise", "costliest", "decisions", "judge"]
