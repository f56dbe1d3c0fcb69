"""The computers' moves up to a person's turn or a showdown. A person's seat has no level."""

from collections.abc import Iterator, Sequence

from engine.computers import computer
from engine.game import Game
from engine.moves import Move


def states(start: Game, levels: Sequence[str | None]) -> Iterator[Game]:
    game = start
    while level := levels[game.turn]:
        yield (game := game.play(computer(level).choose(game.view(game.turn))))
        if not game.same_round_as(start):
            return


def moves(start: Game, levels: Sequence[str | None]) -> list[Move]:
    return [game.history[-1] for game in states(start, levels)]
