"""Seeded whole games."""

import random
from collections import Counter
from dataclasses import replace
from hashlib import sha256

import pytest

from engine import Card, Game, IllegalMove, Move, Rules, computer
from engine.cards import cards_in, joined, mask_of, without
from engine.moves import CUT, DISCARD
from engine.rules import OPTIONS
from engine.shuffle import shuffled
from engine.view import ONLOOKER
from tests.positions import cards, has_every_card, play_out


def random_game(seed):
    """Each state of a game under a random mix of rules, with a random move now and then."""
    chance = random.Random(seed)
    rules = Rules(**{name: chance.choice(values) for name, values in OPTIONS.items() if seed % 3})
    game = Game.new(chance.randint(2, 8 if seed % 2 else 4), seed, rules)
    while not game.over:
        yield game
        view = game.view(game.turn)
        slip = chance.random() < 0.3
        game = game.play(chance.choice(view.moves) if slip else computer("normal").choose(view))
    yield game


def with_unseen_cards_swapped(game, seat, chance):
    now, view = game.round, game.view(seat)
    shown = [hand if s == seat else mask_of(view.known(s)) for s, hand in enumerate(now.hands)]
    hidden = [cards_in(without(*pair)) for pair in zip(now.hands, shown, strict=True)]
    unseen = [*now.stock, *(card for hand in hidden for card in hand)]
    chance.shuffle(unseen)
    hands = tuple(
        joined(known, mask_of([unseen.pop() for _ in old]))
        for known, old in zip(shown, hidden, strict=True)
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
        assert sorted(map(str, accepted)) == sorted(map(str, game.view(game.turn).moves))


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


def test_normals_games_under_the_first_house_rules_are_pinned():
    first = {**dict([*OPTIONS.items()][:7]), "limit": (100, 70, 50)}
    digest = sha256()
    for seed in range(60):
        pick = random.Random(seed).choice
        rules = Rules(**{name: pick(values) for name, values in first.items()})
        game = play_out(Game.new(2 + seed % 3, seed, rules))
        showdowns = [showdown[:8] for showdown in game.rounds]
        digest.update(str((game.history, game.scores, game.winners, game.out, showdowns)).encode())
    assert digest.hexdigest()[:12] == "a44587412342"


def test_the_shuffle_of_100_cards_is_uniform_to_its_last_swaps():
    """With too few bits the last picks, which fill the first places, would always be 0."""
    stand_ins = [Card(0, "o", number, "") for number in range(100)]
    deals = [[card.bit for card in shuffled(stand_ins, seed, 1, 0)] for seed in range(3000)]
    for place in (*range(12), 50, 99):
        counts = Counter(deal[place] for deal in deals)
        chi_square = sum((counts[number] - 30) ** 2 / 30 for number in range(100))
        assert chi_square < 160  # exceeded once in 10,000 times, at 99 degrees of freedom
