import hashlib
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, Move, Rules, arrange, computer
from engine.cards import cards_in, index_of, mask_of, without
from engine.computers import LEVELS
from engine.computers.expert.memory import recall
from engine.computers.expert.whereabouts import locate
from engine.pack import is_wild, pack_of
from engine.rules import OPTIONS
from tests.engine.strategies import examples, mixes
from tests.positions import CAN_CUT, JUNK, play_out, position

every_level = pytest.mark.parametrize("level", LEVELS)


def mixed_game(seed):
    pick = random.Random(seed).choice
    rules = Rules(**{name: pick(values) for name, values in OPTIONS.items()})
    return Game.new(2 + seed % 3, seed, rules)


def states(game):
    while not game.over:
        yield game
        game = game.play(computer("normal").choose(game.view(game.turn)))
    yield game


def after_turn(game, level):
    for _ in range(2):
        game = game.play(computer(level).choose(game.view(0)))
    return game


def test_levels_go_from_weakest_to_strongest():
    assert list(LEVELS) == ["easy", "normal", "expert"]


def silliness(view, move):
    """What is silly about a move, if anything."""
    wilds = sum(is_wild(card, view.rules) for card in view.hand)
    cuts = [view.cut_score(each.card) for each in view.moves if each.kind == "cut"]
    wins = [each for each in view.moves if each.card and view.leaves_chinchon(each.card)]
    if wins:
        return move not in wins and "misses a chinchón"
    if move.kind == "stock" and not view.holds_chinchon:
        return is_wild(view.pile[-1], view.rules) and wilds < 2 and "leaves a wild on the pile"
    if move.kind == "cut":
        return view.cut_score(move.card) > min(cuts) and "cuts for more than it must"
    if move.kind == "discard":
        laps = len(view.turns) // (len(view.scores) - len(view.out))
        if is_wild(move.card, view.rules) and wilds <= 2:
            return "throws a wild that it could use"
        return cuts and laps > 12 and "drags the round out"
    return move.kind == "retire" and "gives up"


@every_level
@pytest.mark.parametrize("seed", range(9))
def test_plays_any_rules_to_the_end(level, seed):
    game = mixed_game(seed)
    while not game.over:
        view = game.view(game.turn)
        move = computer(level).choose(view)
        assert not silliness(view, move)
        game = game.play(move)  # `play` refuses an illegal move
    assert [showdown.ending for showdown in game.rounds].count("blocked") <= 1


@every_level
@examples(30)
@given(mixes, st.integers(2, 8), st.integers(0, 2**32))
def test_makes_no_illegal_or_silly_move_under_any_mix(level, rules, seats, seed):
    game, chance = Game.new(seats, seed, rules), random.Random(seed)
    game = replace(game, scores=tuple(chance.randrange(rules.limit) for _ in range(seats)))
    while not game.over and len(game.history) < 90:
        view = game.view(game.turn)
        move = computer(level).choose(view)
        assert move in view.moves
        assert not silliness(view, move)
        game = game.play(chance.choice(view.moves) if chance.random() < 0.1 else move)


@every_level
def test_lets_go_of_wilds_that_it_cannot_meld(level):
    """Two melds take two wilds, so a hand that kept four could never cut."""
    rules = Rules(packs=2, wilds="jokers")
    game = after_turn(position("j1 j1 j2 j2 4c 5c 7e", pile="12b", stock="7b", rules=rules), level)
    assert game.history[-1].card.is_joker


@every_level
def test_keeps_a_hand_that_could_cut_through_the_first_lap(level):
    start = position(CAN_CUT, pile="11b", stock="12e", seats=4, rules=Rules(first_lap_cut=False))
    assert arrange(after_turn(start, level).view(0).hand).can_cut


@every_level
def test_choice_does_not_change_when_unseen_cards_are_swapped(level):
    chance = random.Random(1)
    for game in list(states(Game.new(4, 5)))[:-1:3]:
        now, view = game.round, game.view(game.turn)
        shown = [now.hands[s] if s == now.turn else mask_of(view.known(s)) for s in range(4)]
        hidden = [cards_in(hand ^ known) for hand, known in zip(now.hands, shown, strict=True)]
        unseen = [*now.stock, *(card for cards in hidden for card in cards)]
        chance.shuffle(unseen)
        hands = tuple(
            known | mask_of(unseen.pop() for _ in cards)
            for known, cards in zip(shown, hidden, strict=True)
        )
        swapped = replace(game, seed=99, round=now._replace(hands=hands, stock=tuple(unseen)))
        assert swapped.round != now
        assert computer(level).choose(swapped.view(now.turn)) == computer(level).choose(view)


