"""What anybody may know of a tournament. Screens get this."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from data.model.table import Terms
from data.model.tournament import Tournament
from data.model.verdict import Verdict
from engine.tournament import Standing, points_for

ROUNDS, FINAL_ROUNDS = 3, 5
FEWEST_FOR_A_FINAL = 5


def points_of(verdict: Verdict, places: Sequence[int]) -> float:
    return points_for(places)[verdict.seat] if "tournament" in verdict.counts else 0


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

    @property
    def scored(self) -> tuple[Standing, ...]:
        """The standings of those who have finished a stage."""
        return tuple(row for row in self.standings if row.stages)
