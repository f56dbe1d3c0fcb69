"""What one seat, or an onlooker, may know of a game. Screens get this, never the record."""

from dataclasses import dataclass

from data.model.dealt import DealtTable
from data.model.table import Lobby
from data.model.verdict import Verdict
from engine.view import View


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView(DealtTable):
    game: View
    step: int
    choosing: tuple[int, ...]
    """The seats that have yet to say whether they come back."""
    rejoin_total: int
    winners: tuple[int, ...]
    places: tuple[int, ...]
    """Empty until the game is over."""
    showdown_waits: bool
    offers_seat: bool
    ranked: bool
    hinted: bool
    concluded: bool
    """It ended on its totals, before the rules would have ended it."""
    deserted: bool
    """The other people all went in the first round, and left this seat alone."""
    verdicts: tuple[Verdict, ...]
    """Empty while nobody is out and the game goes on."""

    @property
    def seat(self) -> int:
        return self.game.seat


Visible = Lobby | TableView
"""A lobby has no secrets, so it is its own view."""
