"""Going back over a finished game.

Each round starts from what was stored of the one before, so a round that a corrected rule has
changed costs the review only that round.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.game import Game
from engine.moves import IllegalMove, Move
from engine.round import Round, deal
from engine.scoring import Showdown
from engine.view import View

Decision = tuple[int, View, Move]


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """Each move that a seat made: its index in the history, the seat's view then, and the move."""
    dealt = Game.new(len(game.scores), game.seed, game.rules)
    for showdown in game.rounds:
        end = len(dealt.history) + 2 * sum(showdown.turns_taken)
        yield from _in_round(dealt, game.history[:end], showdown, seat)
        if showdown is game.rounds[-1] and game.over:
            return
        dealt = _after(dealt, showdown, game.history[:end])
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


def _after(dealt: Game, showdown: Showdown, history: tuple[Move, ...]) -> Game:
    """The game as that showdown left it."""
    rules, totals, starter = dealt.rules, showdown.totals, dealt.round.starter
    burst = [s for s, total in enumerate(totals) if total >= rules.limit and s not in dealt.out]
    out = (*dealt.out, *(seat for seat in burst if seat in dealt.rejoined))
    choosing = tuple(seat for seat in burst if seat not in dealt.rejoined)
    number, seats = showdown.number + 1, len(totals)
    return replace(
        dealt,
        round=Round(number, starter, choosing[0], (0,) * seats)
        if choosing
        else deal(rules, dealt.seed, number, seats, out, starter),
        scores=totals,
        rounds=(*dealt.rounds, showdown),
        history=history,
        out=out,
        choosing=choosing,
    )
