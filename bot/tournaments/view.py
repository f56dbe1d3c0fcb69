"""What anybody may know of a tournament. Screens get this."""

from dataclasses import replace
from typing import NamedTuple

from data.model.table import Terms
from data.model.tournament import Tournament
from engine.tournament import Standing

ROUNDS, FINAL_ROUNDS = 3, 5


def stage_terms(tournament: Tournament, rounds: int = ROUNDS) -> Terms:
    return replace(tournament.terms, rules=replace(tournament.terms.rules, rounds=rounds))


class TableState(NamedTuple):
    id: int
    number: int
    people: tuple[int, ...]
    rounds_done: int
    ended: bool


class TournamentView(NamedTuple):
    tournament: Tournament
    """Without its seed."""
    standings: tuple[Standing, ...]
    """Once it is over, in the final order."""
    tables: tuple[TableState, ...]
    had_final: bool = False
