"""Twins, and the house rules that change what a picture must say."""

from dataclasses import replace

import pytest
from numpy.lib.stride_tricks import sliding_window_view

import render
from art import samples
from engine import Card, Game, Rules, arrange
from engine.melds import StandIn
from render import cards, tokens
from render.inks import CORAL, CREAM, GOLD, LILAC, MELDS, NIGHT, PLATE, SEATS
from render.lettering import BOLD, SANS, Style
from render.scenes import HandScene
from tests.render.looking import bars, faces, marks, picture, sprites, tokens_of, where, words

NOTE = Style(BOLD, 22)
TWO_PACKS = Rules(packs=2)
WILD_ACES = Rules(packs=2, wilds="one_of_oros")
ACE = Card.parse("1o")


def panel_of(hand, drawn="", rules=TWO_PACKS):
    return picture(samples.panel(samples.holding(Game.new(4, 7, rules).view(0), hand, drawn)))


def cut(rules, *hands):
    return picture(samples.showdown(samples.ending("cut", *hands, rules=rules), rules))


@pytest.mark.parametrize(
    ("hand", "drawn"),
    [("5o 5o 5c 1e 3e 6b 10b 12c", "5o"), ("4c 5c 6c 6c 1e 3e 10b 12o", "6c")],
)
def test_only_the_last_of_two_twins_is_lifted_as_new(hand, drawn):
    pixels = panel_of(hand, drawn)
    (_, level), (x, lifted) = sorted(faces(pixels, Card.parse(drawn)))
    assert lifted < level
    [(tag, _)] = words(pixels, "New", NOTE, NIGHT, GOLD)
    assert 0 < tag - x < 16


def test_a_set_of_eight_has_one_underline_and_shows_every_card():
    hand = "5o 5o 5c 5c 5e 5e 5b 5b"
    pixels = panel_of(hand, "5e")
    assert [len(bars(pixels, ink)) for ink in MELDS] == [1, 0]
    assert all(len(faces(pixels, card)) == 2 for card in samples.cards(hand))


def test_a_tag_on_the_pile_leaves_its_twin_in_the_hand_alone():
    five, hand = Card.parse("5e"), samples.cards("1o 2o 3o 5e 7e 11b 5c")
    scene = HandScene(hand, TWO_PACKS, "Round 2", "Loose", tags=((five, "Better"),), pile=five)
    pixels = picture(scene)
    assert len({faces(pixels, card)[0][1] for card in hand}) == 1
    assert len(words(pixels, "Better", NOTE, NIGHT, GOLD)) == 1


def test_of_two_aces_in_a_run_the_wild_one_has_the_label():
    hand = "1o 2o 3o 1o 5o 6o 12e"
    assert arrange(samples.cards(hand), WILD_ACES).melds == (samples.cards(hand)[:6],)
    pixels = panel_of(hand, rules=WILD_ACES)
    [(x, _)] = sprites(
        pixels, tokens.wild_token(StandIn(ACE, 4, "o"), 56, tokens.TALL), tokens.TALL
    )
    assert x == pytest.approx(max(faces(pixels, ACE))[0], abs=4)


def test_a_wild_ace_is_drawn_as_itself_and_never_needs_the_jester_s_hat(monkeypatch):
    asked, suit_art = set(), tokens.suit_art
    monkeypatch.setattr(tokens, "suit_art", lambda suit: asked.add(suit) or suit_art(suit))
    for cached in tokens.token, tokens.wild_token, tokens.suit_sign:
        cached.cache_clear()
    panel_of("1o 7c 7e 2b 4b 10e 12o", rules=WILD_ACES)
    pixels = cut(WILD_ACES, "1o 7c 7e 4e 5e 6e 2b", "1o 12c 12e 11b 10o 3c 5b")
    assert sprites(pixels, tokens.token(ACE, 52, tokens.TALL, LILAC), tokens.TALL)
    crowded = "4c 1o 6c 4e 5e 6e 1b", "7c 10c 11c 12c 3c 2c 12o", "7e 10e 11e 12e 3e 2e 12b"
    assert where(cut(WILD_ACES, *crowded), LILAC).any()
    assert "o" in asked and "j" not in asked


def test_a_twin_laid_off_is_marked_and_the_closer_s_own_is_not():
    pixels = cut(TWO_PACKS, "5o 5c 5e 4e 5e 6e 1b", "5o 12o 12c 3c 1c 10b 7b")
    own, laid_off = sorted(faces(pixels, Card.parse("5o"), cards.SMALL))
    ink = SEATS[1]
    marked = [where(pixels[y + 110 : y + 140, x : x + 28], ink).any() for x, y in (own, laid_off)]
    assert marked == [False, True]


