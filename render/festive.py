"""What the pictures that celebrate have in common: rays, bunting and large gold words on wine."""

from math import cos, pi, sin

from PIL import ImageChops

from render import shapes
from render.canvas import WIDTH, Canvas
from render.felt import RIM
from render.inks import CREAM, GOLD, MELDS, SEATS, WINE, WINE_DARK, WINE_LIGHT
from render.lettering import Line, lettered

_FLAGS = GOLD, CREAM, MELDS[0], MELDS[1], SEATS[1]


def draw_rays(canvas: Canvas, count: int, y: int, bottom: int) -> None:
    """Light rays over the cloth, which ends at `bottom`, from a point `y` below its top."""
    inset = RIM + 3
    size = WIDTH - 2 * inset, bottom - inset - 3
    x = size[0] / 2
    edges = [
        (x + 900 * cos(n * pi / count), y + 900 * sin(n * pi / count)) for n in range(2 * count)
    ]
    rays = shapes.figure(size, [((x, y), *edges[n : n + 2]) for n in range(0, 2 * count, 2)])
    canvas.stamp(ImageChops.darker(rays, shapes.rounded(*size, 15)), inset, inset, WINE_LIGHT, WINE)


def hang_bunting(canvas: Canvas) -> None:
    """Two swags of flags, as over a street on a feast day."""
    span = WIDTH / 2 - RIM

    def at(x: float, below: float = 0) -> shapes.Point:
        return RIM + x, RIM + 6 + 22 * abs(sin(pi * x / span)) + below

    step, size = span / 8, (WIDTH, 80)
    flags = [
        (at(n * step + 4), at(n * step + step - 4), at((n + 0.5) * step, 36)) for n in range(16)
    ]
    for number, ink in enumerate(_FLAGS):
        canvas.stamp(shapes.figure(size, flags[number :: len(_FLAGS)]), 0, 0, ink, WINE)
    string = [at(n * step / 4) for n in range(65)]
    canvas.stamp(shapes.figure(size, [], [string]), 0, 0, CREAM, WINE)


def draw_sparkles(canvas: Canvas, sparkles: tuple[tuple[int, int, int], ...]) -> None:
    """Each is x, y and size in the left half; the right mirrors them."""
    for number, (x, y, across) in enumerate(sparkles):
        for side in x, WIDTH - x:
            canvas.icon("sparkle", side, y, across, (GOLD, CREAM)[number % 2], on=WINE)


def draw_headline(canvas: Canvas, line: Line, y: int) -> None:
    """Centred, in gold over its shadow."""
    x, y = (WIDTH - line.width) // 2 - line.origin[0], y - line.origin[1]
    canvas.put(lettered(line, WINE_DARK, WINE), x + line.size // 24, y + line.size // 16)
    canvas.put(lettered(line, GOLD, WINE), x, y)
