"""Two packs, the regional rules, the presets, and ending a game early."""

from dataclasses import replace

import pytest

from engine import Game, Move, Rules, arrange, computer
from engine.cards import cards_in, mask_of
from engine.coach import decisions
from engine.melds import wild_place
from engine.pack import is_wild
from engine.rules import OPTIONS, PRESETS
from tests.engine.test_rules import cut, pass_turn, reason
from tests.positions import CAN_CUT, JUNK, ONE_FROM_CHINCHON, cards, play, play_out, position

TWO_PACKS = Rules(packs=2)
ON_ALL = Rules(lay_off_on_all=True)


def table(game, seat):
    """A seat's melds at the last showdown, with each laid-off card marked by its seat."""
    return {
        " ".join(
            f"{card}" if by is None else f"{card}/{by}"
            for card, by in zip(meld.cards, meld.seats, strict=True)
        )
        for meld in game.rounds[-1].melds_of(seat)
    }


def test_released_options_keep_their_positions():
    assert [*OPTIONS.items()][:7] == [
        ("pack", (40, 48)),
        ("wilds", ("none", "one_of_oros", "jokers")),
        ("conga", (False, True)),
        ("limit", (100, 70, 50, 101, 150)),
        ("cut_max", (3, 4, 5)),
        ("figures_ten", (False, True)),
        ("lay_off_on_clean", (True, False)),
    ]
    assert Rules(*(values[0] for values in OPTIONS.values())) == Rules()


def test_the_presets():
    regional = {"conga": True, "limit": 101, "lay_off_on_all": True}
    plata = {"pack": 48, "wilds": "jokers", "cut_sum": True, "cut_max": 5, **regional}
    spain = {"wilds": "one_of_oros", "figures_ten": True, "cut_max": 4, "first_lap_cut": False}
    assert list(PRESETS.items()) == [
        ("classic", Rules()),
        ("quick", Rules(limit=50)),
        ("three", Rules(rounds=3)),
        ("spain", Rules(lay_off_on_clean=False, **spain, **regional)),
        ("argentina", Rules(**plata)),
        ("uruguay", Rules(lay_off_on_clean=False, **plata)),
    ]


@pytest.mark.parametrize(
    ("rules", "seats", "limit", "knocks_out", "comeback"),
    [
        (Rules(), 4, True, False, False),
        (Rules(conga=True), 3, True, True, True),
        (Rules(conga=True), 2, True, False, False),
        (Rules(conga=True, come_back=False), 8, True, True, False),
        (Rules(conga=True, limit=50, rounds=5), 4, False, False, False),
    ],
)
def test_what_the_rules_promise_is_what_happens(rules, seats, limit, knocks_out, comeback):
    assert (rules.has_limit, rules.knocks_out(seats)) == (limit, knocks_out)
    assert rules.allows_comeback(seats) == comeback
    games = [play_out(Game.new(seats, seed, rules)) for seed in range(5)]
    assert any(game.out for game in games) == knocks_out
    assert any(game.rejoined for game in games) == comeback


