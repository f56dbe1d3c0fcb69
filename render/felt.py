"""The table itself: felt in a wooden rim."""

from functools import lru_cache
from math import cos, pi, sin

from render import inks, shapes
from render.canvas import WIDTH, Canvas
from render.inks import FELT, FELT_LIGHT, FELT_LINE, GOLD, PLATE, SHADE, Ink
from render.lettering import SERIF, Style

RIM = 8
MARGIN = 20
SHORTEST = 460
"""Discord's layout jumps for a picture wider than 11:7."""
TITLE = Style(SERIF, 34, 22)
_CORNER = Style(SERIF, 26)


def felt(height: int, rail: int = RIM, cloth: Ink = FELT, shade: Ink = SHADE) -> Canvas:
    """An empty table, with `rail` pixels of wood along its near side."""
    return _felt(height, rail, cloth, shade).copy()


@lru_cache(maxsize=6)
def _felt(height: int, rail: int, cloth: Ink, shade: Ink) -> Canvas:
    canvas = Canvas.blank(height, inks.WOOD_DARK)
    canvas.fill(1, 1, WIDTH - 2, height - 2, inks.WOOD_LIGHT)
    canvas.fill(3, 3, WIDTH - 6, height - 6, inks.WOOD)
    # The grain is scattered by arithmetic, so that it never moves.
    for n in range(rail - RIM):
        canvas.fill(3 + n * 233 % 520, height - 5 - n, 70 + n * 53 % 120, 1, inks.WOOD_GRAIN)
    for inset, ink in (RIM - 2, inks.WOOD_DARK), (RIM, shade), (RIM + 3, cloth):
        _inlay(canvas, inset, height - rail + RIM - inset, ink)
    return canvas


def _inlay(canvas: Canvas, inset: int, bottom: int, ink: Ink) -> None:
    """A rounded sheet, made of its two ends so that no large sprite is kept for each height."""
    width, radius = WIDTH - 2 * inset, 26 - inset
    ground = canvas.ground(WIDTH // 2, inset)
    for top in inset, bottom - 2 * radius:
        canvas.box(inset, top, width, 2 * radius, ink, radius, on=ground)
    canvas.fill(inset, inset + radius, width, bottom - inset - 2 * radius, ink)


def inlay_track(canvas: Canvas, y: int, across: int, down: int, arrows: tuple[int, ...]) -> None:
    """The oval that joins the seats, with arrows at these angles to show the way of play."""

    def at(degrees: float, grown: float = 0) -> shapes.Point:
        angle = degrees * pi / 180
        return WIDTH / 2 + (across + grown) * cos(angle), y - (down + grown) * sin(angle)

    size = canvas.width, canvas.height
    inner = [at(degrees, -9) for degrees in range(0, 360, 3)]
    canvas.stamp(shapes.figure(size, [inner]), 0, 0, FELT_LIGHT, FELT)
    heads = []
    for degrees in arrows:
        (x0, y0), (x1, y1) = at(degrees), at(degrees + 1)
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2) ** 0.5
        dx, dy = (x1 - x0) / length, (y1 - y0) / length
        corners = (13, 0), (-9, 9), (-4, 0), (-9, -9)
        heads.append([(x0 + on * dx - off * dy, y0 + on * dy + off * dx) for on, off in corners])
    ring = [at(degrees) for degrees in range(0, 361, 3)]
    canvas.stamp(shapes.figure(size, heads, [ring]), 0, 0, FELT_LINE, FELT)


def draw_wordmark(canvas: Canvas) -> None:
    canvas.text("Chinchón", WIDTH - MARGIN - 8, 38, _CORNER, FELT_LINE, align="right")


def draw_round(canvas: Canvas, words: str) -> None:
    canvas.text(words, MARGIN + 8, 38, _CORNER, GOLD, 206)


def draw_round_in_middle(canvas: Canvas, words: str, y: int) -> None:
    canvas.text(words, WIDTH // 2, y, _CORNER, GOLD, 206, "centre")


def heading(canvas: Canvas, title: str, y: int = 42) -> None:
    """A centred title between two rules."""
    width = canvas.text(title, WIDTH // 2, y, TITLE, GOLD, WIDTH - 120, "centre")
    reach = (WIDTH - width) // 2 - 24
    for x, line in (reach, MARGIN + 12), (WIDTH - reach, WIDTH - reach + 14):
        canvas.icon("sparkle", x, y, 18, GOLD)
        canvas.fill(line, y - 1, max(reach - MARGIN - 26, 0), 2, FELT_LINE)


def draw_strip(canvas: Canvas, y: int, height: int, ink: Ink = PLATE, gilt: bool = False) -> None:
    """One player's band across the table, edged in gold for the one who matters most."""
    left = MARGIN - 4
    width = WIDTH - 2 * left
    canvas.box(left, y, width, height, GOLD if gilt else ink, 12, on=FELT)
    if gilt:
        canvas.box(left + 3, y + 3, width - 6, height - 6, ink, 9, on=GOLD)
