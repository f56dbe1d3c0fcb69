"""A palette PNG. Pillow's own save is several times slower, since it compresses with zlib."""

import struct
from typing import cast

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def blank(width: int, height: int, colour: int) -> bytearray:
    """Rows as a PNG holds them: 0 for no filter, and then a colour's number for each pixel.

    One more byte follows, since Pillow takes each row's 0 for padding of the row before.
    """
    return bytearray((b"\0" + bytes([colour]) * width) * height + b"\0")


def pixels_of(rows: bytearray, width: int) -> Image.Image:
    """An image that shares the rows' memory, so that nothing has to be copied to encode it."""
    size, pixels = (width, len(rows) // (width + 1)), cast(bytes, memoryview(rows)[1:])
    return Image.frombuffer("L", size, pixels, "raw", "L", width + 1, 1)


def encode(rows: bytearray, width: int, palette: bytes) -> bytes:
    """`palette` holds three bytes for each colour."""
    header = struct.pack(">IIBBBBB", width, len(rows) // (width + 1), 8, 3, 0, 0, 0)
    data = isal_zlib.compress(memoryview(rows)[:-1], 1)
    chunks = (b"IHDR", header), (b"PLTE", palette), (b"IDAT", data), (b"IEND", b"")
    return b"".join([_SIGNATURE, *(_chunk(kind, body) for kind, body in chunks)])


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(body, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", check)))
