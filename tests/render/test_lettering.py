"""Names and words of any kind give no boxes and stay in their room."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont

import render
from art import samples
from engine import Game
from render.inks import CREAM, FELT
from render.lettering import BOLD, SANS, SERIF, Style, can_draw, drawable, fit, name_of
from render.names import NAME, distinct_name
from render.scenes import Player
from render.seats import PLATE_HEIGHT, PLATE_WIDTH
from tests.render.looking import alone, picture, where


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("Iñaki Muñoz", "Iñaki Muñoz"),
        ("Ine\N{COMBINING ACUTE ACCENT}s", "Inés"),
        ("Nguyễn", "Nguyễn"),
        ("Саша", "Саша"),
        ("𝓐𝓷𝓪", "Ana"),
        ("🔥 Ana 🔥", "Ana"),
        ("Ana 山田太郎", "Ana"),
        ("Z\u0337\u0359o\u0336\u0353e", "Zoe"),
        ("a\nb\u202ec", "a bc"),
        ("._.", "._."),
        ("@everyone", "@everyone"),
        ("山田太郎", "Player 2"),
        ("محمد 7", "Player 2"),
        ("🎲🎲", "Player 2"),
        ("\N{HANGUL FILLER}", "Player 2"),
        ("\u2800\u2800\u2800", "Player 2"),
        ("\u200b", "Player 2"),
        ("\u3164\u2800 \u200b\uffa0\u115f\u00a0\u00ad\u2060", "Player 2"),
        ("Al\u3164\u3164", "Al"),
        ("Ana\u2800Luz", "Ana Luz"),
        ("", "Player 2"),
    ],
)
def test_a_name_is_drawn_as_far_as_the_fonts_allow(written, drawn):
    assert name_of(Player(written, "Player 2")) == drawn
    assert can_draw(written) == (drawn != "Player 2")


@pytest.mark.parametrize(
    "names",
    [
        ("Ana (ana_1990)", "Ana (ana_1991)"),
        ("Ana María (ana_maria_1990)", "Ana María (ana_maria_1991)", "Ana María (ana_maria_1890)"),
        ("Maximiliano (pepe_el_grande)", "Maximiliano (juan_el_grande)"),
        ("Maximiliano Fernández", "Maximiliano Fernández 2"),
        ("W" * 31 + "a", "W" * 31 + "b"),
    ],
)
@pytest.mark.parametrize("room", [60, 90, 120, 190])
def test_names_that_start_alike_are_cut_so_that_they_differ(names, room):
    players = [Player(name, "P") for name in names]
    shown = {fit(distinct_name(who, players, NAME, room), NAME, room).text for who in players}
    assert len(shown) == len(names)


def test_a_long_name_that_is_like_no_other_keeps_its_start():
    players = Player("Maximiliano Fernández de Córdoba", "P"), Player("Mateo", "P")
    assert distinct_name(players[0], players, NAME, 120) == players[0].name


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_every_picture_tells_apart_two_names_that_differ_at_the_end(seats):
    game = samples.first(lambda game: game.over and game.rounds[-1].ending == "cut", seats=seats)
    one, two = (Player(f"Ana María del Carmen Fernández (ana_maria_199{n})", "P") for n in "01")
    lucky = samples.first(lambda game: game.rounds, seats=seats).rounds[0]
    lucky = lucky._replace(ending="chinchon", spread=(samples.cards("1c 2c 3c 4c 5c 6c 7c"),))
    for scene in (
        samples.panel(game.view(0)),
        samples.table(game),
        samples.showdown(game.rounds[-1], game.rules),
        samples.showdown(lucky, game.rules),
        samples.standings(game),
    ):
        casts = (one, two, *scene.players[2:]), (two, one, *scene.players[2:])
        assert len({render.draw(replace(scene, players=cast)) for cast in casts}) == 2


def test_whatever_is_kept_is_in_every_font():
    fonts = Path(render.__file__).parent / "fonts"
    covered = [
        TTFont(fonts / f"{face}.ttf", lazy=True).getBestCmap() for face in (SERIF, SANS, BOLD)
    ]
    assert covered[0].keys() == covered[1].keys() == covered[2].keys()
    kept = "".join(drawable(chr(code)) for code in range(32, 0x3100, 17))
    assert len(kept) > 100
    assert all(ord(letter) in covered[0] for letter in kept)


@pytest.mark.parametrize("text", ["W" * 32, "Ｗ" * 32, "Ǆ" * 32, "Esperando a los demás", "j"])
@pytest.mark.parametrize("room", [30, 120, 200])
def test_words_stay_in_their_room(text, room):
    pixels = alone(lambda canvas: canvas.text(text, 100, 100, Style(BOLD, 24), CREAM, room))
    inked = np.flatnonzero((~where(pixels, FELT)).any(axis=0))
    assert all(97 <= x < 103 + room for x in inked)


def test_long_words_shrink_and_narrow_before_they_are_cut():
    style = Style(BOLD, 22)
    assert fit("Esperando a los demás", style, 180).text == "Esperando a los demás"
    assert fit("Esperando a los demás", style, 100).text.endswith("…")


@pytest.mark.parametrize("computer", [False, True])
def test_a_long_name_changes_nothing_outside_its_plate(computer):
    scene = samples.table(Game.new(4, 1))
    short, long = (
        picture(replace(scene, players=(Player(name, "P", computer), *scene.players[1:])))
        for name in ("i", "W" * 32)
    )
    ys, xs = np.nonzero((short != long).any(axis=2))
    assert np.ptp(xs) < PLATE_WIDTH - 24
    assert np.ptp(ys) < PLATE_HEIGHT / 2
