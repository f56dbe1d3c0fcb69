"""A tournament's standings and tables."""

from dataclasses import replace

import numpy as np
import pytest

import render
from art.gallery import AWKWARD
from art.samples import tournament
from render.inks import CREAM, FELT, FELT_LINE, GOLD, PLATE, SAGE
from render.lettering import BOLD, SANS, Style
from render.names import NAME
from render.scenes import TableProgress, TournamentRow
from tests.render.looking import picture, where, words

LABEL = Style(BOLD, 22)


def test_rows_are_in_order_with_their_figures_under_the_headings():
    scene = tournament(10, 6)
    pixels = picture(scene)
    tops = [words(pixels, row.name.name, NAME, CREAM, PLATE)[0][1] for row in scene.rows]
    assert tops == sorted(tops)
    ((points_x, points_y),) = words(pixels, "3.5", Style(BOLD, 24), GOLD, PLATE)
    ((detail_x, detail_y),) = words(pixels, "11.3", Style(SANS, 24), CREAM, PLATE)
    assert abs(points_y - tops[8]) < 8 and abs(detail_y - tops[9]) < 8
    first, _, third, _ = (
        words(pixels, heading, Style(BOLD, 20), SAGE, FELT)[0][0] for heading in scene.headings
    )
    assert 0 < points_x - first < 60 and 0 < detail_x - third < 60


@pytest.mark.parametrize("count", range(1, 17))
def test_every_table_shows_in_reading_order(count):
    tables = tuple(TableProgress(f"Meza {chr(65 + n)}", 1, 3, False) for n in range(count))
    pixels = picture(replace(tournament(10, 0), tables=tables))
    spots = [words(pixels, table.label, LABEL, CREAM, PLATE)[0][::-1] for table in tables]
    assert spots == sorted(spots)


@pytest.mark.parametrize(("done", "rounds"), [(0, 3), (1, 3), (3, 3), (2, 5), (0, 0)])
def test_a_table_has_a_gold_bar_for_each_round_played(done, rounds):
    scene = replace(tournament(2, 0), tables=(TableProgress("Final", done, rounds, False),))
    pixels = picture(scene)
    ((_, top),) = words(pixels, "Final", LABEL, CREAM, PLATE)

    def bars(ink):
        across = where(pixels[top + 32], ink)
        edges = np.flatnonzero(np.diff(across, prepend=False, append=False)).reshape(-1, 2)
        return sum(right - left > 20 for left, right in edges)

    assert (bars(GOLD), bars(FELT_LINE)) == (done, rounds - done)


def test_a_table_that_ran_out_of_time_is_still_shown_as_finished():
    scene = replace(tournament(2, 0), tables=(TableProgress("Final", 1, 3, True),))
    assert words(picture(scene), "Final", LABEL, PLATE, GOLD)


@pytest.mark.parametrize("rows", [0, 1, 3, 10])
@pytest.mark.parametrize("tables", [0, 1, 5, 16])
def test_the_size_follows_the_counts_alone(rows, tables):
    scene = tournament(rows, tables)
    later = replace(
        scene,
        title="W" * 80,
        subtitle="",
        headings=("Pointi za wapinzani wote",),
        rows=tuple(TournamentRow(n + 1, "W" * 32, "21", ()) for n in range(rows)),
        tables=(TableProgress("W" * 32, 5, 5, True),) * tables,
    )
    height, width, _ = picture(scene).shape
    assert picture(later).shape == (height, width, 3)
    assert width * 7 <= height * 11
    assert len(render.draw(later)) < 100_000


def test_a_name_that_cannot_be_drawn_gives_way_to_its_fallback():
    assert words(picture(tournament(2, 1, AWKWARD)), "Player 2", NAME, CREAM, PLATE)
