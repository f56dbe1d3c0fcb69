"""Seeded whole games."""

import random
from dataclasses import replace
from hashlib import sha256

import pytest

from engine import Game, IllegalMove, Move, Rules, computer
from engine.cards import cards_in, mask_of
from engine.moves import CUT, DISCARD
from engine.rules import OPTIONS
from engine.view import ONLOOKER
from tests.positions import cards, has_every_card, play_out


def random_game(seed):
    """Each state of a game under a random mix of rules, with a random move now and then."""
    chance = random.Random(seed)
    rules = Rules(**{name: chance.choice(values) for name, values in OPTIONS.items() if seed % 3})
    game = Game.new(chance.randint(2, 4), seed, rules)
    while not game.over:
        yield game
        view = game.view(game.turn)
        slip = chance.random() < 0.3
        game = game.play(chance.choice(view.moves) if slip else computer("normal").choose(view))
    yield game


def with_unseen_cards_swapped(game, seat, chance):
    now, view = game.round, game.view(seat)
    known = {card for other in range(len(now.hands)) for card in view.known(other)}
    hidden = [
        [card for card in cards_in(hand) if other != seat and card not in known]
        for other, hand in enumerate(now.hands)
    ]
    unseen = [*now.stock, *(card for hand in hidden for card in hand)]
    chance.shuffle(unseen)
    hands = tuple(
        hand ^ mask_of(old) | mask_of([unseen.pop() for _ in old])
        for hand, old in zip(now.hands, hidden, strict=True)
    )
    return replace(game, seed=0, round=now._replace(hands=hands, stock=tuple(unseen)))


def test_no_card_is_lost_or_doubled_and_every_game_ends():
    endings = set()
    for seed in range(90):
        for game in random_game(seed):
            assert has_every_card(game)
            assert len(game.history) < 20_000
        endings |= {showdown.ending for showdown in game.rounds}
        assert all(game.places[seat] == 1 for seat in game.winners)
    assert endings >= {"cut", "blocked"}


@pytest.mark.parametrize("seed", range(6))
def test_a_view_never_depends_on_unseen_cards(seed):
    chance = random.Random(seed)
    for game in random_game(seed):
        seat = chance.randrange(ONLOOKER, len(game.scores))
        assert with_unseen_cards_swapped(game, seat, chance).view(seat) == game.view(seat)


@pytest.mark.parametrize("seed", range(3))
def test_the_moves_offered_are_exactly_those_accepted(seed):
    every = [*map(Move.parse, ("stock", "pile", "rejoin", "retire")), *DISCARD.values()]
    for game in random_game(seed):
        accepted = set()
        for move in (*every, *CUT.values()):
            try:
                game.play(move)
            except IllegalMove:
                continue
            accepted.add(move)
        assert accepted == set(game.view(game.turn).moves)


def test_a_rounds_deal_does_not_depend_on_earlier_play():
    deals = []
    for level in ("normal", "easy"):
        game = Game.new(seats=4, seed=5)
        while not game.rounds:
            game = game.play(computer(level).choose(game.view(game.turn)))
        deals.append((game.history, game.round))
    assert deals[0][0] != deals[1][0]
    assert deals[0][1] == deals[1][1]


def test_the_deals_are_pinned():
    view = Game.new(seats=4, seed=7).view(0)
    assert (view.hand, view.pile) == (cards("6o 6c 2e 4e 5e 12e 10b"), cards("3c"))


@pytest.mark.parametrize(
    ("seed", "scores", "digest"),
    [
        (1, (28, 38, 69, 100), "39f6365acd65"),
        (7, (87, 124, 56, 78), "95f8cbcda31a"),
        (2026, (53, 107, 18, 22), "992dbcdd9584"),
        (2**127 + 5, (90, 117, 34, 82), "65d5700fa50e"),
    ],
)
def test_the_normal_computers_moves_are_pinned(seed, scores, digest):
    game = play_out(Game.new(seats=4, seed=seed))
    assert game.scores == scores
    assert sha256(str(game.history).encode()).hexdigest()[:12] == digest
