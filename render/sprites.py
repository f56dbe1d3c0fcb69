"""Pieces of a picture, already in the shared palette."""

from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from render import palette
from render.inks import Ink

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

_SEEN = bytes([0] * 12 + [255] * 244)
_SOLID = bytes([0] * 64 + [255] * 192)


class Strip(NamedTuple):
    top: int
    bottom: int
    pixels: "ImagingCore"
    mask: "ImagingCore | None"
    """All or nothing, since colours' numbers cannot be blended: soft edges are in `pixels`."""


class Sprite(NamedTuple):
    """Kept as Pillow's private images: the checks in `Image.paste` add a quarter to a panel."""

    width: int
    strips: tuple[Strip, ...]


def inked(coverage: Image.Image, ink: Ink, ground: Ink) -> Sprite:
    """A shape in one ink, with its edge blended into the ground that it will lie on."""
    levels = coverage.tobytes()
    pixels = Image.frombytes("L", coverage.size, levels.translate(palette.ramp(ink, ground)))
    return _sprite(pixels, levels.translate(_SEEN))


def painted(art: Image.Image, ground: Ink, solid: bool = False) -> Sprite:
    """RGBA art, with its edge blended into the ground that it will lie on.

    A `solid` sprite drops the faintest of that edge, which would show on any other ground.
    """
    flat = Image.new("RGB", art.size, ground)
    flat.paste(art, mask=art)
    levels = art.getchannel("A").tobytes()
    return _sprite(palette.indexed(flat), levels.translate(_SOLID if solid else _SEEN))


def _sprite(pixels: Image.Image, shown: bytes) -> Sprite:
    """The rows that have no holes go in a strip without a mask, which pastes much faster."""
    width, height = pixels.size
    mask = Image.frombytes("1", pixels.size, shown, "raw", "1;8").im
    middle = height // 2 * width
    top = shown.rfind(0, 0, middle) // width + 1
    bottom = (shown + b"\0").find(0, middle) // width
    if bottom - top < 8:
        return Sprite(width, (Strip(0, height, pixels.im, mask),))
    strips = []
    for start, end in (0, top), (top, bottom), (bottom, height):
        box = 0, start, width, end
        strips.append(
            Strip(start, end, pixels.im.crop(box), None if start == top else mask.crop(box))
        )
    return Sprite(width, tuple(strips))
