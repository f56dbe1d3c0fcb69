"""People joining and leaving a tournament, and what its host can do."""

from dataclasses import replace
from typing import Any

from bot.live.request import Caller
from bot.words.refusal import Refusal
from data.model.tournament import Entrant, Stopped, Tournament

FEWEST, MOST = 2, 64


def takes_entries(tournament: Tournament) -> bool:
    room = len(tournament.entered) < MOST
    return room and not tournament.ended and tournament.stage < tournament.stages


def join(tournament: Tournament, caller: Caller, now: float) -> Tournament:
    """Enter, or come back."""
    old = unended(tournament).entrant(caller.user)
    if old and old.presence == "removed":
        raise Refusal("tournament-removed")
    if old and old.presence == "in":
        return tournament
    if (
        not old
        and any(each.removed_by == caller.user for each in tournament.entrants)
        and tournament.stage
    ):
        raise Refusal("tournament-involved")
    if not (old and old.entered) and not takes_entries(tournament):
        late = tournament.stage >= tournament.stages
        raise Refusal("tournament-late" if late else "tournament-full", most=MOST)
    if old:
        return _with_a_host(tournament.with_entrant(caller.user, presence="in", entered_at=now))
    new = Entrant(caller.user, caller.name, caller.username, entered_at=now)
    return _with_a_host(replace(tournament, entrants=(*tournament.entrants, new)))


def come_back(tournament: Tournament, user: int) -> Tournament:
    old = tournament.entrant(user)
    if old and old.presence == "removed":
        raise Refusal("tournament-removed")
    away = old and old.presence == "away" and not tournament.ended
    return tournament.with_entrant(user, presence="in") if away else tournament


def leave(tournament: Tournament, user: int) -> Tournament:
    """In a sign-up its host gives up only their seat."""
    if not unended(tournament).has_entered(user):
        raise Refusal("not-entered")
    if tournament.phase != "signup":
        return _with_a_host(tournament.with_entrant(user, presence="left"))
    return _without(tournament, user)


def lose(tournament: Tournament, user: int) -> Tournament:
    """They have left the server."""
    left = leave(tournament, user) if unended(tournament).has_entered(user) else tournament
    return _with_a_host(replace(left, host=None)) if left.host == user else left


def remove(
    tournament: Tournament, user: int, by: int, *, away_at_table: bool, involved: bool
) -> Tournament:
    """Once play has begun, somebody who plays in it can remove only those who are away."""
    if not (old := unended(tournament).entrant(user)):
        raise Refusal("not-an-entrant")
    if old.presence == "removed":
        return tournament
    plays = tournament.phase != "signup" and (involved or tournament.entrant(by))
    if plays and not (old.presence == "away" or (old.entered and away_at_table)):
        raise Refusal("remove-only-away")
    changes = {"presence": "removed", "removed_by": by, "removed_as": old.presence}
    return _with_a_host(tournament.with_entrant(user, **changes))


def let_back(tournament: Tournament, user: int, by: int, moderator: bool) -> Tournament:
    old = unended(tournament).entrant(user)
    if user == by or not (moderator or not old or old.removed_by in (by, None)):
        raise Refusal("undo-not-yours")
    if not old or old.presence != "removed":
        return tournament
    if len(tournament.entered) >= MOST:
        raise Refusal("tournament-full", most=MOST)
    return _with_a_host(tournament.with_entrant(user, presence=old.removed_as, removed_by=None))


def stand_in(tournament: Tournament) -> int:
    """The id for the next who is forgotten."""
    return min([0, *(each.user for each in tournament.entrants)]) - 1


def forget(tournament: Tournament, user: int) -> Tournament:
    """They leave. Once play has begun their place stays, so that nobody moves up by it."""
    old = tournament.entrant(user)
    if tournament.host == user:
        tournament = replace(tournament, host=None)
    nobody = stand_in(tournament) if old and tournament.stage else None
    for each in tournament.entrants:
        if each.removed_by == user:
            tournament = tournament.with_entrant(each.user, removed_by=nobody)
    if not (old and nobody):
        return _with_a_host(_without(tournament, user))
    presence = "removed" if old.presence == "removed" else "left"
    blank = {"user": nobody, "name": "", "username": "", "presence": presence, "removed_as": "left"}
    return _with_a_host(tournament.with_entrant(user, **blank))


def choose(tournament: Tournament, **chosen: Any) -> Tournament:
    if unended(tournament).phase != "signup":
        raise Refusal("tournament-begun")
    return replace(tournament, terms=replace(tournament.terms, **chosen))


def start(tournament: Tournament, after: int) -> Tournament:
    """End the sign-up, or the break after a stage."""
    if unended(tournament).phase not in ("signup", "break") or tournament.stage != after:
        return tournament
    if tournament.phase == "signup" and len(tournament.present) < FEWEST:
        raise Refusal("tournament-too-few")
    return replace(tournament, phase="break", due=None)


def stop(tournament: Tournament, why: Stopped) -> Tournament:
    if tournament.ended:
        return tournament
    return replace(tournament, phase="off", stopped=why, due=None)


def call_off(tournament: Tournament) -> Tournament:
    """Its series goes on."""
    return stop(tournament, "called-off")


def end_series(tournament: Tournament) -> Tournament:
    """One that is being played is played out."""
    last = tournament if tournament.ended else replace(tournament, weekly=False)
    return call_off(last) if last.phase == "signup" else last


def lose_channel(tournament: Tournament) -> Tournament:
    return call_off(end_series(tournament))


def unended(tournament: Tournament) -> Tournament:
    if tournament.ended:
        raise Refusal("tournament-ended")
    return tournament


def _without(tournament: Tournament, user: int) -> Tournament:
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e.user != user))


def _with_a_host(tournament: Tournament) -> Tournament:
    """When the host has gone, it is the earliest entrant who is there, or failing that away.

    A series belongs to the server's staff, and needs none.
    """
    host = tournament.entrant(tournament.host or 0)
    if tournament.weekly or (tournament.host and (host is None or host.entered)):
        return tournament
    heir = next(iter((*tournament.present, *tournament.entered)), None)
    if heir is None and tournament.phase == "signup":
        return replace(stop(tournament, "too-few"), host=None)
    return replace(tournament, host=heir, handovers=tournament.handovers + 1)
