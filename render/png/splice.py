"""Deflate (RFC 1951) in whole bytes, so that rows compressed apart can be joined in any order.

Deflate lets a block choose its codes. Ours gives a pixel 8 bits, and makes every copy, of the
pixel to the left or of the row above, add up to 8, 16 or 24. Any PNG reader takes it.
"""

import re
from functools import cache

from PIL import Image, ImageChops

COLOURS = 237
"""As many 8-bit codes as are left over for pixels."""

_END = 256
_LONGEST_COPY = 257
_EXTRA_BITS = [0] * 8 + [bits for bits in range(1, 6) for _ in range(4)]
"""Of the symbols for a copy's length, from 257 on."""
_SYMBOL_BITS = [
    *[8] * COLOURS,
    *[0] * (_END - COLOURS),
    8,
    # With its extra bits each has 7 or 15, and either distance has 1 or 9.
    *(15 - extra if extra else 7 for extra in _EXTRA_BITS),
    12,  # never used, but a code must have no gaps
]
_DISTANCE_BITS = [1, *[0] * 17, 1]
_STRIDES = range(513, 769)
"""The distances that the second of those symbols can name."""

_LIKE_LEFT, _LIKE_ABOVE = 1, 2
_COPIES = re.compile(rb"[\2\3]{3,%d}|[\1\3]{3,%d}" % (_LONGEST_COPY, _LONGEST_COPY))


def _number(value: int, bits: int) -> str:
    """A number's bits in the order in which they are sent, the lowest first."""
    return f"{value:0{bits}b}"[::-1] if bits else ""


def _packed(bits: str) -> bytes:
    return int(bits[::-1], 2).to_bytes(len(bits) // 8, "little")


def _canonical_codes() -> dict[int, str]:
    codes, code = {}, 0
    for bits in range(1, 16):
        for symbol in (symbol for symbol, size in enumerate(_SYMBOL_BITS) if size == bits):
            codes[symbol] = f"{code:0{bits}b}"
            code += 1
        code *= 2
    return codes


def _header() -> bytes:
    padding = "010" + "0000000"  # an empty block, which brings the header to whole bytes
    counts = _number(len(_SYMBOL_BITS) - 257, 5) + _number(len(_DISTANCE_BITS) - 1, 5)
    plain_nibbles = _number(19 - 4, 4) + _number(0, 3) * 3 + _number(4, 3) * 16
    sizes = "".join(f"{bits:04b}" for bits in (*_SYMBOL_BITS, *_DISTANCE_BITS))
    return _packed(padding + "001" + counts + plain_nibbles + sizes)


_CODES = _canonical_codes()
_PIXELS = b"".join(_packed(_CODES[colour]) for colour in range(COLOURS)).ljust(256)
START, END = _header(), _packed(_CODES[_END])


@cache
def _copies(distance: int) -> dict[int, bytes]:
    """For each length, the code that copies that many pixels from `distance` back."""
    source = "0" if distance == 1 else "1" + _number(_STRIDES.index(distance), 8)
    codes = [
        _packed(_CODES[symbol] + _number(more, extra) + source)
        for symbol, extra in enumerate(_EXTRA_BITS, _END + 1)
        for more in range(1 << extra)
    ]
    return dict(enumerate(codes, 3))


def compress_rows(tile: Image.Image, stride: int) -> tuple[bytes, ...]:
    """Each row of a tile, to go between START and END in a picture of `stride` bytes a row."""
    likeness = ImageChops.add(_like(tile, 1, 0, _LIKE_LEFT), _like(tile, 0, 1, _LIKE_ABOVE))
    likes, pixels = likeness.tobytes(), tile.tobytes().translate(_PIXELS)
    left, above, rows = _copies(1), _copies(stride), []
    for done in range(0, len(pixels), tile.width):
        parts: list[bytes] = []
        end = done + tile.width
        for copy in _COPIES.finditer(likes, done, end):
            run = copy[0]
            parts += pixels[done : copy.start()], (above if _LIKE_ABOVE in run else left)[len(run)]
            done = copy.end()
        rows.append(b"".join(parts) + pixels[done:end])
    return tuple(rows)


def _like(tile: Image.Image, across: int, down: int, flag: int) -> Image.Image:
    """`flag` where a pixel equals an earlier one of the tile; what lies outside is unknown."""
    moved = Image.new("L", tile.size, COLOURS)
    moved.paste(tile, (across, down))
    flags = ImageChops.difference(tile, moved).tobytes().translate(bytes([flag]).ljust(256, b"\0"))
    return Image.frombytes("L", tile.size, flags)
