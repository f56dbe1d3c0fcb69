"""Playing a game's moves again.

Each round starts from what was stored of the one before, so a round that a corrected rule has
changed costs only that round.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.game import Game
from engine.moves import IllegalMove
from engine.scoring import Showdown


def rounds_of(game: Game) -> Iterator[tuple[list[Game], list[Game]]]:
    """For each showdown, the game before each move that led to it and each choice after it.

    A round that no longer ends in its stored showdown has none.
    """
    dealt = Game.new(len(game.scores), game.seed, game.rules, game.first)
    for showdown in game.rounds:
        end = len(dealt.history) + 2 * sum(showdown.turns_taken)
        played, choices = _leading_to(showdown, dealt, game, end), list[Game]()
        if showdown is game.rounds[-1] and game.over and not game.concluded:
            yield played, choices
            return
        dealt = replace(dealt, history=game.history[:end]).going_on_from(showdown)
        while dealt.choosing and (chosen := _next(dealt, game)):
            choices.append(dealt)
            dealt = chosen
        yield played, choices
        if dealt.choosing:
            return  # without the choices, there is no telling who was dealt in


def openings(game: Game) -> tuple[Game, ...]:
    """Each finished round as it was dealt; none, unless all of them end as they were stored."""
    dealt = tuple(played[0] for played, _ in rounds_of(game) if played)
    return dealt if len(dealt) == len(game.rounds) else ()


def after_turns(opening: Game, game: Game, turns: int) -> Game:
    """A round so many turns on, short of its last. Its history is the round's alone."""
    first, now = len(opening.history), replace(opening, history=())
    for move in game.history[first : first + 2 * turns]:
        now = now.play(move)
    return now


def _leading_to(stored: Showdown, now: Game, game: Game, end: int) -> list[Game]:
    states, before = [], len(now.rounds)
    while len(now.history) < end and (after := _next(now, game)):
        states.append(now)
        now = after
    return states if len(now.history) == end and now.rounds[before:] == (stored,) else []


def _next(now: Game, game: Game) -> Game | None:
    try:
        return now.play(game.history[len(now.history)])
    except (IllegalMove, IndexError):
        return None
