"""A lesson sets a move beside a better one, and a replay ends as its game did."""

import random
from dataclasses import replace

import pytest

from engine import Game, Move, Rules, computer
from engine.coach import decisions, judge, review_of
from engine.coach.contrast import contrast
from engine.replay import after_turns, openings
from engine.rules import OPTIONS, SEATS
from tests.engine import claims
from tests.positions import cards, play_out, position


def mixed(seed):
    pick = random.Random(seed).choice
    seats, rules = pick(SEATS), Rules(**{name: pick(values) for name, values in OPTIONS.items()})
    return Game.new(seats, seed, rules, first=seed % seats)


def beginners_game(seed):
    game = mixed(seed) if seed % 2 else Game.new(4, seed)
    while not game.over:
        view = game.view(game.turn)
        game = game.play(computer("normal").choose(view) if game.turn else claims.as_learnt(view))
    return game


def replays_to_its_result(game):
    dealt = openings(game)
    for opening, showdown in zip(dealt, game.rounds, strict=True):
        assert after_turns(opening, game, sum(showdown.turns_taken)).rounds[-1] == showdown
    return (
        game.concluded
        or after_turns(dealt[-1], game, sum(showdown.turns_taken)).winners == game.winners
    )


@pytest.mark.parametrize(
    ("hand", "threw", "better", "pair", "waits"),
    [
        ("7e 10e 11e 12e 1c 1e 6o 7o", "7o", "1c", "7o 6o", "5o 10o 7c 7b"),
        ("1b 2b 3b 4b 5b 2o 3c 5o", "5o", "3c", "5o 5b", "2c 5c 2e 5e 6b"),
    ],
)
def test_a_lesson_names_the_pair_that_was_broken(hand, threw, better, pair, waits):
    *seven, drawn = hand.split()
    view = position(" ".join(seven), stock=drawn, pile="12c", seats=2).play(Move("stock")).view(0)
    said = contrast(view, Move.parse(f"discard {threw}"), Move.parse(f"discard {better}"))
    assert (said.measure, said.pair, said.cards) == ("for-cut", cards(pair), cards(waits))


@pytest.mark.parametrize("seed", range(8))
def test_every_claim_of_a_lesson_is_true_and_not_of_the_players_move(seed):
    for slip in review_of(decisions(beginners_game(seed), 0)).lessons:
        claims.check(slip)


def test_the_check_notices_a_false_claim():
    view = position("10c 11c 4e 5b 1o 7e 2b", pile="12c", seats=4).view(0)
    claims.check(slip := judge(view, Move("stock")))
    with pytest.raises(AssertionError):
        claims.check(
            replace(slip, contrast=replace(slip.contrast, better=slip.contrast.better + 1))
        )


def test_games_under_mixed_rules_replay_to_their_results():
    assert all(replays_to_its_result(play_out(mixed(seed))) for seed in range(60))


def test_a_game_whose_moves_have_changed_does_not_replay():
    game = play_out(Game.new(4, 1))
    assert openings(replace(game, history=(*game.history[:2], *game.history[4:]))) == ()
