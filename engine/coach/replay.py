"""One seat's decisions in a game."""

from collections.abc import Iterator

from engine.game import Game
from engine.moves import Move
from engine.replay import rounds_of
from engine.view import View

Decision = tuple[int, View, Move]


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """Each move that a seat made: its index in the history, the seat's view then, and the move."""
    for played, choices in rounds_of(game):
        for before in (*played, *choices):
            if before.turn == seat:
                yield (step := len(before.history)), before.view(seat), game.history[step]
