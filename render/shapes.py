"""Smooth boxes and icons. Pillow's shapes have hard edges, so they are drawn large and reduced."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from render.inks import Ink
from render.sprites import Sprite, inked

Point = tuple[float, float]
Outline = Sequence[Point]

_FINE = 4


def circle(x: float, y: float, radius: float) -> Outline:
    return star(x, y, radius, radius, 20)


def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    corners = [(pi * step / points, inner if step % 2 else outer) for step in range(2 * points)]
    return [(x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in corners]


def _square(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


SEAT_MARKS = ("circle", "diamond", "triangle", "square", "star", "hourglass", "ring", "heart")

_ICONS: dict[str, tuple[Sequence[Outline], Sequence[Outline]]] = {
    "circle": ([circle(12, 12, 10.5)], []),
    "diamond": ([star(12, 12, 12, 12, 2)], []),
    "triangle": ([((12, 1), (24, 22), (0, 22))], []),
    "square": ([_square(2.5, 2.5, 21.5, 21.5)], []),
    "star": ([star(12, 13, 13, 6, 5)], []),
    "hourglass": ([((2, 1.5), (22, 1.5), (14, 12), (22, 22.5), (2, 22.5), (10, 12))], []),
    "ring": ([circle(12, 12, 11.5)], [circle(12, 12, 5.5)]),
    "heart": (
        [circle(6.6, 8, 6.2), circle(17.4, 8, 6.2), ((1.8, 12), (12, 7), (22.2, 12), (12, 23))],
        [],
    ),
    "disc": ([circle(12, 12, 12)], []),
    "medal": ([star(12, 12, 12, 10.6, 14)], []),
    "sparkle": ([star(12, 12, 12, 3.6, 4)], []),
    "turn": ([((4, 2), (22, 12), (4, 22))], []),
    "tick": ([((1, 13), (5, 9), (9, 14), (20, 2), (24, 6), (9, 22))], []),
    "cross": (
        [((2, 6), (6, 2), (22, 18), (18, 22)), ((18, 2), (22, 6), (6, 22), (2, 18))],
        [],
    ),
    "away": ([circle(12, 12, 11)], [circle(18, 8, 9)]),
    "computer": (
        [_square(3, 7, 21, 22), _square(0, 12, 24, 17), _square(11, 3, 13, 8), circle(12, 3, 2.4)],
        [circle(8, 13, 2.3), circle(16, 13, 2.3), _square(8, 17.6, 16, 19.4)],
    ),
    "crown": (
        [
            ((2, 8), (7.5, 13), (12, 4), (16.5, 13), (22, 8), (20, 18.5), (4, 18.5)),
            _square(4, 19.7, 20, 22),
            *(circle(x, y, 1.8) for x, y in ((2, 7), (12, 3.4), (22, 7))),
        ],
        [star(12, 14.4, 2.2, 1.5, 2)],
    ),
}
"""On a grid of 24: what is filled, and what is then cut out of it."""


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The coverage of a box with round corners."""
    radius = min(radius, width // 2, height // 2)
    coverage = Image.new("L", (width, height), 255)
    if radius:
        disc = Image.new("L", (2 * radius * _FINE,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        disc = disc.reduce(_FINE)
        for x, from_x in (0, 0), (width - radius, radius):
            for y, from_y in (0, 0), (height - radius, radius):
                coverage.paste(
                    disc.crop((from_x, from_y, from_x + radius, from_y + radius)), (x, y)
                )
    return coverage


@lru_cache(maxsize=1024)
def box(width: int, height: int, radius: int, ink: Ink, ground: Ink) -> Sprite:
    return inked(rounded(width, height, radius), ink, ground)


def sheet(width: int, height: int, radius: int, ink: Ink) -> Image.Image:
    """A box with round corners, as RGBA art."""
    art = Image.new("RGBA", (width, height), ink)
    art.putalpha(rounded(width, height, radius))
    return art


def icon_coverage(name: str, size: int) -> Image.Image:
    coverage = Image.new("L", (size * _FINE,) * 2)
    pen, scale = ImageDraw.Draw(coverage), size * _FINE / 24
    for level, outlines in zip((255, 0), _ICONS[name], strict=True):
        for outline in outlines:
            pen.polygon([(x * scale, y * scale) for x, y in outline], level)
    return coverage.reduce(_FINE)


@lru_cache(maxsize=256)
def icon(name: str, size: int, ink: Ink, ground: Ink) -> Sprite:
    return inked(icon_coverage(name, size), ink, ground)


@lru_cache(maxsize=128)
def dashes(width: int, ink: Ink) -> Sprite:
    coverage = Image.new("L", (width, 3))
    for x in range((width - 8) % 16 // 2, width - 7, 16):
        coverage.paste(255, (x, 0, x + 8, 3))
    return inked(coverage, ink, ink)


def figure(
    size: tuple[int, int], filled: Sequence[Outline], lines: Sequence[Outline] = (), weight: int = 2
) -> Image.Image:
    """The coverage of polygons and lines that span a picture, so drawn less finely than icons."""
    fine = 3
    coverage = Image.new("L", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(coverage)
    for outline in filled:
        pen.polygon([(x * fine, y * fine) for x, y in outline], 255)
    for line in lines:
        pen.line([(x * fine, y * fine) for x, y in line], 255, weight * fine)
    return coverage.reduce(fine)
