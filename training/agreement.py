"""A check that the trainer plays the engine's game, and shows the network what the engine will."""

from engine import Game, Move, computer
from engine.cards import CARDS
from engine.computers.expert import weigh
from engine.computers.expert.position import Position
from engine.moves import CUT, DISCARD, PILE, REJOIN, STOCK
from engine.view import View
from training.trainer import Terms, Trainer

_ROUNDING = 1e-4  # the trainer's network counts in floats, and the engine's in whole numbers


class Disagreement(Exception):
    pass


def check(trainer: Trainer, seed: int, terms: Terms) -> Game:
    """Have the trainer play a game on the engine's deals, and play it again in the engine."""
    record, game = trainer.record(seed, terms), Game.new(terms.seats, seed, terms.rules)
    for seat, card, cuts, *inputs in record.decisions.tolist():
        _expect("the seat on turn", game.turn, seat)
        moves = [STOCK] if card < 0 else [(CUT if cuts else DISCARD)[CARDS[card]]]
        if card >= 0 and not game.round.drawn:
            moves.insert(0, PILE)
        for move in moves:
            view = game.view(seat)
            if terms.pupils >> seat & 1:
                _check_pupil(view, move, inputs)
            else:
                _expect("normal's move", computer("normal").choose(view), move)
            game = game.play(move)
        while game.choosing:
            game = game.play(REJOIN)
    scores = [[hand.points for hand in showdown.hands] for showdown in game.rounds]
    _expect("the scores", scores, record.scores.tolist())
    _expect("the winners", game.winners, record.winners)
    return game


def _check_pupil(view: View, move: Move, inputs: list[int]) -> None:
    if move != PILE:
        position = Position(view)
        thrown = move.card.bit if move.card else 0
        ours = position.situation + position.prospects(view.held).inputs(thrown)
        for index, both in enumerate(zip(ours, inputs, strict=True)):
            _expect(f"input {index}", *both)
    chosen = computer("expert").choose(view)
    if chosen != move and abs((worth := weigh(view))[chosen] - worth[move]) > _ROUNDING:
        _expect("the expert's move", chosen, move)


def _expect(what: str, engine: object, trainer: object) -> None:
    if engine != trainer:
        raise Disagreement(f"{what}: {engine} in the engine, {trainer} in the trainer")
