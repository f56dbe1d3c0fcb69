"""Tournaments that start by themselves: their hour, the call before it, and next week's."""

import secrets
from dataclasses import replace
from datetime import date
from itertools import count

from bot.club.calendar import DAY, HOUR, WEEK, Calendar
from bot.tournaments import entries
from data.model.tournament import Slot, Tournament

NOTICE = 15 * 60
LONGEST_TITLE = 40
TO_CONFIRM = 2 * 60
"""Seconds that entrants have at least, from when their call can be seen."""
_MISSED = 30 * 60
_LEAST_NOTICE = 5 * 60
_MOST_EMPTY_WEEKS = 4


def next_moment(
    calendar: Calendar, weekday: int | None, minute: int, after: float
) -> tuple[Slot, float]:
    """With no weekday, on whichever day that time comes next."""
    days = (day for day in count(calendar.today() - 1) if calendar.moment(day, minute) > after)
    day = next(day for day in days if weekday in (None, date.fromordinal(day).weekday()))
    return Slot(date.fromordinal(day).weekday(), minute), calendar.moment(day, minute)


def starting_at(tournament: Tournament, moment: float, now: float) -> Tournament:
    early = moment - now > NOTICE
    timed = replace(tournament, starts_itself=True, starts_at=moment, due=moment - NOTICE * early)
    if not early and _has_early_entrants(tournament, now):
        return give_notice(timed, now)  # it has been brought forward
    return replace(timed, notice="due" if early else "none")


def book(
    tournament: Tournament, calendar: Calendar, weekday: int | None, minute: int
) -> Tournament:
    now, old = calendar.now(), tournament.starts_at or 0
    skipped = old - now > WEEK  # and that week stays skipped
    slot, moment = next_moment(calendar, weekday, minute, old - WEEK + DAY if skipped else now)
    return starting_at(replace(tournament, slot=slot, last_held=moment - WEEK), moment, now)


def in_zone(tournament: Tournament, calendar: Calendar) -> Tournament:
    """At its time of the week in this zone, unless its people have been called."""
    if not (tournament.booked and tournament.slot and tournament.notice == "due"):
        return tournament
    now, old = calendar.now(), tournament.starts_at or 0
    _, moment = next_moment(calendar, *tournament.slot, max(now, old - 2 * DAY))
    return starting_at(tournament, moment, now) if 0 < abs(moment - old) < 2 * DAY else tournament


def start_early(tournament: Tournament, after: int, by: int, now: float) -> Tournament:
    """Those who entered long ago expect it at its hour, so they are called and waited for."""
    timed = tournament.phase == "signup" and tournament.notice != "none"
    if not timed or len(tournament.entered) < entries.FEWEST:
        return entries.start(tournament, after)
    if tournament.has_entered(by):
        tournament = tournament.with_entrant(by, presence="in", entered_at=now)
    if tournament.notice == "due" and _has_early_entrants(tournament, now):
        return give_notice(replace(tournament, starts_at=now), now)
    all_here = len(tournament.present) == len(tournament.entered)
    return entries.start(tournament, after) if all_here else tournament


def _has_early_entrants(tournament: Tournament, now: float) -> bool:
    return any(now - each.entered_at > HOUR for each in tournament.entrants)


def is_missed(tournament: Tournament, now: float) -> bool:
    late = now - (tournament.starts_at or now)
    return late > _MISSED + TO_CONFIRM * (tournament.notice == "given")


def give_notice(tournament: Tournament, now: float) -> Tournament:
    """Whoever entered over an hour ago sits out until they say that they are there."""
    for number, each in enumerate(tournament.entrants, 1):
        if each.entered:
            presence = "away" if now - each.entered_at > HOUR else "in"
            tournament = tournament.with_entrant(each.user, presence=presence, summons=number)
    moment = max(tournament.starts_at or 0, now + _LEAST_NOTICE)
    return replace(tournament, notice="given", starts_at=moment, due=moment)


def week_after(ended: Tournament, calendar: Calendar) -> Tournament | None:
    """The sign-up that follows in its series, unless four weeks will have had no tournament."""
    if not (ended.weekly and ended.slot and ended.starts_at):
        return None
    now, last_held = calendar.now(), ended.starts_at if ended.stage else ended.last_held
    # A day later, so that a change of zone cannot bring the same week round again.
    _, moment = next_moment(calendar, *ended.slot, max(now, ended.starts_at + DAY))
    if round((moment - last_held) / WEEK) > _MOST_EMPTY_WEEKS:
        return None
    kept = "guild", "channel", "parent", "host", "terms", "stages", "title", "slot", "weekly"
    following = Tournament(
        **{name: getattr(ended, name) for name in kept},
        seed=secrets.randbits(63),
        entrants=(),
        last_held=last_held,
        previous=ended.id,
    )
    return starting_at(following, moment, now)
