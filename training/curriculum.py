"""The games that the expert learns from."""

import random

from engine.rules import OPTIONS, PRESETS, SEATS, Rules
from training.trainer import Terms

_FOUR_SEATS = {"classic": 56, "quick": 12, "three": 12, "spain": 1, "argentina": 1, "uruguay": 1}
"""Games in a hundred. Those with elimination are several times as long as the others."""
_ANY_SEATS, _ANY_RULES = 9, 8
_AMONG_PEERS = 0.06
"""The share of games in which other seats may be the expert's too."""


def any_rules(chance: random.Random) -> Rules:
    return Rules(*(chance.choice(values) for values in OPTIONS.values()))  # type: ignore[arg-type]


def any_terms(chance: random.Random) -> Terms:
    [kind] = chance.choices(
        [*_FOUR_SEATS, "any seats", "any rules"], [*_FOUR_SEATS.values(), _ANY_SEATS, _ANY_RULES]
    )
    if kind == "any rules":
        rules, seats = any_rules(chance), chance.choice((2, 3, 4, *SEATS))
    elif kind == "any seats":
        rules, seats = PRESETS["classic"], chance.choice(SEATS)
    else:
        rules, seats = PRESETS[kind], 4
    peers = chance.getrandbits(seats) if chance.random() < _AMONG_PEERS else 0
    return Terms(rules, seats, peers | 1)
