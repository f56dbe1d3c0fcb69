import random
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from typing import get_args

import pytest

from benchmarks.styles import STYLES
from engine import Game, Move, Rules, arrange, computer
from engine.cards import cards_in, mask_of
from engine.coach import (
    Review,
    Why,
    accuracy,
    advise,
    cut_likely_loses,
    decisions,
    judge,
    review_of,
)
from engine.coach.advice import explain
from engine.coach.costs import ABOUT_EQUAL, costs
from engine.computers.expert.kin import kin_of
from engine.computers.normal import best_cut
from engine.melds import cut_score
from engine.pack import is_wild, pack_of
from engine.rules import OPTIONS
from tests.engine.brute import less
from tests.positions import CAN_CUT, ONE_FROM_CHINCHON, play, position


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
    return review_of(decisions(game, seat))


def played_by(choose, game):
    """The decisions of seat 0, among `normal` players."""
    while not game.over:
        game = game.play((computer("normal").choose if game.turn else choose)(game.view(game.turn)))
    return list(decisions(game, 0))


def careless(seed):
    """Half of its moves are made at random."""
    dice = random.Random(seed)
    return lambda view: (
        dice.choice(view.moves) if dice.random() < 0.5 else computer("normal").choose(view)
    )


def about_to_cut(scores, rules=None, **changes):
    """Seat 0 can cut for 1, with the 12 of coins face down."""
    game = position(CAN_CUT, stock="12o", seats=len(scores), scores=scores, rules=rules)
    return replace(play(game, "stock"), **changes)


