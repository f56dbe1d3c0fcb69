import json
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.snapshots import dump_game, dump_moves, dump_rules, load_game, load_rules
from engine import Game, Rules, computer
from engine.rules import OPTIONS
from tests.engine.strategies import examples, mixes
from tests.engine.test_games import random_game
from tests.positions import play_out


def reloaded(game):
    rules = load_rules(dump_rules(game.rules))
    return load_game(dump_game(game), game.seed, rules, dump_moves(game))


@pytest.mark.parametrize("seed", range(12))
def test_every_state_of_a_game_comes_back_whole(seed):
    for game in random_game(seed):
        assert reloaded(game) == game


@examples(40)
@given(mixes, st.integers(2, 8), st.integers(0, 2**128), st.integers(0, 600))
def test_a_game_under_any_mix_comes_back_whole(rules, seats, seed, moves):
    game = Game.new(seats, seed, rules)
    while not game.over and len(game.history) < moves:
        game = game.play(computer("normal").choose(game.view(game.turn)))
    assert reloaded(game) == game


def test_a_field_that_a_snapshot_lacks_has_its_default():
    *_, game = random_game(3)
    saved = json.loads(dump_game(game))
    del saved["winners"], saved["turns"], saved["rounds"][0][3][1][3:]
    loaded = load_game(json.dumps(saved), game.seed, game.rules, "")
    assert (loaded.winners, loaded.round.turns) == ((), ())
    assert loaded.rounds[0].hands[1] == game.rounds[0].hands[1]._replace(points=0)
    assert loaded.rounds[0] != game.rounds[0]


def test_a_concluded_game_comes_back_whole():
    game = next(game for game in random_game(3) if game.rounds).conclude()
    assert reloaded(game) == game


@pytest.mark.parametrize("wilds", OPTIONS["wilds"])
def test_a_showdown_of_version_1_still_says_who_laid_what(wilds):
    game = play_out(Game.new(4, 1, Rules(wilds=wilds)))
    saved = json.loads(dump_game(game))
    old = {**saved, "version": 1, "rounds": [showdown[:8] for showdown in saved["rounds"]]}
    assert any(showdown.grown for showdown in game.rounds)
    assert load_game(json.dumps(old), game.seed, game.rules, dump_moves(game)) == game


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


def test_a_snapshot_has_every_field_of_a_game():
    game = Game.new(4, 1)
    names = {*(field.name for field in fields(Game)), *game.round._fields}
    assert names - json.loads(dump_game(game)).keys() == {"rules", "seed", "history", "round"}
