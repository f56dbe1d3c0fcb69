import copy
import pickle
import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Card, Move, Rules, arrange
from engine.cards import cards_in, mask_of
from engine.layoffs import lay_off
from engine.melds import StandIn, cut_score, cuts, stand_in
from engine.pack import pack_of
from engine.scoring import closing_hand
from tests.engine import brute
from tests.engine.strategies import close_hands, examples, mixes
from tests.positions import cards

MIXES = [
    Rules(),
    Rules(pack=48, figures_ten=True),
    Rules(wilds="one_of_oros", cut_max=5),
    Rules(wilds="jokers", cut_max=4),
    Rules(pack=48, wilds="jokers", cut_max=5),
    Rules(cut_sum=True, cut_max=5),
    Rules(packs=2),
    Rules(packs=2, wilds="one_of_oros", cut_sum=True, cut_max=4),
    Rules(packs=2, pack=48, wilds="jokers", cut_sum=True, cut_max=5),
]


def close_cards(chance, rules):
    """A shuffled corner of the pack, so that melds overlap far more often than in a deal."""
    pack = pack_of(rules)
    start = chance.randrange(len(pack.ranks) - 4)
    ranks = pack.ranks[start : start + chance.randint(5, 8)]
    suits = chance.sample("oceb", chance.randint(3, 4))
    every = pack.every_card
    near = [c for c in every if (c.rank in ranks and c.suit in suits) or c.bit & pack.wilds]
    return chance.sample(near, len(near))


def test_notation_round_trips():
    for name in ("7c", "8o", "9o", "12b", "j1", "j2"):
        assert str(Card.parse(name)) == name
    for name in ("stock", "pile", "discard 7c", "cut 3e", "rejoin", "retire"):
        assert str(Move.parse(name)) == name
        assert pickle.loads(pickle.dumps(Move.parse(name))) == copy.deepcopy(Move.parse(name))


@pytest.mark.parametrize("text", ["", "13o", "0c", "7x", "j3", "7", "c7"])
def test_what_is_not_a_card_or_a_move_is_a_value_error(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)
    with pytest.raises(ValueError, match="not a move"):
        Move.parse(f"discard {text}")


@pytest.mark.parametrize("hand", ["1o 1o", "8o", "j1", "1o 2o 3o 4o 5o 6o 7o 10o 11o"])
def test_arrange_refuses_what_cannot_be_a_hand(hand):
    with pytest.raises(ValueError, match=r"hand|pack"):
        arrange(cards(hand))


def test_seven_is_followed_by_ten():
    assert arrange(cards("6c 7c 10c")).points == 0
    assert arrange(cards("6c 7c 10c"), Rules(pack=48)).points == 23


def test_a_run_does_not_wrap():
    assert arrange(cards("11c 12c 1c")).melds == ()


def test_a_card_is_in_one_meld_at_most():
    best = arrange(iter(cards("5o 5c 5e 6o 7o")))
    assert (best.melds, best.points) == ((cards("5o 6o 7o"),), 10)


def test_two_loose_cards_never_cut_however_low():
    best = arrange(cards("3c 4c 5c 6c 7c 1o 1e"))
    assert (best.points, best.can_cut) == (2, False)


def test_the_census_of_hands_that_may_cut():
    pack = pack_of(Rules())
    melds = [meld for meld in pack.melds(pack.mask) if meld.bit_count() <= 7]
    assert len(melds) == 170
    covers = {*melds, *(a | b for a, b in combinations(melds, 2) if not a & b)}
    low = [card.bit for card in pack.cards if card.rank <= 3]
    hands = {
        cover | sum(extra)
        for cover in covers
        if 4 <= cover.bit_count() <= 7
        for extra in combinations(low, 7 - cover.bit_count())
        if not cover & sum(extra)
    }
    census = Counter(
        "chinchon" if best.is_chinchon else best.points if best.can_cut else "may not"
        for best in (arrange(cards_in(hand)) for hand in hands)
        if best.points <= 3
    )
    assert census == {"chinchon": 16, 0: 2032, 1: 7128, 2: 6948, 3: 6772, "may not": 420}


