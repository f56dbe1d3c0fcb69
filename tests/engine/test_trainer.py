"""The C++ trainer is a second copy of the rules, of `normal` and of the expert."""

import random
import shutil
from dataclasses import replace

import pytest

from engine import Rules
from engine.rules import PRESETS
from training import agreement, export
from training.curriculum import any_rules
from training.trainer import Terms, Trainer

NOBODY = 1 << 8
"""As `Terms.pupils`: a seat that no table has, so that all follow the tips."""
RARE_ENDINGS = 33, 236
"""Seeds on which four `normal` players block a round, and make a chinchón."""


@pytest.fixture(scope="module")
def trainer():
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed (Debian: apt install g++)")
    compiled = Trainer("-O0")
    compiled.teach(export.read())
    return compiled


def test_the_trainer_agrees_with_the_engine(trainer):
    """One test, so that it is compiled once however the tests are shared out."""
    chance = random.Random(0)
    with_expert = [
        *(Terms(replace(rules, limit=50), 4) for rules in PRESETS.values()),
        *(Terms(replace(any_rules(chance), limit=50), seats, 2) for seats in range(2, 9)),
    ]
    tips_alone = [Terms(any_rules(chance), 2 + index % 7, NOBODY) for index in range(35)]
    games = [agreement.check(trainer, *each) for each in enumerate(with_expert + tips_alone)]
    games += [agreement.check(trainer, seed, Terms(Rules(), 4, NOBODY)) for seed in RARE_ENDINGS]
    showdowns = [showdown for game in games for showdown in game.rounds]
    assert {showdown.ending for showdown in showdowns} == {"cut", "chinchon", "blocked"}
    assert any(meld.owner != each.closer for each in showdowns for meld in each.grown)
    assert any(game.rejoined and game.out for game in games)

    trainer.teach(export.read()._replace(tells=trainer.blank().tells))
    with pytest.raises(agreement.Disagreement, match="input"):
        agreement.check(trainer, 0, Terms(Rules(), 4))
