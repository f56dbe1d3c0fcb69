"""Showdowns and whole games, judged by the brute force."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, Rules, arrange, computer
from engine.cards import cards_in, mask_of
from engine.pack import pack_of
from engine.round import Round, seats_after
from engine.scoring import score
from tests.engine import brute
from tests.engine.strategies import examples, mixes
from tests.engine.test_melds import close_cards


def crowded_cut(chance, rules):
    """Hands from one corner of the pack, of which the first may cut."""
    while not arrange((near := close_cards(chance, rules))[:7], rules).can_cut:
        pass
    near += brute.less(pack_of(rules).every_card, near)
    seats = chance.randint(3, 4 * rules.packs)
    return Round(1, 0, 0, tuple(mask_of(near[7 * seat :][:7]) for seat in range(seats)))


def lying(meld, seats, earlier=None):
    """A meld with only these seats' lay-offs, and those that it had at an `earlier` stage."""
    spare = Counter(zip(earlier.cards, earlier.seats, strict=True) if earlier else ())
    cards = []
    for card, seat in zip(meld.cards, meld.seats, strict=True):
        spare[card, seat] -= 1
        if seat is None or seat in seats or spare[card, seat] >= 0:
            cards.append(card)
    return tuple(cards)


def judge_cut(ended, rules):
    """Checks each player's score against the table as they found it. Gives the showdown."""
    seats, closer = range(len(ended.hands)), ended.turn
    hands, others = [*map(cards_in, ended.hands)], seats_after(closer, len(seats))[:-1]
    usual, final = (
        score(ended, "cut", (0,) * len(seats), each)
        for each in (replace(rules, lay_off_on_all=False), rules)
    )
    assert final.totals[closer] == brute.cut_score(hands[closer], rules)
    allowed = final.totals[closer] > 0 or rules.lay_off_on_clean
    table = [
        (a, b) for s in seats for a, b in zip(final.melds_of(s), usual.melds_of(s), strict=True)
    ]
    for turn, seat in enumerate(others):
        found = [lying(meld, others[:turn]) for meld in usual.melds_of(closer) if allowed]
        assert usual.totals[seat] == brute.least_after_lay_offs(hands[seat], found, rules)
        open_to_all = allowed and rules.lay_off_on_all
        found = [lying(meld, others[:turn], then) for meld, then in table if open_to_all]
        loose = usual.hands[seat].loose
        assert final.totals[seat] == brute.least_after_lay_offs(loose, found, rules, brute.points)
    for seat, laid in enumerate(final.hands):
        given = [c for m, _ in table for c, by in zip(m.cards, m.seats, strict=True) if by == seat]
        melded = [card for meld in laid.melds for card in meld]
        assert sorted(given) == sorted(laid.laid_off)
        assert sorted([*melded, *given, *laid.loose]) == sorted(hands[seat])
        assert laid.points == brute.points(laid.loose, rules) or seat == closer
        assert [lying(meld, ()) for meld in final.melds_of(seat)] == list(laid.melds)
    assert all(brute.faces_of(meld.cards, rules) for meld, _ in table)
    assert not final.hands[closer].laid_off
    return final


@pytest.mark.parametrize("wilds", ["none", "one_of_oros", "jokers"])
@pytest.mark.parametrize("packs", [1, 2])
def test_crowded_showdowns(packs, wilds):
    chance = random.Random(3)
    rules = Rules(packs=packs, wilds=wilds, lay_off_on_all=True, cut_sum=True, cut_max=5)
    showdowns = [judge_cut(crowded_cut(chance, rules), rules) for _ in range(25)]
    assert sum(meld.owner != 0 for showdown in showdowns for meld in showdown.grown) > 3


def fate(before, totals, rules):
    """The winners, who is out, and who may come back, after a round with no chinchón."""
    playing = {seat for seat in range(len(totals)) if seat not in before.out}
    lowest = {seat for seat in playing if totals[seat] == min(totals[s] for s in playing)}
    if rules.rounds:
        return lowest if len(before.rounds) + 1 == rules.rounds else set(), set(), set()
    over = {seat for seat in playing if totals[seat] >= rules.limit}
    if over and (not rules.conga or len(playing - over) <= 1):
        return lowest, {*before.out}, set()
    returning = over - {*before.rejoined} if rules.come_back else set()
    return set(), {*before.out} | over - returning, returning


@examples(25)
@given(mixes, st.integers(2, 8), st.integers(0, 2**32))
def test_whole_games(rules, seats, seed):
    game = Game.new(seats, seed, replace(rules, limit=50))
    rules = game.rules
    while not game.over:
        view = game.view(game.turn)
        move = computer("normal").choose(view)
        before, game = game, game.play(move)
        if move.card and len(arrange(view.hand, rules).loose) <= 4:
            first_turn = sum(turn.seat == view.seat for turn in view.turns) == 1
            ends_turn = (
                brute.is_chinchon if first_turn and not rules.first_lap_cut else brute.can_cut
            )
            assert {m.card for m in view.moves if m.kind == "cut"} == {
                card
                for card in view.hand
                if not (view.turns[-1].took and card == view.drawn)
                and ends_turn(brute.less(view.hand, [card]), rules)
            }
        if len(game.rounds) == len(before.rounds) or game.rounds[-1].ending == "chinchon":
            continue
        if move.kind == "cut" and not before.out:
            showdown = judge_cut(before.round.put_down(move.card, face_up=False), rules)
            assert showdown.hands == game.rounds[-1].hands
        found = {*game.winners}, {*game.out}, {*game.choosing}
        assert found == fate(before, game.scores, rules)