class TestTwoPacks:
    def test_five_or_more_always_play_with_them(self):
        assert [Game.new(seats, 1).rules.packs for seats in (4, 5, 8)] == [1, 2, 2]

    def test_a_mask_holds_twins(self):
        hand = cards("1o 1o 7c 7c 12b j1 j2 j2")
        assert cards_in(mask_of(reversed(hand))) == hand

    def test_there_is_no_third_copy(self):
        with pytest.raises(ValueError, match="three times"):
            arrange(cards("7c 7c 7c"), TWO_PACKS)

    @pytest.mark.parametrize(
        ("closer", "held", "points", "melds"),
        [
            (
                "5o 5o 5c 4e 5e 6e 1b",
                "5b 5b 12o 12o 3c 1c 10b",
                38,
                {"5o 5o 5c 5b/1 5b/1", "4e 5e 6e"},
            ),
            (
                "4c 5c 6c 4c 5c 6c 2e",
                "7c 7c 10c 1o 2b 11e 12b",
                26,
                {"4c 5c 6c 7c/1", "4c 5c 6c 7c/1 10c/1"},
            ),
        ],
    )
    def test_lay_offs(self, closer, held, points, melds):
        game = cut(closer, held, rules=TWO_PACKS)
        assert (game.scores[1], table(game, 0)) == (points, melds)

    def test_a_showdown_tells_twins_apart(self):
        others = "5b 1o 3c 7e 10b 12o 11c", "5b 5o 3o 7b 10c 12c 11e"
        game = cut("5o 5c 5e 1c 2c 3c 1b", *others, rules=TWO_PACKS)
        assert "5o 5c 5e 5b/1 5o/2 5b/2" in table(game, 0)

    def test_a_run_holds_no_twins(self):
        assert arrange(cards("4c 5c 5c 6c"), TWO_PACKS).loose == cards("5c")

    @pytest.mark.parametrize("last", ["5b", "j1"])
    def test_seven_of_a_rank_score_minus_ten(self, last):
        game = cut(f"5o 5o 5c 5c 5e 5e {last}", rules=Rules(packs=2, wilds="jokers"))
        assert (game.scores[0], game.over) == (-10, False)

    @pytest.mark.parametrize(
        ("meld", "place"), [("1o 1o 3o", 1), ("1o 2o 1o", 2), ("1o 1o 1c", None)]
    )
    def test_one_1_of_oros_may_be_itself_beside_its_twin(self, meld, place):
        rules = Rules(packs=2, wilds="one_of_oros")
        assert arrange(cards(meld), rules).melds == (cards(meld),)
        assert wild_place(cards(meld), rules) == place

    @pytest.mark.parametrize("hand", ["1o 1o 3o 5o", "1o 1o 5c", "1o 1o 5c 5e"])
    def test_both_are_never_wild_in_one_meld(self, hand):
        assert arrange(cards(hand), Rules(packs=2, wilds="one_of_oros")).loose

    def test_the_twin_of_the_card_just_taken_stays_too(self):
        game = play(position(CAN_CUT, pile="1e", rules=TWO_PACKS), "pile")
        assert reason(game, "discard 1e") == reason(game, "cut 1e") == "just-taken"
        assert len(game.view(0).moves) == 6

    def test_the_other_joker_is_no_twin(self):
        game = position("j2 1o 4o 12o 3c 10c 7e", pile="j1", rules=Rules(packs=2, wilds="jokers"))
        assert play(game, "pile", "discard j2").turn == 1

    def test_one_twin_goes_and_the_other_stays(self):
        game = play(position(CAN_CUT, stock="1e", rules=TWO_PACKS), "stock")
        view, [ace] = game.view(0), cards("1e")
        assert (view.hand.count(ace), view.cut_score(ace)) == (2, 1)
        assert play(game, "discard 1e").view(0).hand.count(ace) == 1

    def test_a_chinchon_with_a_twin_to_spare(self):
        view = play(position("1b 2b 3b 4b 5b 6b 6b", stock="7b", rules=TWO_PACKS), "stock").view(0)
        assert {card for card in view.hand if view.leaves_chinchon(card)} == set(cards("6b"))


def test_which_cards_are_wild():
    every = cards("1o 1c j1")
    assert [is_wild(card, Rules(wilds="one_of_oros")) for card in every] == [True, False, False]
    assert [is_wild(card, Rules(wilds="jokers")) for card in every] == [False, False, True]


def test_a_cut_by_the_sum_scores_the_sum():
    hand, rules = "4c 5c 6c 7c 1o 2e 2b", Rules(cut_sum=True, cut_max=5)
    assert cut(hand, rules=rules).scores[0] == 5
    assert not arrange(cards(hand), replace(rules, cut_max=4)).can_cut
    assert not arrange(cards(hand), replace(rules, cut_sum=False)).can_cut


def test_nobody_cuts_in_their_own_first_turn():
    rules = Rules(first_lap_cut=False)
    game = position(CAN_CUT, "4b 5b 6b 3o 3c 3e 1o", stock="12e 12b 12c", rules=rules)
    for card in "12e", "12b":
        assert reason(game, "stock", f"cut {card}") == "first-lap"
        game = pass_turn(game)
    assert play(game, "stock", "cut 12c").scores[0] == 1


@pytest.mark.parametrize("move", ["cut 12o", "discard 12o"])
def test_a_chinchon_wins_on_the_first_lap(move):
    game = position(ONE_FROM_CHINCHON, stock="7b", rules=Rules(first_lap_cut=False))
    assert play(game, "stock", move).winners == (0,)


