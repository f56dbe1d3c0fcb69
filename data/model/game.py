"""The record of a game. It holds the seed and every hand, so no screen may be given one."""

from dataclasses import dataclass, replace

from pydantic import InstanceOf

from data.model.dealt import BEFORE_THE_DEAL, DealtTable, Event, Happening
from data.model.table import Lobby
from engine import Game


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord(DealtTable):
    game: InstanceOf[Game]
    hinted: bool = False
    covered: tuple[int, ...] = ()
    """The steps that a computer played in a person's seat."""

    @property
    def step(self) -> int:
        """The number of the game's state, which a move's button must name."""
        return len(self.game.history)

    @property
    def turn_step(self) -> int:
        """The step at which the current turn began."""
        return self.step - bool(self.game.round.drawn)

    @property
    def places_of_people(self) -> dict[int, int]:
        """Once it is over, the place of the last seat that each has held."""
        places = self.game.places if self.status == "over" else ()
        return {seat.user: places[n] for n, seat in self.holders if seat.user and places}

    def noting(self, seat: int, kind: Happening) -> "GameRecord":
        now = self.game.round
        turn = BEFORE_THE_DEAL if self.game.choosing else len(now.turns) - bool(now.drawn)
        return replace(self, events=(*self.events, Event(now.number, turn, seat, kind)))


Table = Lobby | GameRecord