def test_twins_laid_off_both_show_in_their_giver_s_line():
    pixels = cut(TWO_PACKS, "4c 5c 6c 4c 5c 6c 2e", "7c 7c 10c 1o 2b 11e 12b")
    assert len(tokens_of(pixels, Card.parse("7c"), 52, tokens.TALL)) == 2


def test_a_closer_s_loose_cards_each_have_their_cost():
    pixels = cut(
        Rules(packs=2, cut_sum=True, cut_max=5), "4c 5c 6c 7c 1e 1e 3b", "12o 12b 11e 10o 7e 5b 6o"
    )
    for name, cost, count in ("1e", "+1", 2), ("3b", "+3", 1):
        found = faces(pixels, Card.parse(name), cards.SMALL)
        assert len(found) == count
        assert all(
            words(pixels[y + 150 : y + 190, x : x + 70], cost, NOTE, CREAM, PLATE) for x, y in found
        )


def test_a_card_laid_on_another_player_s_meld_lies_there_over_its_giver_s_mark():
    hands = "4c 5c 6c 2o 2e 2b 1e", "4b 5b 6b 12o 12c 12e 10o", "7b 1o 3o 5e 7e 11c 11o"
    seven = Card.parse("7b")
    assert len(tokens_of(cut(Rules(), *hands), seven, 52, tokens.TALL)) == 1
    pixels = cut(Rules(lay_off_on_all=True), *hands)
    [(x, y)] = marks(pixels[330:460, 250:], 2, 20)
    assert any(
        tokens_of(pixels[330 : 330 + y, 225 + x : 275 + x], seven, width, tokens.TALL)
        for width in range(40, 53)
    )
    assert not words(pixels[460:], "+7", NOTE, CREAM, PLATE)[1:], "only the 7 of swords costs"


def test_melds_too_long_to_lie_beside_a_name_show_whole_under_it():
    rules = Rules(pack=48, packs=2, lay_off_on_all=True)
    hands = (
        "5c 5e 5c 6c 6e 6c 1c",
        "4o 5o 6o 4b 5b 6b 12e",
        "7o 8o 7b 8b 3o 3b 11c",
        "9o 10o 9b 10b 2o 2b 12c",
        "11o 12o 11b 12b 1o 1b 8c",
    )
    pixels = cut(rules, *hands)
    for suit in "ob":
        run = samples.cards(" ".join(f"{rank}{suit}" for rank in range(1, 13)))
        places = [tokens_of(pixels, card, 24)[0] for card in run]
        assert places == sorted(places) and len({y for _, y in places}) == 1
        assert places[-1][0] + 24 < 700


def shows_danger(scene):
    """Whether there is a stroke of coral. Single pixels of it also shade the cards."""
    coral = where(picture(scene), CORAL)
    return sliding_window_view(coral, 6, axis=1).all(axis=2).any()


def scenes_of(game):
    """Every picture that shows totals."""
    lucky = samples.cards("1c 2c 3c 4c 5c 6c 7c")
    return (
        samples.panel(game.view(0)),
        samples.panel(game.view(0)._replace(hand=(), held=0)),
        samples.table(game),
        samples.showdown(game.rounds[-1], game.rules),
        samples.showdown(game.rounds[-1]._replace(ending="chinchon", spread=(lucky,)), game.rules),
        samples.standings(game),
    )


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_with_a_fixed_number_of_rounds_the_limit_changes_no_pixel(seats):
    game = samples.first(lambda game: game.over and max(game.scores) > 70, Rules(rounds=5), seats)
    other = replace(game, rules=replace(game.rules, limit=50, conga=True))
    for scene, twin in zip(scenes_of(game), scenes_of(other), strict=True):
        assert render.draw(scene) == render.draw(twin)
        assert not shows_danger(scene)
    limited = replace(game, rules=replace(other.rules, rounds=None))
    assert shows_danger(samples.table(limited)) and shows_danger(samples.standings(limited))


@pytest.mark.parametrize("limit", [101, 150])
def test_the_limit_is_written_and_only_reaching_it_is_marked(limit):
    game = Game.new(2, 1, Rules(limit=limit))
    assert words(picture(samples.table(game)), f"/{limit}", Style(SANS, 18), CREAM, PLATE)
    ended = samples.ending("blocked", "1o 3c 5e 7b 10o 11c 12e", "1c 3e 5b 7o 10c 11e 12b")
    pixels = picture(samples.showdown(ended._replace(totals=(limit - 1, limit)), game.rules))
    assert words(pixels, str(limit - 1), Style(BOLD, 28), CREAM, PLATE)
    assert words(pixels, str(limit), Style(BOLD, 28), CORAL, PLATE)
