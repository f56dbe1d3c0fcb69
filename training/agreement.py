"""A check that the simulator shows the network just what the engine will."""

import random

import numpy as np

from engine import Game, Rules, computer
from engine.cards import CARDS, mask_of
from engine.computers.expert import learned
from engine.computers.expert.position import Position
from engine.rules import OPTIONS
from engine.view import View
from training.lessons import Simulator


def check(simulator: Simulator, games: int) -> None:
    simulator.teach(simulator.blank(), np.array(learned.TELLS), np.array(learned.ODDS))
    for seed in range(games):
        pick = random.Random(seed).choice
        options = {name: pick(values) for name, values in OPTIONS.items() if name != "conga"}
        game = Game.new(pick((2, 3, 4)), seed, Rules(**options))  # type: ignore[arg-type]
        while not game.over:
            view = game.view(game.turn)
            position, eight = Position(view), view.held | (view.drawn or view.pile[-1]).bit
            asked = [(eight, pick(view.hand).bit)] + ([] if view.drawn else [(view.held, 0)])
            for hand, thrown in asked:
                ours = position.situation + position.prospects(hand).inputs(thrown)
                theirs = simulator.describe([*_spelt_out(view), hand, thrown])
                if wrong := [
                    i for i, (a, b) in enumerate(zip(ours, theirs, strict=True)) if a != b
                ]:
                    raise SystemExit(f"the simulator and the engine differ in inputs {wrong}")
            game = game.play(computer("normal").choose(view))


def _spelt_out(view: View) -> list[int]:
    """A view, as `describe` in games.cpp reads it."""
    rules = view.rules
    turns = [
        (seat, CARDS.index(offered), took, CARDS.index(threw), reshuffled)
        for seat, offered, took, threw, reshuffled in view.turns
        if threw
    ]
    return [
        *(rules.pack, OPTIONS["wilds"].index(rules.wilds), rules.limit, rules.cut_max),
        *(rules.figures_ten, rules.lay_off_on_clean),
        *(len(view.scores), *view.scores),
        *(len(turns), *(number for turn in turns for number in turn)),
        *(view.seat, view.held, mask_of(view.pile), view.stock_size),
    ]
