"""Lines of text, set from cached letters: far quicker than asking FreeType for each new name."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from render.inks import Ink
from render.scenes import Player
from render.sprites import Sprite, inked

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

SERIF, SANS, BOLD = "NotoSerif-Bold", "NotoSans-Regular", "NotoSans-Bold"
_FONTS = Path(__file__).parent / "fonts"
_LONGEST = 200
_LOOK_ALIKES = str.maketrans("\N{MINUS SIGN}\u115f\u1160\u2800", "-   ")
"""The last three are blanks that Unicode counts as letters or signs."""
_probing = Lock()
_NARROWEST = 0.78
_MARGIN = 3
"""Room for letters that lean out of their place, such as j."""


class Style(NamedTuple):
    face: str
    size: int
    smallest: int = 18
    """Words shrink this far to fit; then they are narrowed, and at last cut short."""


class Line(NamedTuple):
    """Text as it will be set."""

    text: str
    face: str
    size: int
    width: int

    @property
    def origin(self) -> tuple[int, int]:
        """Where, in the line's sprite, the text starts and its capitals have their middle."""
        return _MARGIN, self.size - round(self.size * 0.36)


class _Letter(NamedTuple):
    coverage: "ImagingCore"
    box: tuple[int, int, int, int]
    advance: float


@lru_cache(maxsize=8)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / f"{face}.ttf", size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _advance(letter: str, face: str) -> float:
    """In ems, measured large so that hinting does not round it."""
    return _font(face, 1000).getlength(letter) / 1000


@lru_cache(maxsize=2048)
def _letter(letter: str, face: str, size: int) -> _Letter:
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
    coverage = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(coverage).text((-left, -top), letter, 255, font, anchor="ls")
    box = left, size + top, right, size + bottom
    return _Letter(coverage.im, box, _advance(letter, face) * size)


@cache
def _probe() -> ImageFont.FreeTypeFont:
    """Apart from the fonts that draw, so that `can_draw` need not wait for a picture."""
    return _font.__wrapped__(BOLD, 20)


@lru_cache(maxsize=4096)
def _has(letter: str) -> bool:
    """Whether the fonts, which all cover the same scripts, can draw this by itself."""
    if unicodedata.category(letter)[0] in "CM":
        return False
    with _probing:
        shape, empty_box = (bytes(_probe().getmask(sign)) for sign in (letter, "\uffff"))
    return any(shape) and shape != empty_box


def _plain(text: str) -> str:
    # Normalising would spell an ellipsis as three stops, which take more room.
    parts = (unicodedata.normalize("NFKC", part) for part in text[:_LONGEST].split("…"))
    return "…".join(parts).translate(_LOOK_ALIKES)


def drawable(text: str) -> str:
    """The text without what would come out as empty boxes."""
    words = ("".join(filter(_has, word)) for word in _plain(text).split())
    return " ".join(filter(None, words))


def can_draw(name: str) -> bool:
    """Whether enough of a name survives the fonts. Any thread may call this."""
    left, whole = drawable(name), " ".join(_plain(name).split())
    kept, written = (sum(map(str.isalnum, text)) for text in (left, whole))
    return bool(left) and (left == whole or kept >= 3 or 2 * kept > written)


@lru_cache(maxsize=6000)
def name_of(player: Player) -> str:
    """The player's name, or their fallback if too little of it can be drawn."""
    return drawable(player.name if can_draw(player.name) else player.fallback)


@lru_cache(maxsize=6000)
def fit(text: str, style: Style, room: int) -> Line:
    """The text within `room` pixels."""
    face, size, smallest = style
    text, room = drawable(text), max(room, 1)
    ems = _ems(text, face)
    if ems * size > room:
        size = max(int(room / ems) // 2 * 2, min(smallest, size))
    if ems * size * _NARROWEST > room:
        ems += _advance("…", face)
        while text and (ems * size * 0.9 > room or text[-1] == " "):
            text, ems = text[:-1], ems - _advance(text[-1], face)
        text, ems = (text + "…", ems) if text else ("", 0)
    return Line(text, face, size, min(round(ems * size), room))


def _ems(text: str, face: str) -> float:
    return sum(_advance(letter, face) for letter in text)


def wrap(text: str, style: Style, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and fit(f"{lines[-1]} {word}", style, 10_000).width <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def coverage_of(line: Line) -> Image.Image:
    text, face, size, width = line
    letters = [_letter(letter, face, size) for letter in text]
    natural, height = round(sum(letter.advance for letter in letters)), size + size // 4 + 1
    coverage = Image.new("L", (natural + 2 * _MARGIN, height))
    target, pen = coverage.im, float(_MARGIN)
    for shape, (left, top, right, bottom), advance in letters:
        x = round(pen)
        target.paste(255, (x + left, top, x + right, bottom), shape)
        pen += advance
    if natural > width:
        return coverage.resize((width + 2 * _MARGIN, height), Image.Resampling.BICUBIC)
    return coverage


@lru_cache(maxsize=3072)
def lettered(line: Line, ink: Ink, ground: Ink) -> Sprite:
    return inked(coverage_of(line), ink, ground)
