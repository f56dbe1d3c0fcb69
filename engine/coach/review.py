"""The review of a finished game: replay it, judge each decision, keep the costliest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.coach.advice import explain
from engine.coach.reasons import Advice
from engine.computers.expert import weigh
from engine.game import Game
from engine.moves import Move
from engine.view import View


@dataclass(frozen=True, slots=True)
class Slip:
    view: View
    played: Move
    better: Advice
    cost: float


def decisions(game: Game, seat: int) -> Iterator[tuple[int, View, Move]]:
    replay = Game.new(len(game.scores), game.seed, game.rules)
    for index, move in enumerate(game.history):
        if replay.turn == seat:
            yield index, replay.view(seat), move
        replay = replay.play(move)


def judge(view: View, move: Move) -> Slip | None:
    worth = weigh(view)
    best = max(worth, key=worth.__getitem__)
    cost = worth[best] - worth[move]
    return Slip(view, move, explain(view, best), cost) if cost > 0.01 else None


def costliest(slips: Iterable[Slip]) -> list[Slip]:
    return sorted(slips, key=lambda slip: -slip.cost)[:3]
