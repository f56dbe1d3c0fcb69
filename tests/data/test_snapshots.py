import json
from dataclasses import replace

import pytest

from data.snapshots import dump_game, dump_moves, dump_rules, load_game, load_rules
from engine import Game
from tests.engine.test_games import random_game


def reloaded(game):
    rules = load_rules(dump_rules(game.rules))
    return load_game(dump_game(game), game.seed, rules, dump_moves(game))


@pytest.mark.parametrize("seed", range(12))
def test_every_state_of_a_game_comes_back_whole(seed):
    for game in random_game(seed):
        assert reloaded(game) == game


def test_loading_replays_nothing():
    *_, game = random_game(3)
    assert reloaded(replace(game, seed=0, history=())).rounds == game.rounds


def test_rules_stored_without_a_later_option_keep_its_default():
    assert load_rules("{}") == Game.new(2, 1).rules


def test_a_snapshot_from_a_newer_release_is_refused():
    game = Game.new(2, 1)
    newer = json.dumps({**json.loads(dump_game(game)), "version": 99})
    with pytest.raises(ValueError, match="newer release"):
        load_game(newer, 1, game.rules, "")
