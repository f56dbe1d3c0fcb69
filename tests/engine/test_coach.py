import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import get_args

import pytest

from engine import Game, Move, Rules, arrange, computer
from engine.cards import cards_in
from engine.coach import Why, advise, costliest, decisions, judge
from engine.coach.advice import explain
from engine.pack import pack_of
from engine.rules import OPTIONS
from tests.engine.brute import less
from tests.positions import position


def states(game, levels=("normal",) * 8):
    while not game.over:
        yield game
        game = game.play(computer(levels[game.turn]).choose(game.view(game.turn)))
    yield game


def mixed_game(seed):
    pick = random.Random(seed).choice
    rules = Rules(**{name: pick(values) for name, values in OPTIONS.items()})
    return Game.new(2 + seed % 3, seed, rules)


def review(game, seat):
    slips = (judge(view, move) for _, view, move in decisions(game, seat))
    return costliest(slip for slip in slips if slip)


@cache
def explained():
    """Advice by its reason. Other moves than the expert's are explained too, for rare reasons."""
    found = defaultdict(list)
    starts = [*map(mixed_game, range(8)), Game.new(4, 1), Game.new(4, 2, Rules(conga=True))]
    games = [game for start in starts for game in states(start) if not game.over]
    games += [
        position("2c 3c 4c 5c 6c 7c 12o", pile=top, seats=4).play(Move("pile"))
        for top in ("10c", "1e")
    ]
    for index, game in enumerate(games):
        view = game.view(game.turn)
        moves = [computer("normal").choose(view)]
        watchful = view.drawn and view.known(view.next_seat)
        if index % 8 == 0 or watchful or view.moves[-1].kind == "cut":
            moves = [move for move in view.moves if move.kind != "retire"]
        for move in moves:
            advice = explain(view, move)
            found[advice.reason].append(Claim(game, view, advice))
    return found


class Claim:
    """A method for each reason says whether its sentence is true, from the whole game."""

    def __init__(self, game, view, advice):
        self.game, self.view, self.advice = game, view, advice
        self.card, self.cards, self.points = advice.card, advice.cards, advice.points
        self.pack = pack_of(game.rules)
        thrown = [advice.card] if advice.move.card else []
        self.kept = list(less(view.hand, thrown))

    def best(self, *cards):
        return arrange(cards, self.game.rules)

    def melds(self, card, hand):
        """Whether the card makes a meld with some of the hand."""
        groups = (group for size in (2, 3, 4) for group in combinations(hand, size))
        return any(not self.best(card, *group).loose for group in groups)

    def swaps(self, card):
        return [self.best(card, *six) for six in combinations(self.kept, 6)]

    def takings(self):
        """The hands that taking the pile's card can leave: its twin may not go."""
        thrown = set(self.kept) - {self.card}
        return [self.best(self.card, *less(self.kept, [card])) for card in thrown]

    def go_together(self, *two):
        thirds = (c for c in self.pack.cards if c not in two and not c.bit & self.pack.wilds)
        return any(self.melds(third, two) for third in thirds)

    def take_to_cut(self):
        return any(hand.can_cut for hand in self.takings()) and not self.view.cut_is_banned

    def take_wild(self):
        return self.pack.cost[self.card] == 25

    def take_to_meld(self):
        return {*self.cards} <= {*self.kept} and not self.best(self.card, *self.cards).loose

    def take_to_pair(self):
        return {*self.cards} <= {*self.kept} and self.go_together(self.card, *self.cards)

    def take_to_swap(self):
        self.kept.remove(*self.cards)
        return self.best(self.card, *self.kept).points == self.points

    def stock_no_meld(self):
        return not self.melds(self.card, self.kept)

    def stock_better(self):
        return min(hand.points for hand in self.takings()) == self.points

    def chinchon(self):
        return self.game.play(self.advice.move).rounds[-1].ending == "chinchon"

    def cut_clean(self):
        laid = self.game.play(self.advice.move).rounds[-1].hands[self.view.seat]
        return not laid.loose and laid.points == self.points

    def cut_now(self):
        laid = self.game.play(self.advice.move).rounds[-1].hands[self.view.seat]
        return laid.points == self.points > 0

    def wait_for_chinchon(self):
        return self.cards and all(any(h.is_chinchon for h in self.swaps(c)) for c in self.cards)

    def wait_for_clean(self):
        return self.cards and all(any(not h.loose for h in self.swaps(c)) for c in self.cards)

    def wait_behind(self):
        scores, seat = self.view.scores, self.view.seat
        lead = min(total for other, total in enumerate(scores) if other not in self.view.out)
        return (
            self.view.moves[-1].kind == "cut"
            and scores[self.advice.seat] == self.points >= self.game.rules.limit - 20
            and scores[seat] - lead == self.advice.count > 0
        )

    def throw_safe(self):
        [held], taken = self.cards, self.view.known(self.advice.seat)
        return (
            held in self.kept
            and self.advice.seat == self.view.next_seat
            and any(self.go_together(held, card) for card in taken)
        )

    def throw_dead(self):
        return (
            self.pack.cost[self.card] == self.points
            and all(self.melds(self.card, [out, *self.kept]) for out in self.cards)
            and not any(
                out in self.cards or not self.best(self.card, out, held).loose
                for out in self.game.round.stock
                for held in self.kept
            )
        )

    def throw_lone(self):
        loose = [*self.best(*self.view.hand).loose]
        loose.remove(self.card)
        return self.pack.cost[self.card] == self.points and not any(
            self.go_together(self.card, other) for other in loose
        )

    def throw_costliest(self):
        costs = [
            self.pack.cost[c] for c in self.best(*self.view.hand).loose if c is not self.barred
        ]
        return self.pack.cost[self.card] == self.points == max(c for c in costs if c < 25)

    def throw_keeps(self):
        stock = self.game.round.stock or self.view.pile
        hands = [hand for seat, hand in enumerate(self.game.round.hands) if seat != self.view.seat]
        hidden = [*stock, *(card for hand in hands for card in cards_in(hand))]
        surely, at_most = (
            sum(self.melds(c, self.kept) for c in cards) for cards in (stock, hidden)
        )
        return (
            self.best(*self.kept).points == self.points and surely <= self.advice.count <= at_most
        )

    def rejoin(self):
        return self.game.play(self.advice.move).scores[self.view.seat] == self.points

    @property
    def barred(self):
        return self.game.round.barred


