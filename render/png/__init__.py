"""A palette PNG, written by hand so that the cards need not be compressed again each time.

Most of zlib's time would go on the cards, which are the same from picture to picture. So the
rows that cross them are cut into tiles, each compressed once and then found by its pixels.
The cuts only affect the speed: any cuts give the same picture.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from hashlib import sha1
from itertools import chain, pairwise
from typing import NamedTuple

from PIL import Image

from render.png import splice
from render.shelf import Shelf

COLOURS = splice.COLOURS
TILES = Shelf[tuple[bytes, ...]](12, lambda rows: sum(map(len, rows)) + 56 * len(rows) + 300)

_MOST = 98_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"


class Band(NamedTuple):
    """Rows that, cut at these x, fall into tiles that other pictures will have too."""

    top: int
    bottom: int
    cuts: Sequence[int]


def encode(pixels: Image.Image, palette: bytes, bands: Sequence[Band] = ()) -> bytes:
    """The bands must not overlap."""
    data = b"".join(_compressed(pixels, bands))
    if len(data) > _MOST and bands:
        return encode(pixels, palette)  # tiles cannot borrow from each other, so they take more
    header = struct.pack(">IIBBBBB", *pixels.size, 8, 3, 0, 0, 0)
    chunks = (b"IHDR", header), (b"PLTE", palette), (b"IDAT", data), (b"IEND", b"")
    return b"".join([_SIGNATURE, *(_chunk(kind, body) for kind, body in chunks)])


def _compressed(pixels: Image.Image, bands: Sequence[Band]) -> Iterator[bytes]:
    # Each row starts with its filter's number, 0 for none. Padding and cropping both supply it.
    stride = pixels.width + 1
    rows = memoryview(b"\0" + pixels.tobytes("raw", "L", stride))[:-1]
    deflater, done = zlib.compressobj(1, wbits=-zlib.MAX_WBITS), 0
    yield _ZLIB_HEADER
    for top, bottom, cuts in sorted(bands):
        yield deflater.compress(rows[done * stride : top * stride])
        # A full flush ends on a whole byte, and forgets the rows that the band will push back.
        yield deflater.flush(zlib.Z_FULL_FLUSH)
        edges = pairwise((-1, *sorted(set(cuts)), pixels.width))
        tiles = [_tile(pixels.crop((left, top, right, bottom)), stride) for left, right in edges]
        yield b"".join([splice.START, *chain.from_iterable(zip(*tiles, strict=True)), splice.END])
        done = bottom
    yield deflater.compress(rows[done * stride :]) + deflater.flush()
    yield struct.pack(">I", zlib.adler32(rows))


def _tile(tile: Image.Image, stride: int) -> tuple[bytes, ...]:
    key = sha1(tile.tobytes(), usedforsecurity=False).digest(), tile.width, stride
    return TILES.get(key) or TILES.put(key, splice.compress_rows(tile, stride))


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = zlib.crc32(body, zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", check)))