class TestLayOffsOnAll:
    def test_they_go_on_earlier_and_later_players_melds(self):
        game = cut(CAN_CUT, "11o 11c 11e 1o 4o 3e 7b", "11b 3o 5o 12o 4b 5b 6b", rules=ON_ALL)
        assert (table(game, 1), table(game, 2)) == ({"11o 11c 11e 11b/2"}, {"4b 5b 6b 7b/1"})
        assert game.scores == (1, 8, 20)

    def test_a_card_may_follow_a_later_players_on_the_closers_meld(self):
        game = cut(CAN_CUT, "10c 3o 5o 11o 4e 6b 12b", "7c 1o 4o 12o 3e 5b 11b", rules=ON_ALL)
        assert "4c 5c 6c 7c/2 10c/1" in table(game, 0)

    def test_the_closer_never_lays_off(self):
        game = cut(CAN_CUT, "1o 1c 1b 12o 10e 7b 4o", rules=ON_ALL)
        assert (game.scores[0], table(game, 1)) == (1, {"1o 1c 1b"})

    @pytest.mark.parametrize("allowed", [True, False])
    def test_they_are_barred_with_those_against_minus_ten(self, allowed):
        others = "11o 11c 11e 1o 4o 3e 7b", "11b 3o 5o 12o 4e 1b 6b"
        game = cut("4c 5c 6c 7c 2o 2e 2b", *others, rules=replace(ON_ALL, lay_off_on_clean=allowed))
        assert bool(game.rounds[0].grown) == allowed


def test_without_coming_back_out_is_out():
    game = cut(CAN_CUT, scores=(0, 99, 0), seats=3, rules=Rules(conga=True, come_back=False))
    assert (game.out, game.choosing, game.over) == ((1,), (), False)


def test_at_101_a_player_is_out_on_passing_100():
    other, rules = "7c 10c 12o 1b 3b 5e 6o", Rules(limit=101)
    assert not cut(CAN_CUT, other, scores=(0, 73), rules=rules).over
    assert cut(CAN_CUT, other, scores=(0, 74), rules=rules).over


@pytest.mark.parametrize("rounds", [1, 3, 5])
def test_a_fixed_number_of_rounds_ignores_the_limit(rounds):
    game = play_out(Game.new(4, 1, Rules(rounds=rounds, limit=50, conga=True)))
    assert (len(game.rounds), game.out, game.rejoined) == (rounds, (), ())
    assert {game.scores[seat] for seat in game.winners} == {min(game.scores)}


class TestConcluding:
    def choosing(self):
        return cut(CAN_CUT, JUNK, scores=(10, 99, 0, 99), seats=4, rules=Rules(conga=True))

    def test_the_lowest_total_still_in_wins_and_the_knocked_out_rank_below(self):
        game = play(self.choosing(), "retire", "rejoin").conclude()
        assert (game.winners, game.places, game.concluded) == ((0,), (1, 4, 2, 2), True)
        assert (game.view(game.turn).moves, reason(game, "stock")) == ((), "game-over")

    def test_whoever_has_yet_to_choose_comes_back(self):
        game = play(self.choosing(), "retire")
        assert game.conclude().scores == play(game, "rejoin").scores
        assert (game.conclude().choosing, game.conclude().out) == ((), (1,))

    def test_a_game_that_is_over_stays_as_it_ended(self):
        game = play(position(ONE_FROM_CHINCHON, stock="7b", scores=(99, 0)), "stock", "cut 12o")
        assert game.conclude() == game
        assert not game.concluded

    @pytest.mark.parametrize("more", [0, 1, 5])
    def test_a_review_has_the_scored_rounds_and_the_choices(self, more):
        game = Game.new(4, 0, Rules(conga=True, limit=50))
        while not game.choosing:
            game = game.play(computer("normal").choose(game.view(game.turn)))
        last = len(game.history) + min(more, len(game.choosing))
        for _ in range(more):
            game = game.play(computer("normal").choose(game.view(game.turn)))
        made = sorted(d for seat in range(4) for d in decisions(game.conclude(), seat))
        assert [move for *_, move in made] == list(game.history[:last])
        assert (Move("rejoin") in game.history) == bool(more)