@pytest.mark.parametrize("reason", get_args(Why))
def test_each_reason_is_true_where_it_is_given(reason):
    claims = explained()[reason]
    assert claims
    for claim in claims[:: len(claims) // 25 + 1]:
        move = claim.advice.move
        assert move in claim.view.moves
        assert reason == "rejoin" or claim.card is (move.card or claim.view.pile[-1])
        assert getattr(claim, reason.replace("-", "_"))(), (claim.view, claim.advice)


def test_the_hint_is_the_experts_move():
    for game in list(states(mixed_game(3)))[:-1:3]:
        view = game.view(game.turn)
        assert advise(view).move == computer("expert").choose(view)


@pytest.mark.parametrize("start", [Game.new(4, 3), mixed_game(1), mixed_game(5)])
def test_a_review_of_the_experts_own_game_finds_nothing(start):
    *_, game = states(start, ("expert", "normal", "normal", "normal"))
    assert review(game, 0) == []


def test_a_review_finds_a_planted_blunder():
    levels = "expert", "normal", "normal", "normal"
    for game in states(Game.new(4, 3), levels):
        view = game.view(0)
        melds = arrange(view.hand).melds
        if view.drawn and len(melds) == 1 and len(melds[0]) == 3 and melds[0][1] is not view.drawn:
            break
    blunder = Move("discard", melds[0][1])
    *_, game = states(game.play(blunder), levels)
    [slip] = review(game, 0)
    assert (slip.view, slip.played, slip.better) == (view, blunder, advise(view))


def test_moves_that_are_about_equal_are_no_slips():
    view = position("4c 5c 6c 1e 2e 12o 11b", pile="3e", seats=4).play(Move("pile")).view(0)
    assert judge(view, Move.parse("discard 12o")) is None
    assert judge(view, Move.parse("discard 11b")) is None


def test_a_missed_chinchon_costs_more_than_a_missed_meld():
    chinchon = judge(position("2c 3c 4c 5c 6c 7c 12o", pile="10c", seats=4).view(0), Move("stock"))
    meld = judge(position("10c 11c 4e 5b 1o 7e 2b", pile="12c", seats=4).view(0), Move("stock"))
    assert chinchon.cost > meld.cost
    assert costliest([meld, meld, chinchon, meld]) == [chinchon, meld, meld]


def test_an_illegal_move_is_not_judged():
    with pytest.raises(ValueError, match="legal"):
        judge(Game.new(4, 0).view(0), Move.parse("discard 7c"))


@pytest.mark.parametrize("start", [Game.new(4, 0, Rules(conga=True, limit=50)), mixed_game(4)])
def test_decisions_are_the_views_and_moves_of_the_time(start):
    *before, game = states(start)
    for seat in range(len(game.scores)):
        assert list(decisions(game, seat)) == [
            (index, then.view(seat), game.history[index])
            for index, then in enumerate(before)
            if then.turn == seat
        ]


@pytest.mark.parametrize("fault", ["a score", "a move"])
def test_a_round_that_no_longer_replays_is_skipped(fault):
    *_, game = states(Game.new(4, 0, Rules(conga=True, limit=70)))
    first, second, *later = game.rounds
    if fault == "a score":
        hands = (second.hands[0]._replace(points=99), *second.hands[1:])
        changed = replace(game, rounds=(first, second._replace(hands=hands), *later))
    else:
        history = list(game.history)
        history[2 * sum(first.turns_taken)] = Move.parse("cut 1o")
        changed = replace(game, history=tuple(history))
    assert [(index, view.hand) for index, view, _ in decisions(changed, 0)] == [
        (index, view.hand) for index, view, _ in decisions(game, 0) if view.round_number != 2
    ]
