"""A test for each written rule."""

from dataclasses import replace

import pytest

from engine import Game, IllegalMove, Move, Rules
from tests.positions import CAN_CUT, JUNK, ONE_FROM_CHINCHON, cards, has_every_card, play, position


def cut(closer, *others, **details):
    """The game after seat 0 draws the 12 of swords and cuts with it."""
    return play(position(closer, *others, stock="12e", **details), "stock", "cut 12e")


def reason(game, *moves):
    with pytest.raises(IllegalMove) as refused:
        play(game, *moves)
    return refused.value.reason


def pass_turn(game):
    game = play(game, "stock")
    return game.play(Move("discard", game.round.drawn))


@pytest.mark.parametrize(("seats", "stock"), [(2, 25), (3, 18), (4, 11), (5, 44), (8, 23)])
def test_seven_cards_each_and_one_turned_up(seats, stock):
    views = [Game.new(seats=seats, seed=1).view(seat) for seat in range(seats)]
    assert {(len(v.hand), len(v.pile), v.stock_size) for v in views} == {(7, 1, stock)}
    assert [bool(view.moves) for view in views] == [True] + [False] * (seats - 1)


@pytest.mark.parametrize("seats", [1, 9])
def test_two_to_eight_play(seats):
    with pytest.raises(ValueError, match="2 to 8"):
        Game.new(seats=seats, seed=1)


def test_a_house_rule_takes_only_its_values():
    with pytest.raises(ValueError, match="limit"):
        Rules(limit=60)


def test_the_start_moves_on_one_seat_each_round():
    assert cut(CAN_CUT, seats=4).turn == 1


def test_a_turn_is_a_draw_and_then_a_discard():
    game = position(JUNK, stock="2c")
    assert reason(game, "discard 1o") == "draw-first"
    assert reason(game, "stock", "pile") == "already-drew"
    assert reason(game, "stock", "discard 5b") == "not-in-hand"
    assert reason(game, "rejoin") == "nothing-to-choose"
    after = play(game, "stock", "discard 2c")
    assert (after.turn, after.view(1).pile[-1]) == (1, *cards("2c"))


def test_the_card_just_taken_from_the_pile_is_neither_discarded_nor_cut_with():
    game = play(position(CAN_CUT, pile="3o"), "pile")
    assert reason(game, "discard 3o") == reason(game, "cut 3o") == "just-taken"
    assert [str(move) for move in game.view(0).moves if move.kind == "cut"] == ["cut 1e"]


def test_a_cut_needs_a_loose_card_of_three_or_less():
    game = position("4c 5c 6c 2o 2e 2b 4e", stock="12e")
    assert reason(game, "stock", "cut 12e") == "cannot-cut"
    assert cut("4c 5c 6c 2o 2e 2b 4e", rules=Rules(cut_max=4)).scores[0] == 4


def test_cutting_is_never_forced():
    assert play(position(CAN_CUT, stock="12e"), "stock", "discard 12e").rounds == ()


def test_the_pile_but_its_top_card_becomes_the_stock_as_the_turn_ends():
    game = Game.new(seats=4, seed=3)
    for _ in range(10):
        game = pass_turn(game)
    last = play(game, "stock")
    assert last.view(0).stock_size == 0
    game = pass_turn(game)
    assert (game.view(0).stock_size, game.view(0).pile) == (11, (last.round.drawn,))
    assert sorted(game.round.stock) == sorted(last.round.pile)
    assert has_every_card(game)


@pytest.mark.parametrize("move", ["cut 12o", "discard 12o"])
def test_a_chinchon_wins_at_once_whatever_the_scores(move):
    game = play(position(ONE_FROM_CHINCHON, stock="7b", scores=(99, 0)), "stock", move)
    assert (game.over, game.winners, game.scores, game.places) == (True, (0,), (99, 0), (1, 2))
    assert game.view(0).moves == ()
    assert reason(game, "stock") == "game-over"


def test_a_round_is_blocked_after_25_laps_and_scores_no_minus_ten():
    game = position("4c 5c 6c 7c 2o 2e 2b", "1o 4o 12o 3c 11c 7e 11b")
    for _ in range(49):
        game = pass_turn(game)
    assert game.rounds == ()
    game = pass_turn(game)
    assert (game.rounds[0].ending, game.scores) == ("blocked", (0, 49))


def test_the_closer_scores_the_loose_card_or_minus_ten():
    assert cut(CAN_CUT).scores[0] == 1
    assert cut("4c 5c 6c 7c 2o 2e 2b").scores[0] == -10


@pytest.mark.parametrize(
    ("closer", "held", "laid_off", "points"),
    [
        ("4c 5c 6c 2o 2e 2b 1e", "7c 10c 12o 1b 3b 5e 6o", "7c 10c", 27),
        ("1o 2o 3o 7c 7e 7b 2e", "4o 5o 10c 11c 1b 2b 3b", "4o 5o", 21),
        ("5o 5c 5e 6b 7b 10b 1c", "5b 4b 12o 12c 1e 2o 3c", "4b 5b", 30),
        ("4c 5c 6c 2o 2e 2b 1e", "7c 7o 7e 10c 11c 1b 3b", "7c 10c 11c", 18),
    ],
)
def test_lay_offs_score_the_least(closer, held, laid_off, points):
    hand = cut(closer, held).rounds[0].hands[1]
    assert (hand.laid_off, hand.points) == (cards(laid_off), points)


