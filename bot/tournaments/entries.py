"""People joining and leaving a tournament, and what its host can do."""

from dataclasses import replace
from typing import Any

from bot.live.request import Caller
from bot.words.refusal import Refusal
from data.model.tournament import Entrant, Stopped, Tournament

FEWEST, MOST = 2, 64


def takes_entries(tournament: Tournament) -> bool:
    room = sum(entrant.entered for entrant in tournament.entrants) < MOST
    return room and not tournament.ended and tournament.stage < tournament.stages


def join(tournament: Tournament, caller: Caller) -> Tournament:
    """Enter, or come back."""
    old = unended(tournament).entrant(caller.user)
    if old and old.presence == "removed":
        raise Refusal("tournament-removed")
    if old and old.presence == "in":
        return tournament
    if not (old and old.entered) and not takes_entries(tournament):
        late = tournament.stage >= tournament.stages
        raise Refusal("tournament-late" if late else "tournament-full", most=MOST)
    tournament = replace(tournament, host=tournament.host or caller.user)
    if old:
        return tournament.with_presence(caller.user, "in")
    new = Entrant(caller.user, caller.name, caller.username)
    return replace(tournament, entrants=(*tournament.entrants, new))


def come_back(tournament: Tournament, user: int) -> Tournament:
    old = tournament.entrant(user)
    away = old and old.presence == "away" and not tournament.ended
    return tournament.with_presence(user, "in") if away else tournament


def leave(tournament: Tournament, user: int) -> Tournament:
    if not unended(tournament).has_entered(user):
        raise Refusal("not-entered")
    if tournament.phase != "signup":
        return _with_a_host(tournament.with_presence(user, "left"), user)
    return _with_a_host(_without(tournament, user), user)


def remove(tournament: Tournament, user: int) -> Tournament:
    if not unended(tournament).entrant(user):
        raise Refusal("not-an-entrant")
    return _with_a_host(tournament.with_presence(user, "removed"), user)


def forget(tournament: Tournament, user: int) -> Tournament:
    return _with_a_host(_without(tournament, user), user)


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
    return stop(tournament, "called-off")


def unended(tournament: Tournament) -> Tournament:
    if tournament.ended:
        raise Refusal("tournament-ended")
    return tournament


def _without(tournament: Tournament, user: int) -> Tournament:
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e.user != user))


def _with_a_host(tournament: Tournament, gone: int) -> Tournament:
    if tournament.phase == "signup" and not tournament.present:
        return replace(stop(tournament, "too-few"), host=None)
    if tournament.host != gone:
        return tournament
    return replace(tournament, host=next(iter(tournament.present), None))
