"""What a player's panel and the public table say."""

import random
from dataclasses import replace

import pytest

import render
from art import samples
from engine import Card, Game, Move, Rules, arrange
from engine.cards import cards_in, mask_of
from engine.melds import StandIn
from engine.round import Turn
from engine.rules import DEFAULT_RULES
from render import cards, tokens
from render.inks import CREAM, GOLD, MELDS, NIGHT, PLATE
from render.names import NAME
from tests.render.looking import bars, faces, picture, sprites, tokens_of, where, words

DEAL = Game.new(4, seed=7)


def panel_of(hand, drawn="", rules=DEFAULT_RULES):
    return samples.panel(samples.holding(Game.new(4, 7, rules).view(0), hand, drawn))


@pytest.mark.parametrize(
    ("hand", "drawn"),
    [
        ("1o 3c 5e 7b 10o 11c 12e", ""),
        ("1o 2o 3o 5c 7e 10b 12c", ""),
        ("4c 5c 6c 12o 12e 12b 2e", ""),
        ("4c 5c 6c 12o 12e 12b 10e 11o", "12e"),
        ("4c 5c 6c 7c 12o 12c 12e 12b", "4c"),
        ("1b 2b 3b 4b 5b 6b 7b 10b", "10b"),
    ],
)
def test_each_meld_has_one_underline_of_its_own_under_its_own_cards(hand, drawn):
    pixels, best = picture(panel_of(hand, drawn)), arrange(samples.cards(hand))
    places = {card: place for card in best.cards for place in faces(pixels, card)}
    assert sorted(places, key=places.get) == list(best.cards)
    for number, ink in enumerate(MELDS):
        found = bars(pixels, ink)
        assert len(found) == (number < len(best.melds))
        for left, right, y in found:
            above = [card for card in best.cards if left - 6 <= places[card][0] < right]
            assert above == list(best.melds[number])
            assert right == pytest.approx(places[above[-1]][0] + cards.LARGE, abs=6)
            assert all(200 < y - places[card][1] < 240 for card in above)


def test_groups_are_set_apart_by_a_gap():
    pixels = picture(panel_of("4c 5c 6c 12o 12e 12b 10e 11o"))
    for last, first in samples.cards("6c 12o"), samples.cards("12b 10e"):
        assert faces(pixels, first)[0][0] - faces(pixels, last)[0][0] >= cards.LARGE + 10


def test_the_card_just_drawn_stands_out_of_the_hand():
    hand = "1o 3c 5e 7b 10o 11c 12e 2b"
    pixels = picture(panel_of(hand, "5e"))
    tops = {card.name: faces(pixels, card)[0][1] for card in samples.cards(hand)}
    assert tops.pop("5e") < min(tops.values()) == max(tops.values())


def test_a_wild_shows_what_it_stands_for():
    pixels = picture(panel_of("4c j1 6c 1o 3e 9b 12e", rules=samples.JOKERS))
    joker = Card.parse("j1")
    label = tokens.wild_token(StandIn(joker, 5, "c"), 56, tokens.TALL)
    [(x, _)] = sprites(pixels, label, tokens.TALL)
    assert x == pytest.approx(faces(pixels, joker)[0][0], abs=4)


def test_the_top_of_the_pile_shows_and_no_card_under_it():
    pile = samples.cards("3o 11b")
    pixels = picture(samples.panel(DEAL.view(0)._replace(pile=pile)))
    assert [len(faces(pixels, card, cards.SMALL)) for card in pile] == [0, 1]


@pytest.mark.parametrize("seat", range(4))
def test_the_next_player_sits_on_the_right_and_play_goes_counter_clockwise(seat):
    players = tuple(replace(player, computer=False) for player in samples.FRIENDS[:4])
    pixels = picture(samples.panel(DEAL.view(seat)._replace(turn=seat), players))
    right, across, left = (
        words(pixels, players[(seat + step) % 4].name, NAME, CREAM, PLATE)[0] for step in (1, 2, 3)
    )
    assert left[0] < across[0] < right[0]
    assert across[1] < min(left[1], right[1])


def test_only_the_plate_of_the_player_on_turn_is_gold():
    pixels = picture(samples.table(DEAL))
    on_gold = [bool(words(pixels, who.name, NAME, NIGHT, GOLD)) for who in samples.FRIENDS[:4]]
    assert on_gold == [True, False, False, False]


def test_nobody_is_on_turn_once_the_game_is_over():
    over = samples.first(lambda game: game.over)
    assert where(picture(samples.table(over)), GOLD).sum() < 5000


def test_cards_taken_from_the_pile_show_at_their_seat_until_thrown():
    kept, thrown, other = samples.cards("7b 5e 1c")
    turns = Turn(1, thrown, True, other), Turn(1, kept, True, thrown)
    pixels = picture(samples.panel(DEAL.view(0)._replace(turns=turns)))
    [(x, _)] = tokens_of(pixels, kept, 40)
    assert x > 480
    assert not tokens_of(pixels, thrown, 40)


def test_eight_taken_cards_all_show():
    taken = samples.cards("1o 2o 10c 11c 12c 10e 11e 12b")
    turns = tuple(Turn(3, card, True) for card in taken)
    pixels = picture(samples.panel(DEAL.view(0)._replace(turns=turns)))
    assert all(tokens_of(pixels, card, 27) for card in taken)


def reshuffled(game, viewer, seed):
    """The same game, with every card that the viewer cannot see dealt anew."""
    now, view = game.round, game.view(viewer)
    seen = [
        hand if seat == viewer else mask_of(view.known(seat)) for seat, hand in enumerate(now.hands)
    ]
    hidden = [*now.stock, *cards_in(sum(now.hands) - sum(seen))]
    random.Random(seed).shuffle(hidden)
    hands = tuple(
        shown | mask_of(hidden.pop() for _ in cards_in(hand ^ shown))
        for hand, shown in zip(now.hands, seen, strict=True)
    )
    assert hands != now.hands
    return replace(game, round=now._replace(hands=hands, stock=tuple(hidden)))


def test_hidden_cards_never_change_a_pixel():
    for number, game in enumerate(list(samples.positions(3))[:80:7]):
        other = reshuffled(game, 0, number)
        assert render.draw(samples.panel(game.view(0))) == render.draw(samples.panel(other.view(0)))
        other = reshuffled(game, -1, number)
        assert render.draw(samples.table(game)) == render.draw(samples.table(other))


def test_another_player_s_draw_from_the_stock_stays_hidden():
    stock = DEAL.round.stock
    other = replace(DEAL, round=DEAL.round._replace(stock=stock[::-1]))
    one, two = (game.play(Move.parse("stock")).view(1) for game in (DEAL, other))
    assert render.draw(samples.panel(one)) == render.draw(samples.panel(two))


def test_a_panel_s_size_never_changes():
    sizes = set()
    for seats, rules in (2, samples.JOKERS), (3, Rules(wilds="one_of_oros")), (4, samples.CONGA):
        games = list(samples.positions(1, rules, seats))
        for game in (*games[::23], *(game for game in games if game.choosing), games[-1]):
            png = render.draw(samples.panel(game.view(len(game.history) % seats)))
            sizes.add(png[16:24])
            assert len(png) < 100_000
    assert len(sizes) == 1
