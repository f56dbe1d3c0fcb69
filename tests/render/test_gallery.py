"""What holds for every picture."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import render
from art import samples
from art.gallery import README_SCREENS, ROOT, gallery
from engine.cards import CARDS
from render import cards, inks
from render.inks import CREAM, PLATE
from render.names import NAME
from tests.render.looking import alone, decoded, faces, picture, words


@pytest.fixture(scope="module")
def scenes():
    return gallery()


def test_every_picture_suits_discord(scenes):
    for name, scene in scenes.items():
        file = render.draw(scene)
        width, height = Image.open(BytesIO(file)).size
        assert width * 7 <= height * 11, name
        assert len(file) < 100_000, name


def test_warming_up_changes_no_picture(scenes):
    before = render.draw(scenes["panel"])
    render.warm_up()
    assert render.draw(scenes["panel"]) == before


def test_threads_draw_the_same_pictures(scenes):
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(render.draw, scenes.values()))
    assert together == [render.draw(scene) for scene in scenes.values()]


@pytest.mark.parametrize("name", README_SCREENS)
def test_the_readme_s_screens_are_up_to_date(scenes, name):
    kept, fresh = (
        decoded((ROOT / "docs/images" / f"{name}.png").read_bytes()),
        picture(scenes[name]),
    )
    advice = "the art or the layout has changed: run python -m art.gallery"
    assert kept.shape == fresh.shape, advice
    # Loosely, since other versions of FreeType and Pillow shade edges a little differently.
    assert (abs(kept.astype(int) - fresh).max(axis=2) > 96).mean() < 0.002, advice


def test_the_shared_palette_is_true_to_every_card():
    for card in CARDS:
        art = np.asarray(cards.face_art(card.name, cards.LARGE).convert("RGB"), int)
        drawn = alone(lambda canvas: canvas.put(cards.face(card.name, cards.LARGE), 0, 0))  # noqa: B023
        error = abs(drawn[: len(art), : cards.LARGE] - art)[8:-8].max(axis=2)
        assert error.mean() < 6, card
        assert (error > 40).mean() < 0.005, card


def test_words_contrast_with_their_grounds_and_melds_differ_in_grey():
    def light(ink):
        return sum(w * (part / 255) ** 2.2 for w, part in zip((0.21, 0.72, 0.07), ink, strict=True))

    def contrast(one, other):
        return (light(one) + 0.05) / (light(other) + 0.05)

    for ink in inks.CREAM, inks.SAGE, inks.GOLD, inks.CORAL, *inks.SEATS, *inks.MELDS:
        assert contrast(ink, inks.PLATE) > 4.5
        assert contrast(ink, inks.FELT) > 3
    assert contrast(*inks.MELDS) > 1.25


def test_a_board_has_its_rows_in_order_and_the_caller_s_last(scenes):
    board = scenes["board"]
    pixels = picture(board)
    rows = [words(pixels, row.player.name, NAME, CREAM, PLATE)[0][1] for row in board.rows]
    rows.append(words(pixels, board.own.player.name, NAME, PLATE, CREAM)[0][1])
    assert rows == sorted(rows)


def test_the_example_lifts_the_cards_that_it_points_at(scenes):
    scene = scenes["example-discard"]
    pixels, plain = picture(scene), picture(replace(scene, tags=()))
    lifted = {card for card in scene.cards if faces(pixels, card) != faces(plain, card)}
    assert lifted == set(samples.cards("11b 7e"))


@pytest.mark.parametrize("suit", "ocebj")
def test_each_suit_has_a_square_mark(suit):
    assert Image.open(BytesIO(render.suit_mark(suit))).size == (128, 128)
