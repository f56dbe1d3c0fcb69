"""Pieces of a picture, already in the shared palette, and the bounded caches that keep them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import NamedTuple, TypeVarTuple

from PIL import Image

from render import palette
from render.inks import Ink

Key = TypeVarTuple("Key")

_SEEN = bytes([0] * 12 + [255] * 244)
_SOLID = bytes([0] * 64 + [255] * 192)
_OVERHEAD = 1600
"""Bytes for the two images' objects, the key, and the cache's entry."""


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image
    """All or nothing, since colours' numbers cannot be blended: soft edges are in `pixels`."""

    @property
    def weight(self) -> int:
        width, height = self.pixels.size
        return 2 * (width + 8) * height + _OVERHEAD


def inked(coverage: Image.Image, ink: Ink, ground: Ink) -> Sprite:
    """A shape in one ink, with its edge blended into the ground that it will lie on."""
    levels = coverage.tobytes()
    pixels = Image.frombytes("L", coverage.size, levels.translate(palette.ramp(ink, ground)))
    return Sprite(pixels, _mask(coverage.size, levels))


def painted(art: Image.Image, ground: Ink, solid: bool = False) -> Sprite:
    """RGBA art, with its edge blended into the ground that it will lie on.

    A `solid` sprite drops the faintest of that edge, which would show on any other ground.
    """
    flat = Image.new("RGB", art.size, ground)
    flat.paste(art, mask=art)
    levels = art.getchannel("A").tobytes()
    return Sprite(palette.indexed(flat), _mask(art.size, levels, _SOLID if solid else _SEEN))


def _mask(size: tuple[int, int], levels: bytes, shown: bytes = _SEEN) -> Image.Image:
    return Image.frombytes("1", size, levels.translate(shown), "raw", "1;8")


class Shelf:
    """A cache of sprites that drops the least recently used once it holds too many bytes."""

    def __init__(self, megabytes: float) -> None:
        self.limit = int(megabytes * 1_000_000)
        self.weight = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def keep(self, make: Callable[[*Key], Sprite]) -> Callable[[*Key], Sprite]:
        sprites = self._sprites

        @wraps(make)
        def kept(*arguments: *Key) -> Sprite:
            key = make, arguments
            if (sprite := sprites.get(key)) is not None:
                sprites.move_to_end(key)
                return sprite
            sprite = sprites[key] = make(*arguments)
            self.weight += sprite.weight
            while self.weight > self.limit:
                self.weight -= sprites.popitem(last=False)[1].weight
            return sprite

        return kept


# Apart, so that a crowd of names cannot push out the cards, which cost far more to make.
CARDS = Shelf(10)
SHAPES = Shelf(8)
WORDS = Shelf(8)