def staged():
    """Positions for the reasons that few games give."""
    jokers = Rules(wilds="jokers", packs=2)
    return [
        position("2c 3c 4c 5c 6c 7c 12o", pile="10c", seats=4),
        position("2c 3c 4c 5c 6c 7c 12o", pile="1e", seats=4),
        position("1c 2c 3c 4c 5c 6c 7c", pile="1e", seats=4),
        position("4c 5c 6c 2o 2e 2b 12o", pile="1e", seats=4, scores=(60, 90, 0, 0)),
        position(CAN_CUT, pile="j1", rules=jokers),
        play(position("j1 j1 j2 12o 5c 7e 10b", stock="4b", rules=jokers), "stock"),
        play(position("1c 2c 3c 4c 7o 7e 7b", stock="3o", pile="12b"), "stock"),
        play(position("4c 5c 6c 7c 3e 10c 12b", stock="11o"), "stock"),
        play(position("4o 4c 4e 4b 3o 3c 12b", stock="10e"), "stock"),
        about_to_cut((99, 0, 0, 0)),
        about_to_cut((60, 90, 0, 0)),
        play(position(CAN_CUT, stock="12o", scores=(9, 0), rules=Rules(rounds=1)), "stock"),
    ]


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
    for index, game in enumerate([*games, *staged()]):
        view = game.view(game.turn)
        moves = [computer("normal").choose(view)]
        watchful = view.drawn and view.known(view.next_seat)
        if index % 8 == 0 or index >= len(games) or watchful or view.moves[-1].kind == "cut":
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

    def in_stock(self, count, serves):
        """Whether so many cards that may be in the stock could serve."""
        stock = self.game.round.stock or self.view.pile
        hands = [hand for seat, hand in enumerate(self.game.round.hands) if seat != self.view.seat]
        hidden = [*stock, *(card for hand in hands for card in cards_in(hand))]
        return sum(map(serves, stock)) <= count <= sum(map(serves, hidden))

    def usual(self):
        """The claim that the other card's throw would have made."""
        [other] = self.cards
        return Claim(self.game, self.view, replace(self.advice, card=other))

    def cuts_with(self, card, below=99):
        sixes = (less(self.kept, [gone]) for gone in set(self.kept) - {card})
        scores = (cut_score(mask_of([card, *six]), self.game.rules) for six in sixes)
        return any(score is not None and score < below for score in scores)

    def behind(self):
        scores, seat = self.view.scores, self.view.seat
        lead = min(total for other, total in enumerate(scores) if other not in self.view.out)
        return scores[seat] - lead == self.advice.count > 0

    def next_hint(self):
        return advise(self.game.play(self.advice.move).view(self.view.seat))

    def take_to_win(self):
        return any(h.is_chinchon for h in self.takings()) and self.next_hint().reason == "chinchon"

    def take_to_cut(self):
        return (
            any(hand.can_cut for hand in self.takings())
            and not self.view.cut_is_banned
            and self.next_hint().move.kind == "cut"
        )

    def take_wild(self):
        return self.pack.cost[self.card] == 25

    def take_to_meld(self):
        return {*self.cards} <= {*self.kept} and not self.best(self.card, *self.cards).loose

    def take_to_pair(self):
        return {*self.cards} <= {*self.kept} and self.go_together(self.card, *self.cards)

    def take_to_swap(self):
        after = self.best(self.card, *less(self.kept, self.cards))
        return after.points == self.points < self.best(*self.kept).points

    def stock_to_win(self):
        return self.best(*self.kept).is_chinchon

    def stock_no_meld(self):
        return not self.melds(self.card, self.kept)

    def stock_no_gain(self):
        return min(h.points for h in self.takings()) >= self.points == self.best(*self.kept).points

    def stock_for_chinchon(self):
        return self.wait_for_chinchon()

    def stock_for_clean(self):
        return self.wait_for_clean()

    def stock_behind(self):
        return self.behind() and any(hand.can_cut for hand in self.takings())

    def stock_for_meld(self):
        loose = self.best(*self.kept).loose
        melding = [self.melds(card, loose) for card in self.cards]
        return melding and all(melding) and not self.melds(self.card, loose)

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
        near = self.view.scores[self.advice.seat] == self.points >= self.game.rules.limit - 20
        return self.view.moves[-1].kind == "cut" and near and self.behind()

    def wait_last_round(self):
        return self.game.play(best_cut(self.view)).over and self.behind()

    def wait_at_limit(self):
        total = self.game.play(best_cut(self.view)).rounds[-1].totals[self.view.seat]
        return total == self.points >= self.game.rules.limit

    def wait_for_less(self):
        now = self.view.cut_score(best_cut(self.view).card)
        return self.best(*self.kept).points == self.points and self.in_stock(
            self.advice.count, lambda card: self.cuts_with(card, now)
        )

    def throw_spare_wild(self):
        wilds = [card for card in self.view.hand if is_wild(card, self.game.rules)]
        return self.card in wilds and len(wilds) == self.advice.count > 2

    def rather_long_run(self):
        suit = self.pack.suits[self.cards[0].suit]
        runs = [{*suit[at : at + 7]} for at in range(len(suit) - 6)]
        return any(self.cards[0] in r and len(r & {*self.kept}) == self.advice.count for r in runs)

    def rather_to_cut(self):
        count, otherwise = self.advice.count, self.advice.otherwise
        return (
            count > otherwise
            and self.in_stock(count, self.cuts_with)
            and self.in_stock(otherwise, self.usual().cuts_with)
        )

    def rather_to_meld(self):
        count, otherwise, usual = self.advice.count, self.advice.otherwise, self.usual()
        return (
            count > otherwise
            and self.in_stock(count, lambda card: self.melds(card, self.kept))
            and self.in_stock(otherwise, lambda card: self.melds(card, usual.kept))
        )

    def rather_fewer_points(self):
        points, otherwise = (self.best(*claim.kept).points for claim in (self, self.usual()))
        return self.points == points < otherwise == self.advice.otherwise

    def rather_keep_low(self):
        [held] = self.cards
        return held in self.kept and self.pack.cost[held] <= self.game.rules.cut_max

    def rather_lay_off(self):
        [held], taken = self.cards, self.view.known(self.advice.seat)
        return held in self.kept and any(self.go_together(held, card) for card in taken)

    def rather_unwanted(self):
        turns = [turn for turn in self.view.turns if turn.seat == self.advice.seat]
        spurned = [turn.threw for turn in turns] + [t.offered for t in turns if not t.took]
        return self.advice.seat == self.view.next_seat and any(
            self.go_together(self.card, card) for card in spurned
        )

    def rather_long_meld(self):
        before, after = self.best(*self.view.hand), self.best(*self.kept)
        return after.melds and after.points == before.points and {*self.cards} <= {*self.kept}

    def close_call(self):
        cost, move = costs(self.view), self.advice.move
        return any(abs(cost[other] - cost[move]) < ABOUT_EQUAL for other in cost if other != move)

    def on_balance(self):
        return self.advice.despite or self.advice.move.kind == "pile"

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
        return self.best(*self.kept).points == self.points and self.in_stock(
            self.advice.count, lambda card: self.melds(card, self.kept)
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


def test_advice_to_pass_up_a_cut_or_throw_a_wild_or_a_melded_card_names_the_exception():
    seen = set()
    for claim in (claim for claims in explained().values() for claim in claims):
        view, advice = claim.view, claim.advice
        if advice.move.kind != "discard" or advice.reason == "chinchon":
            continue
        applies = {
            "cut": view.moves[-1].kind == "cut",
            "wild": is_wild(advice.card, view.rules),
            "meld": advice.card not in claim.best(*view.hand).loose,
        }
        if tip := next(filter(applies.get, applies), None):
            seen.add(tip)
            assert advice.despite == tip
            assert advice.reason not in ("throw-lone", "throw-costliest", "throw-keeps")
    assert seen == {"cut", "wild", "meld"}


@pytest.mark.parametrize(
    ("hand", "move", "tip"),
    [
        ("4c 5c 6c 7o 7e 12b 1e", "discard 12b", None),
        ("4c 5c 6c 7o 7e 12b 1e", "discard 1e", "figure"),
        ("4c 5c 6c 7o 7e 5b 1e", "discard 7o", "pair"),
        ("4c 5c 6c 12o 12e 5b 1e", "discard 12o", None),
        ("4c 5c 6c 12o 12e 5b 1e", "discard 5b", None),
    ],
)
def test_only_a_throw_against_the_tips_is_called_an_exception(hand, move, tip):
    view = play(position(hand, stock="3o", seats=4), "stock").view(0)
    assert explain(view, Move.parse(move)).despite == tip


@pytest.mark.parametrize("seed", range(14))
def test_the_hint_to_take_a_card_agrees_with_the_hint_that_follows(seed):
    game = Game.new(2 + seed % 7, seed, mixed_game(seed).rules)
    views = [view for _, view, _ in played_by(computer("expert").choose, game)]
    for (_, draw), (view, ending) in pairwise((view, advise(view)) for view in views):
        if draw.move.kind == "pile":
            assert (draw.reason == "take-to-win") == (ending.reason == "chinchon")
            assert (draw.reason == "take-to-cut") == ending.reason.startswith("cut-")
            if draw.reason == "take-to-swap":
                assert draw.cards == (ending.card,)
            else:
                assert {*draw.cards} <= {*less(view.hand, [ending.card])}


def test_the_hint_is_the_experts_move():
    for game in list(states(mixed_game(3)))[:-1:3]:
        view = game.view(game.turn)
        assert advise(view).move == computer("expert").choose(view)


@pytest.mark.parametrize("start", [Game.new(4, 3), mixed_game(1), mixed_game(5)])
def test_a_review_of_the_experts_own_game_finds_nothing(start):
    *_, game = states(start, ("expert", "normal", "normal", "normal"))
    found = review(game, 0)
    assert (found.lessons, found.accuracy) == ((), 100)
    assert found.best.advice == advise(found.best.view)
    assert found.best.played == found.best.advice.move


def test_a_review_finds_a_planted_blunder():
    levels = "expert", "normal", "normal", "normal"
    for game in states(Game.new(4, 3), levels):
        view = game.view(0)
        melds = arrange(view.hand).melds
        if view.drawn and len(melds) == 1 and len(melds[0]) == 3 and melds[0][1] is not view.drawn:
            break
    blunder = Move("discard", melds[0][1])
    *_, game = states(game.play(blunder), levels)
    [slip] = review(game, 0).lessons
    assert (slip.view, slip.played, slip.advice) == (view, blunder, advise(view))


def test_moves_that_are_about_equal_are_no_slips():
    view = position("4c 5c 6c 1e 2e 12o 11b", pile="3e", seats=4).play(Move("pile")).view(0)
    assert judge(view, Move.parse("discard 12o")) is None
    assert judge(view, Move.parse("discard 11b")) is None


def test_a_missed_chinchon_costs_more_than_a_missed_meld():
    chinchon = judge(position("2c 3c 4c 5c 6c 7c 12o", pile="10c", seats=4).view(0), Move("stock"))
    meld = judge(position("10c 11c 4e 5b 1o 7e 2b", pile="12c", seats=4).view(0), Move("stock"))
    assert chinchon.points > meld.points
    made = [(step, s.view, s.played) for step, s in enumerate([meld, meld, chinchon, meld])]
    assert review_of(made).lessons == (chinchon,)


def test_a_review_has_three_different_lessons_in_the_order_of_play():
    clean = play(position("4c 5c 6c 2o 2e 2b 12e", stock="7c", seats=4), "stock").view(0)
    melded = play(position("10o 10c 10e 1b 4o 7e 12b", stock="5c", seats=4), "stock").view(0)
    chinchon = position("2c 3c 4c 5c 6c 7c 12o", pile="10c", seats=4).view(0)
    slips = [(melded, "discard 10c"), *[(chinchon, "stock")] * 3, (clean, "discard 5c")]
    found = review_of(
        (step, view._replace(round_number=step + 1), Move.parse(move))
        for step, (view, move) in enumerate(slips)
    )
    assert [(lesson.round_number, str(lesson.played)) for lesson in found.lessons] == [
        (1, "discard 10c"),
        (2, "stock"),
        (5, "discard 5c"),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_lessons_of_a_careless_game_differ_and_are_each_in_its_round(seed):
    made = played_by(careless(seed), Game.new(4, seed, Rules(packs=1 + seed % 2, limit=150)))
    found = review_of(made)
    rounds = [lesson.round_number for lesson in found.lessons]
    assert 1 <= len({lesson.advice.reason for lesson in found.lessons}) == len(rounds) <= 3
    assert rounds == sorted(len(lesson.view.rounds) + 1 for lesson in found.lessons)
    assert found.accuracy == accuracy(made) < 100


def test_staying_out_is_told_in_the_round_that_reached_the_limit():
    game = play(about_to_cut((0, 99, 0, 0), Rules(conga=True)), "cut 12o")
    [lesson] = review_of([(2, game.view(1), Move("retire"))]).lessons
    assert (lesson.round_number, lesson.advice.reason) == (1, "rejoin")


def test_reviews_on_several_threads_agree_while_the_caches_fill():
    made = played_by(careless(1), mixed_game(2))[:30]
    alone, interval = review_of(made), sys.getswitchinterval()
    kin_of.cache_clear()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(review_of, [made] * 3)) == [alone] * 3
    finally:
        sys.setswitchinterval(interval)


def test_there_is_no_accuracy_without_a_real_decision():
    routine = position(CAN_CUT, pile="12o").view(0)
    assert accuracy([]) is accuracy([(0, routine, Move("stock"))]) is None
    assert review_of([]) == Review(None)
    assert accuracy([(0, routine, Move("pile"))]) == 0


def test_accuracy_orders_players_as_their_strength_does():
    def grade(choose):
        return accuracy(d for seed in range(20) for d in played_by(choose, Game.new(4, seed)))

    players = computer("easy"), computer("normal"), STYLES["counter"]
    easy, normal, counter = (grade(player.choose) for player in players)
    assert grade(careless(0)) < easy < normal < counter < 100


CONGA = Rules(conga=True)


@pytest.mark.parametrize(
    ("scores", "rules", "changes", "loses"),
    [
        ((0, 0, 0, 0), None, {}, False),
        ((70, 97, 10, 50), None, {}, True),
        ((10, 97, 70, 50), None, {}, False),
        ((70, 40, 10, 50), None, {}, False),
        ((52, 97, 50, 80), None, {}, False),
        ((99, 0, 0, 0), None, {}, True),
        ((90, 97), None, {}, False),
        ((50, 0, 0, 0), Rules(rounds=1), {}, True),
        ((2, 0, 0, 0), Rules(rounds=1), {}, False),
        ((70, 97, 10, 50), Rules(rounds=3), {}, False),
        ((70, 97, 10, 50), CONGA, {}, False),
        ((99, 0, 0, 0), CONGA, {}, False),
        ((99, 0, 0, 0), CONGA, {"rejoined": (0,)}, True),
        ((99, 0, 0, 0), Rules(conga=True, come_back=False), {}, True),
        ((99, 0, 98, 98), CONGA, {}, True),
        ((99, 0, 120, 120), CONGA, {"out": (2, 3)}, True),
    ],
)
def test_whether_a_cut_is_likely_to_lose(scores, rules, changes, loses):
    view = about_to_cut(scores, rules, **changes).view(0)
    assert cut_likely_loses(view, Move.parse("cut 12o")) is loses
    assert not cut_likely_loses(view, Move.parse("discard 12o"))


def test_a_chinchon_never_loses():
    game = position(ONE_FROM_CHINCHON, stock="7b", seats=4, scores=(90, 99, 0, 0))
    assert not cut_likely_loses(play(game, "stock").view(0), Move.parse("cut 12o"))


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