def test_lay_offs_build_on_an_earlier_players_but_not_a_later_ones():
    seven, ten = "7c 1o 4o 12o 3e 5b 11b", "10c 3o 5o 11o 4e 6b 12b"
    assert cut(CAN_CUT, seven, ten).rounds[0].spread[0] == cards("4c 5c 6c 7c 10c")
    assert cut(CAN_CUT, ten, seven).rounds[0].spread[0] == cards("4c 5c 6c 7c")


def test_lay_offs_go_on_the_closers_melds_only():
    game = cut(CAN_CUT, "11o 11c 11e 1o 4o 3e 5b", "11b 3o 5o 12o 4e 6b 1b")
    assert game.rounds[0].hands[2].laid_off == ()


@pytest.mark.parametrize(("allowed", "laid_off"), [(True, "3c 10c"), (False, "")])
def test_lay_offs_against_minus_ten(allowed, laid_off):
    game = cut("4c 5c 6c 7c 2o 2e 2b", JUNK, rules=Rules(lay_off_on_clean=allowed))
    assert game.rounds[0].hands[1].laid_off == cards(laid_off)


def test_a_set_never_exceeds_four_cards():
    game = cut("5o 5c j1 1b 2b 3b 1e", "5e 5b 12o 11c 7e 10b 3o", rules=Rules(wilds="jokers"))
    assert len(game.rounds[0].hands[1].laid_off) == 1


def test_the_closer_shows_the_split_open_to_the_fewest_lay_offs():
    shown = cut("3o 3c 3e 3b 4b 5b 6b").rounds[0].hands[0].melds
    assert set(shown) == {cards("3o 3c 3e 3b"), cards("4b 5b 6b")}


def test_the_game_ends_at_100_and_the_lowest_total_wins():
    other = "7c 10c 12o 1b 3b 5e 6o"
    assert not cut(CAN_CUT, other, scores=(0, 72)).over
    assert cut(CAN_CUT, other, scores=(0, 73)).winners == (0,)
    assert cut(CAN_CUT, other, scores=(0, 23), rules=Rules(limit=50)).over


def test_ties_share_the_win():
    game = cut(CAN_CUT, "7c 10c 12o 1b 3b 5e 6o", scores=(26, 0, 99), seats=3)
    assert (game.winners, game.places) == ((0, 1), (1, 1, 3))


def test_figures_may_count_ten():
    assert cut(CAN_CUT, "7c 10c 12o 1b 3b 5e 6o", rules=Rules(figures_ten=True)).scores[1] == 25


def test_a_run_of_seven_that_needs_a_wild_scores_minus_25_and_the_game_goes_on():
    game = cut("1b 2b 3b j1 5b 6b 7b", "10b 1o 4o 12o 3c 7e 11c", rules=Rules(wilds="jokers"))
    assert (game.scores[0], game.over) == (-25, False)
    assert game.rounds[0].hands[1].laid_off == cards("10b")


def test_the_one_of_oros_in_its_own_place_is_no_wild():
    assert cut("1o 2o 3o 4o 5o 6o 7o", rules=Rules(wilds="one_of_oros")).winners == (0,)
    assert cut("1o 3o 4o 5o 6o 7o 10o", rules=Rules(wilds="one_of_oros")).scores[0] == -25


def test_a_wild_is_laid_off_only_on_a_meld_that_has_none():
    rules, held = Rules(wilds="jokers"), "j2 1o 4o 12o 10c 7e 3b"
    assert cut(CAN_CUT, held, rules=rules).rounds[0].hands[1].laid_off == cards("10c j2")
    assert cut("4c j1 6c 2o 2c 2e 2b", held, rules=rules).rounds[0].hands[1].laid_off == ()


class TestConga:
    def burst(self, *scores, **state):
        game = position(CAN_CUT, stock="12e", scores=scores, seats=4, rules=Rules(conga=True))
        return play(replace(game, **state), "stock", "cut 12e")

    def test_the_deal_waits_for_choices_in_seat_order(self):
        game = self.burst(10, 99, 0, 99)
        assert (game.turn, [str(move) for move in game.view(1).moves]) == (1, ["rejoin", "retire"])
        assert reason(game, "stock") == "choose-first"
        assert play(game, "rejoin").turn == 3

    def test_a_player_comes_back_at_the_highest_total_still_in(self):
        game = play(self.burst(10, 99, 0, 99), "rejoin", "rejoin")
        assert game.scores[1] == game.scores[3] == max(game.scores[0], game.scores[2])

    def test_starts_and_laps_skip_a_seat_that_is_out(self):
        game = play(self.burst(10, 99, 0, 0), "retire")
        assert (game.turn, game.view(1).hand) == (2, ())
        assert pass_turn(pass_turn(pass_turn(game))).turn == 2
        assert has_every_card(game)

    def test_a_player_comes_back_only_once(self):
        game = self.burst(10, 99, 0, 0, rejoined=(1,))
        assert (game.out, game.choosing) == ((1,), ())

    def test_the_last_one_in_wins(self):
        assert self.burst(10, 99, 99, 99).winners == (0,)

    def test_if_all_go_out_together_the_lowest_wins(self):
        assert self.burst(99, 99, 99, 99).winners == (0,)
