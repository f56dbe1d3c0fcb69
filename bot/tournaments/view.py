"""What anybody may know of a tournament. Screens get this."""

from typing import NamedTuple

from data.model.table import Terms
from data.model.tournament import Tournament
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
