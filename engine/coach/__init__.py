"""The coach: the expert's move with a reason, and the review of a finished game."""

from engine.coach.advice import advise
from engine.coach.contrast import Contrast, Measure
from engine.coach.grading import accuracy
from engine.coach.reasons import Advice, Tip, Why
from engine.coach.replay import Decision, decisions
from engine.coach.review import Moment, Review, judge, review_of
from engine.coach.totals import cut_likely_loses

__all__ = [
    "Advice",
    "Contrast",
    "Decision",
    "Measure",
    "Moment",
    "Review",
    "Tip",
    "Why",
    "accuracy",
    "advise",
    "cut_likely_loses",
    "decisions",
    "judge",
    "review_of",
]
