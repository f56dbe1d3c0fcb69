"""What anybody may know of a tournament. Screens get this."""

from dataclasses import replace
from typing import NamedTuple

from data.table import Terms
from data.tournament import Tournament
from engine.tournament import Standing


class TableState(NamedTuple):
    id: int
    number: int
    people: tuple[int, ...]
    rounds_done: int
    ended: bool


class TournamentView(NamedTuple):
    tournament: Tournament
    """Without its seed."""
    terms: Terms
    standings: tuple[Standing, ...]
    """Once it is over, in the final order."""
    tables: tuple[TableState, ...]
    takes_entries: bool
    had_final: bool = False

    def nameless(self) -> "TournamentView":
        entrants = tuple(e._replace(name="", username="") for e in self.tournament.entrants)
        return self._replace(tournament=replace(self.tournament, entrants=entrants))
