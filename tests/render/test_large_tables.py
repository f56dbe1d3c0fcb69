"""Five to eight seats."""

import random
from dataclasses import replace
from itertools import pairwise
from math import atan2, tau

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import render
from art import samples
from art.gallery import AWKWARD
from engine import Game, Rules
from engine.cards import names_of
from engine.pack import pack_of
from engine.round import Turn
from engine.rules import OPTIONS, PRESETS
from render import cards, tokens
from render.inks import CREAM, GOLD, NIGHT, PLATE, SAGE, SEATS
from render.lettering import BOLD, SANS, SERIF, Style
from render.names import NAME
from render.scenes import Player
from render.shapes import SEAT_MARKS, icon_coverage
from tests.render.looking import faces, marks, picture, tokens_of, words

PEOPLE = tuple(
    Player(name, name) for name in ("Ana", "Beto", "Cris", "Dora", "Eva", "Fito", "Gus", "Hugo")
)
LARGE = pytest.mark.parametrize("seats", range(5, 9))


def place_of(pixels, seat):
    [place] = words(pixels, PEOPLE[seat].name, NAME, CREAM, PLATE)
    return place


def counter_clockwise(places, middle):
    """Whether these go once round the middle, from the near side."""
    angles = [(atan2(middle[1] - y, x - middle[0]) + tau / 4) % tau for x, y in places]
    return all(one < other for one, other in pairwise(angles))


def test_each_seat_has_its_own_colour_and_shape():
    assert len(set(SEATS)) == len({icon_coverage(mark, 18).tobytes() for mark in SEAT_MARKS}) == 8


@LARGE
def test_the_panel_keeps_its_size_and_its_large_cards_with_the_others_around(seats):
    view = Game.new(seats, 7).view(2)._replace(turn=2)
    pixels = picture(samples.panel(view, PEOPLE))
    assert pixels.shape[:2] == (600, 720)
    assert all(len(faces(pixels, card, cards.LARGE)) == view.hand.count(card) for card in view.hand)
    others = [(2 + step) % seats for step in range(1, seats)]
    assert counter_clockwise([place_of(pixels, seat) for seat in others], (300, 300))
    for seat in others:
        [(x, y)], (left, top) = marks(pixels, seat, 18), place_of(pixels, seat)
        assert 0 < left - x < 24 and abs(y - top) < 16


@LARGE
def test_the_public_table_seats_everybody_counter_clockwise(seats):
    pixels = picture(samples.table(Game.new(seats, 7), PEOPLE))
    [(_, near)] = words(pixels, "Ana", NAME, NIGHT, GOLD)
    places = [place_of(pixels, seat) for seat in range(1, seats)]
    assert counter_clockwise(places, (300, 270))
    assert near > max(y for _, y in places)


