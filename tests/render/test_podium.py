"""The podium of a tournament or a season."""

from dataclasses import replace

import numpy as np
import pytest

from art.gallery import AWKWARD, cut_out
from art.samples import podium
from render.deck import ART, figure_art
from render.inks import BRONZE, CREAM, GOLD, PLATE, SAGE, SILVER, WOOD
from render.lettering import BOLD, SANS, SERIF, Style
from render.pictures.podium import FIGURES
from render.scenes import Player, PodiumPlace
from tests.render.looking import bars, picture, words


def changed(one, other):
    """The left, top, right and bottom of what differs between two scenes' pictures."""
    ys, xs = np.nonzero((picture(one) != picture(other)).any(axis=2))
    return xs.min(), ys.min(), xs.max(), ys.max()


def with_place(scene, number, place):
    return replace(scene, places=(*scene.places[:number], place, *scene.places[number + 1 :]))


def slab(pixels, metal):
    """The left, right and top of a step's slab, which a medal may part in two, or None."""
    parts = [bar for bar in bars(pixels[500:740], metal) if bar[1] - bar[0] > 94]
    if not parts:
        return None
    lefts, rights, tops = zip(*parts, strict=True)
    return min(lefts), max(rights), 500 + min(tops)


@pytest.mark.parametrize("places", [1, 2, 3])
def test_each_place_has_a_step_lower_than_the_one_before(places):
    pixels = picture(podium(places))
    tops = [found[2] for metal in (GOLD, SILVER, BRONZE) if (found := slab(pixels, metal))]
    assert len(tops) == places and tops == sorted(set(tops))


def test_the_second_is_left_of_the_champion_and_the_third_right():
    scene = podium(3)
    pixels = picture(scene)
    ((first, _),) = words(pixels, "Points: 8.5", Style(BOLD, 28), GOLD, PLATE)
    ((second, _),) = words(pixels, "Mateo", Style(BOLD, 28), CREAM, PLATE)
    ((third, _),) = words(pixels, "Points: 6.5", Style(SANS, 24), SAGE, PLATE)
    assert second < first < third
    assert words(pixels, scene.title, Style(SERIF, 34), GOLD, WOOD)
    assert words(pixels, scene.subtitle, Style(SANS, 24), CREAM, WOOD)


def test_the_champion_s_name_is_large_and_over_the_king():
    left, top, right, bottom = changed(
        podium(3), with_place(podium(3), 0, PodiumPlace("", "Points: 8.5"))
    )
    assert bottom - top > 50 and bottom < 215
    assert abs(left + right - 720) < 12


@pytest.mark.parametrize("name", ["W" * 32, "WWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW", AWKWARD[7]])
@pytest.mark.parametrize(("number", "metal"), [(1, SILVER), (2, BRONZE)])
def test_long_words_stay_on_their_step(name, number, metal):
    scene = podium(3)
    long = with_place(scene, number, PodiumPlace(name, "Pointi 148 katika michezo 20 ya msimu"))
    left, top, right, bottom = changed(scene, long)
    start, end, step = slab(picture(scene), metal)
    (_, rail), *_ = words(picture(scene), scene.title, Style(SERIF, 34), GOLD, WOOD)
    assert start < left and right < end and step + 48 < top and bottom < rail - 18


def test_long_names_that_differ_only_at_the_end_are_told_apart():
    one, other = (Player("W" * 31 + end, "Player") for end in "AB")
    pictures = (picture(podium(3, (AWKWARD[7], *pair))) for pair in ((one, other), (other, one)))
    assert not np.array_equal(*pictures)


def test_a_name_that_cannot_be_drawn_gives_way_to_its_fallback():
    plain = replace(podium(1), places=(PodiumPlace("Player 2", "Points: 8.5"),))
    assert np.array_equal(picture(podium(1, AWKWARD[1:])), picture(plain))


def test_the_shipped_figures_are_what_their_cards_draw():
    assert {path.stem for path in ART.glob("figures/*")} == set(FIGURES)
    for card in FIGURES:
        kept, fresh = (
            np.asarray(art.convert("RGBa"), int) for art in (figure_art(card), cut_out(card))
        )
        assert kept.shape == fresh.shape, "run python -m art.gallery"
        assert abs(kept - fresh).max() <= 32, "run python -m art.gallery"
