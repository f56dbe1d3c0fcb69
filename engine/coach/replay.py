"""Going back over a finished game.

Each round starts from what was stored of the one before, so a round that a corrected rule has
changed costs the review only that round.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.game import Game
from engine.moves import IllegalMove, Move
from engine.scoring import Showdown
from engine.view import View

Decision = tuple[int, View, Move]


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """Each move that a seat made: its index in the history, the seat's view then, and the move."""
    dealt = Game.new(len(game.scores), game.seed, game.rules, game.first)
    for showdown in game.rounds:
        end = len(dealt.history) + 2 * sum(showdown.turns_taken)
        yield from _in_round(dealt, game.history[:end], showdown, seat)
        if showdown is game.rounds[-1] and game.over and not game.concluded:
            return
        dealt = replace(dealt, history=game.history[:end]).going_on_from(showdown)
        while dealt.choosing:
            index = len(dealt.history)
            if index == len(game.history):
                return
            try:
                chosen = dealt.play(game.history[index])
            except IllegalMove:
                return  # without the choices, there is no telling who was dealt in
            if dealt.turn == seat:
                yield index, dealt.view(seat), game.history[index]
            dealt = chosen


def _in_round(game: Game, history: tuple[Move, ...], stored: Showdown, seat: int) -> list[Decision]:
    made, before = [], len(game.rounds)
    for index in range(len(game.history), len(history)):
        if game.turn == seat:
            made.append((index, game.view(seat), history[index]))
        try:
            game = game.play(history[index])
        except IllegalMove:
            return []
    return made if game.rounds[before:] == (stored,) else []
