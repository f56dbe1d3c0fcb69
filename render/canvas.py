"""A picture being composed. Its pixels are numbers in the shared palette from start to end."""

from typing import Literal

from PIL import Image

from render import palette, png, shapes
from render.inks import NIGHT, Ink
from render.lettering import BOLD, Style, fit, lettered
from render.sprites import Sprite, inked

WIDTH = 720
"""Twice a phone's width."""

Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0, "centre": 1, "right": 2}
_TAG = Style(BOLD, 22)


class Canvas:
    """Smooth edges are blended into the colour found under each piece, unless `on` names one."""

    def __init__(self, rows: bytearray) -> None:
        self._rows = rows
        self._core = png.pixels_of(rows, WIDTH).im
        self.width, self.height = self._core.size
        self._colours = palette.colours()

    @staticmethod
    def blank(height: int, ink: Ink) -> "Canvas":
        return Canvas(png.blank(WIDTH, height, palette.index(ink)))

    def copy(self) -> "Canvas":
        return Canvas(self._rows.copy())

    def ground(self, x: int, y: int) -> Ink:
        return self._colours[self._rows[y % self.height * (WIDTH + 1) + x % WIDTH + 1]]

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        right, paste = x + sprite.width, self._core.paste
        for top, bottom, pixels, mask in sprite.strips:
            if mask is None:
                paste(pixels, (x, y + top, right, y + bottom))
            else:
                paste(pixels, (x, y + top, right, y + bottom), mask)

    def fill(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        self._core.paste(palette.index(ink), (x, y, x + width, y + height))

    def stamp(self, coverage: Image.Image, x: int, y: int, ink: Ink, on: Ink) -> None:
        """A shape that is not worth keeping."""
        self.put(inked(coverage, ink, on), x, y)

    def box(
        self, x: int, y: int, width: int, height: int, ink: Ink, radius: int, on: Ink | None = None
    ) -> None:
        self.put(shapes.box(width, height, radius, ink, on or self.ground(x, y)), x, y)

    def icon(self, name: str, x: int, y: int, size: int, ink: Ink, on: Ink | None = None) -> None:
        """An icon centred on a point."""
        sprite = shapes.icon(name, size, ink, on or self.ground(x, y))
        self.put(sprite, x - size // 2, y - size // 2)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        style: Style,
        ink: Ink,
        room: int = WIDTH,
        align: Align = "left",
    ) -> int:
        """A line at most `room` wide, with the middle of its capitals at `y`. Gives its width."""
        line = fit(text, style, room)
        x -= line.width * _SHIFT[align] // 2
        left, top = line.origin
        self.put(lettered(line, ink, self.ground(x + line.width // 2, y)), x - left, y - top)
        return line.width

    def tag(
        self,
        text: str,
        x: int,
        y: int,
        paper: Ink,
        ink: Ink = NIGHT,
        *,
        room: int,
        align: Align = "centre",
        icon: str = "",
        on: Ink | None = None,
    ) -> int:
        """Words on a pill, kept within the picture. Gives its width."""
        lead = 34 if icon else 12
        line = fit(text, _TAG, room - lead - 12)
        width = lead + line.width + 12
        x = max(14, min(x - width * _SHIFT[align] // 2, self.width - 14 - width))
        # The dark edge lets a tag lie across a card and the felt alike.
        self.box(x - 1, y - 16, width + 2, 32, NIGHT, 16, on)
        self.box(x, y - 15, width, 30, paper, 15, on=NIGHT)
        if icon:
            self.icon(icon, x + 20, y, 18, ink, on=paper)
        left, top = line.origin
        self.put(lettered(line, ink, paper), x + lead - left, y - 1 - top)
        return width

    def dashes(self, x: int, y: int, width: int, ink: Ink) -> None:
        self.put(shapes.dashes(width, ink), x, y)

    def png(self) -> bytes:
        return png.encode(self._rows, WIDTH, palette.packed())