def check_against_the_brute_force(hand, rules):
    """Gives whether a hand of eight could cut."""
    best = arrange(hand, rules)
    assert best.points == brute.least_points(hand, rules)
    assert best.points == pack_of(rules).least(mask_of(hand))[0]
    assert sorted(best.cards) == sorted(hand)
    assert all(brute.is_meld(meld, rules) for meld in best.melds)
    if len(hand) == 7:
        assert best.can_cut == brute.can_cut(hand, rules)
        assert best.is_chinchon == brute.is_chinchon(hand, rules)
        assert cut_score(mask_of(hand), rules) == brute.cut_score(hand, rules)
        return False
    allowed = [card for card in set(hand) if brute.can_cut(brute.less(hand, [card]), rules)]
    assert cuts(mask_of(hand), rules) == mask_of(allowed)
    return bool(allowed)


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_the_solver_agrees_with_a_brute_force(rules):
    chance = random.Random(1)
    hands = [close_cards(chance, rules)[: chance.choice((7, 8))] for _ in range(250)]
    assert sum(check_against_the_brute_force(hand, rules) for hand in hands)


@examples(200)
@given(mixes, st.data())
def test_the_solver_agrees_with_a_brute_force_under_any_mix(rules, data):
    check_against_the_brute_force(data.draw(close_hands(rules)), rules)


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_lay_offs_agree_with_a_brute_force(rules):
    chance, pack, tried, placed = random.Random(2), pack_of(rules), 0, 0
    while tried < 60:
        near = close_cards(chance, rules)
        if not arrange(near[:7], rules).can_cut:
            continue
        melds = closing_hand(mask_of(near[:7]), rules).melds
        growths, kept = lay_off(mask_of(near[7:14]), melds, rules, lambda rest: pack.least(rest)[0])
        spread = tuple(a + meld + b for meld, (a, b) in zip(melds, growths, strict=True))
        assert pack.least(kept)[0] == brute.least_after_lay_offs(near[7:14], melds, rules)
        assert all(brute.is_meld(meld, rules) for meld in spread)
        tried, placed = tried + 1, placed + (spread != melds)
    assert placed > 20


@pytest.mark.parametrize(
    ("hand", "wilds", "meant"),
    [
        ("4c j1 6c", "jokers", ("j1", 5, "c")),
        ("11c 12c j1", "jokers", ("j1", 10, "c")),
        ("6c 7c j2", "jokers", ("j2", 10, "c")),
        ("5c 5e j1", "jokers", ("j1", 5, None)),
        ("3o 4o 1o", "one_of_oros", ("1o", 5, "o")),
        ("2o 3o 1o", "one_of_oros", None),
        ("1c 1e 1o", "one_of_oros", None),
    ],
)
def test_what_a_wild_stands_for(hand, wilds, meant):
    (meld,) = arrange(cards(hand), Rules(wilds=wilds)).melds
    assert stand_in(meld, Rules(wilds=wilds)) == (meant and StandIn(*cards(meant[0]), *meant[1:]))


def test_one_wild_to_a_meld_and_a_loose_one_costs_25():
    assert arrange(cards("4c j1 j2"), Rules(wilds="jokers")).points == 54
    assert arrange(cards("1o 7c"), Rules(wilds="one_of_oros")).points == 32


def test_a_hand_may_cut_by_a_split_that_is_not_its_least():
    hand, rules = cards("1o 2o 3o j1 5o 1c 2c"), Rules(wilds="jokers", cut_max=5)
    assert (arrange(hand, rules).points, arrange(hand, rules).can_cut) == (3, True)
    assert closing_hand(mask_of(hand), rules).points == 5