def test_seven_full_hands_of_known_cards_all_show_beside_a_new_card():
    pack = [f"{rank}{suit}" for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
    taken = samples.cards(" ".join(name for name in pack[:25] for _ in range(2)))[:49]
    turns = tuple(Turn(1 + n // 7, card, True) for n, card in enumerate(taken))
    view = samples.holding(Game.new(8, 7).view(0), "1b 2b 4b 5b 7b 10b 12b 12e", "12b")
    pixels = picture(samples.panel(view._replace(turns=turns)))
    assert all(len(tokens_of(pixels, c, 30, tokens.SLIM)) == taken.count(c) for c in taken)


@LARGE
def test_a_showdown_has_everybody_in_turn_with_their_points_and_total(seats):
    game = samples.first(lambda game: game.rounds, seats=seats)
    ended = game.rounds[0]
    pixels = picture(samples.showdown(ended, game.rules, PEOPLE))
    order = [(ended.closer + step) % seats for step in range(seats)]
    tops = [place_of(pixels, seat)[1] for seat in order]
    assert tops == sorted(tops)
    for seat, top in zip(order[1:], tops[1:], strict=True):
        line, points = pixels[top : top + 80, :250], ended.hands[seat].points
        assert words(line, f"+{points}" if points else "0", Style(SERIF, 44), CREAM, PLATE)
        assert words(line, str(ended.totals[seat]), Style(BOLD, 28), CREAM, PLATE)


@LARGE
def test_a_chinchon_shows_every_other_hand(seats):
    others = [f"{n}o {n}o {n}e {n}b {n}b 12e 11b" for n in (1, 2)]
    others += [f"{n}o {n}o {n}e {n}e {n}b {n}b {n}c" for n in range(3, 8)]
    hands = "1c 2c 3c 4c 5c 6c 7c", *others[: seats - 1]
    pixels = picture(samples.showdown(samples.ending("chinchon", *hands, rules=Rules(packs=2))))
    held = samples.cards(" ".join(hands[1:]))
    assert all(len(tokens_of(pixels, card, 30)) == held.count(card) for card in held)


@pytest.mark.parametrize("seats", [4, 7, 8])
@pytest.mark.parametrize("suit", "ob")
def test_the_richest_chinchon_stays_under_100_kb(seats, suit):
    rules, run = (
        Rules(pack=48, packs=2, wilds="jokers"),
        samples.cards(" ".join(f"{n}{suit}" for n in range(6, 13))),
    )
    rest = [card for card in pack_of(rules).every_card if card not in run]
    random.Random(1).shuffle(rest)
    hands = [names_of(hand) for hand in (run, *(rest[n::12][:7] for n in range(seats - 1)))]
    scene = samples.showdown(samples.ending("chinchon", *hands, rules=rules), rules, AWKWARD)
    assert len(render.draw(scene)) < 100_000


@LARGE
def test_standings_go_by_place_with_each_seat_s_mark_and_totals(seats):
    game = samples.first(lambda game: game.over and len(game.rounds) == 3, seats=seats)
    pixels = picture(samples.standings(game, PEOPLE))
    tops = [place_of(pixels, seat)[1] for seat in range(seats)]
    by_height = sorted(range(seats), key=tops.__getitem__)
    assert by_height == sorted(range(seats), key=game.places.__getitem__)
    for seat, top in enumerate(tops):
        line = pixels[top - 10 : top + 30]
        assert marks(line, seat, 18)
        assert words(line, str(game.rounds[0].totals[seat]), Style(SANS, 22), CREAM, PLATE)


def test_a_seat_that_is_out_says_so():
    game = samples.first(lambda game: len(game.out) == 2 and game.round.drawn, PRESETS["spain"], 8)
    watcher = game.out[0]
    for scene in samples.table(game), samples.panel(game.view(watcher)):
        pixels = picture(scene)
        assert len(words(pixels, "Out", Style(BOLD, 22), NIGHT, SAGE)) == 2


def test_a_game_that_ended_early_has_nobody_on_turn_and_its_final_totals():
    game = samples.first(lambda game: game.choosing, PRESETS["spain"], 6)
    back, ended = game.choosing[0], game.conclude()
    table = picture(samples.table(ended, PEOPLE))
    assert not any(words(table, who.name, NAME, NIGHT, GOLD) for who in PEOPLE)
    scene = samples.standings(ended, PEOPLE)
    pixels = picture(scene)
    top = place_of(pixels, back)[1]
    total = str(game.rejoin_total)
    assert words(pixels[top - 10 : top + 44], total, Style(SERIF, 34), CREAM, PLATE)
    unreturned = picture(replace(scene, scores=game.scores))
    assert (pixels[:340] != unreturned[:340]).any(), "the chart shows the drop"


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(
    st.builds(Rules, **{name: st.sampled_from(values) for name, values in OPTIONS.items()}),
    st.integers(2, 8),
    st.integers(0, 999),
)
def test_any_game_can_be_drawn_within_100_kb(rules, seats, seed):
    games = list(samples.positions(seed, rules, seats))
    middle, last = games[len(games) // 2], games[-1]
    scenes = [samples.showdown(ended, last.rules) for ended in last.rounds[-3:]]
    for game in middle, middle.conclude(), last:
        scenes += samples.panel(game.view(game.turn)), samples.table(game)
    scenes += samples.standings(last), samples.standings(middle.conclude())
    assert all(len(render.draw(scene)) < 100_000 for scene in scenes)