@every_level
@pytest.mark.parametrize("scores", [(0, 0, 0, 0), (0, 99, 99, 99), (99, 0)])
@pytest.mark.parametrize(
    ("hand", "top", "draws", "wilds"),
    [
        ("2c 3c 4c 5c 6c 7c 12o", "10c", "12b", "none"),
        ("2c 3c 4c 5c 6c 7c 12o", "11e", "1c", "none"),
        ("2c 3c 4c 5c 6c 7c 10c", "11c", "12b", "none"),
        ("2c 3c 4c 5c 6c 7c 10c", "j1", "12b", "jokers"),
        ("2c 3c 4c 5c 6c 7c j2", "10c", "12b", "jokers"),
        ("2o 3o 4o 5o 6o 7o 12c", "1o", "12b", "one_of_oros"),
    ],
)
def test_takes_a_chinchon(level, scores, hand, top, draws, wilds):
    start = position(
        hand, pile=top, stock=draws, scores=scores, seats=len(scores), rules=Rules(wilds=wilds)
    )
    game = after_turn(start, level)
    assert game.winners == (0,)
    assert game.rounds[-1].ending == "chinchon"


@every_level
def test_takes_a_wild_from_the_pile(level):
    game = position(JUNK, pile="j1", rules=Rules(wilds="jokers"))
    assert computer(level).choose(game.view(0)) == Move.parse("pile")


@every_level
def test_comes_back_in_conga(level):
    games = states(Game.new(4, 0, Rules(conga=True, limit=50)))
    game = next(game for game in games if game.choosing)
    assert computer(level).choose(game.view(game.turn)) == Move.parse("rejoin")


@every_level
def test_refuses_to_move_out_of_turn(level):
    with pytest.raises(ValueError, match="turn"):
        computer(level).choose(Game.new(4, 0).view(1))


def test_easy_slips_at_times_but_throws_no_melded_card_for_it():
    views = [game.view(game.turn) for game in states(Game.new(4, 2)) if not game.over]
    slips = [v for v in views if computer("easy").choose(v) != computer("normal").choose(v)]
    assert 0.05 < len(slips) / len(views) < 0.4
    for view in slips:
        card = computer("easy").choose(view).card
        assert card is None or card.bit & pack_of(view.rules).least(view.held)[1]


@pytest.mark.parametrize(("totals", "cuts"), [((40, 70, 75, 98), True), ((90, 30, 75, 98), False)])
def test_expert_ends_a_game_that_it_leads_but_not_one_that_it_is_losing(totals, cuts):
    views = [game.view(game.turn) for seed in range(3) for game in states(Game.new(4, seed))]
    late = [v for v in views if v.moves and v.moves[-1].kind == "cut" and 12 < len(v.turns) < 40]
    assert len(late) > 5
    for view in late:
        scores = tuple(totals[(seat - view.seat) % 4] for seat in range(4))
        assert (computer("expert").choose(view._replace(scores=scores)).kind == "cut") == cuts


@pytest.mark.parametrize("seed", range(6))
def test_expert_never_rules_out_the_truth_of_where_a_card_is(seed):
    for game in states(mixed_game(seed)):
        if game.over or game.choosing:
            continue
        view = game.view(game.turn)
        memory = recall(view)
        where = locate(memory, view.stock_size, pack_of(game.rules))
        assert all(where.stock[index_of(card.bit)] > 0 for card in game.round.stock)
        for rival, chances in zip(memory.rivals, where.hands, strict=True):
            hand = game.round.hands[rival.seat]
            if game.rules.packs == 2 and memory.reshuffles:
                continue  # nobody can tell which twin a rival threw: the old or the newly drawn
            assert (without(hand, rival.known) & memory.fresh).bit_count() == rival.fresh
            assert all(chances[index_of(card.bit)] > 0 for card in cards_in(hand))


@pytest.mark.parametrize(
    ("level", "digest"), [("easy", "a57a3ec01365"), ("expert", "ccdeb530c8b2")]
)
def test_moves_are_the_same_on_every_machine(level, digest):
    """Training the expert anew changes its digest, and with it the daily's par."""
    game = play_out(Game.new(4, 11), level)
    assert hashlib.sha256(str(game.history).encode()).hexdigest()[:12] == digest
