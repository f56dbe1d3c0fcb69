"""The games that the expert learns from."""

import random

from engine.rules import OPTIONS, PRESETS, SEATS, Rules
from training.trainer import Terms

_FOUR_SEATS = {"classic": 17, "quick": 13, "three": 5, "spain": 2, "argentina": 12, "uruguay": 12}
"""Games in a hundred, as are the next three."""
_MANY_SEATS, _ANY_SEATS, _ANY_RULES = 29, 5, 5
_AMONG_PEERS = 0.04
"""The share of games in which other seats may be the expert's too."""


def any_rules(chance: random.Random) -> Rules:
    return Rules(*(chance.choice(values) for values in OPTIONS.values()))  # type: ignore[arg-type]


def any_terms(chance: random.Random) -> Terms:
    [kind] = chance.choices(
        [*_FOUR_SEATS, "many seats", "any seats", "any rules"],
        [*_FOUR_SEATS.values(), _MANY_SEATS, _ANY_SEATS, _ANY_RULES],
    )
    if kind == "any rules":
        rules, seats = any_rules(chance), chance.choice((2, 3, 4, *SEATS))
    elif kind == "any seats":
        rules, seats = chance.choice([*PRESETS.values()]), chance.choice(SEATS)
    elif kind == "many seats":
        rules, seats = PRESETS["classic"], chance.choice((5, 6, 6, 7, 8, 8, 8, 8))
    else:
        rules, seats = PRESETS[kind], 4
    peers = chance.getrandbits(seats) if chance.random() < _AMONG_PEERS else 0
    # A short game at a large table shows a seat only some of the places in the order of play.
    return Terms(rules, seats, peers | 1 << chance.randrange(seats))
