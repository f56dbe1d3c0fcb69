"""A streak of dailies, which forgives one missed day in any seven without counting it."""

from collections.abc import Iterable

from data.model.records import Streak

_WEEK = 7


def streak_of(days: Iterable[int]) -> Streak:
    """From the finished days, in order."""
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
