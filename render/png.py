"""A palette PNG. Pillow's own save is several times slower, since it compresses with zlib."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def encode(pixels: Image.Image, palette: bytes) -> bytes:
    """`pixels` holds a colour's number in each byte, and `palette` three bytes for each colour."""
    # Each row starts with its filter's number, 0 for none. The padding of the row before gives it.
    rows = memoryview(b"\0" + pixels.tobytes("raw", "L", pixels.width + 1))[:-1]
    header = struct.pack(">IIBBBBB", *pixels.size, 8, 3, 0, 0, 0)
    data = isal_zlib.compress(rows, 1)
    chunks = (b"IHDR", header), (b"PLTE", palette), (b"IDAT", data), (b"IEND", b"")
    return b"".join([_SIGNATURE, *(_chunk(kind, body) for kind, body in chunks)])


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(body, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", check)))
