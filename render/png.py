"""A palette PNG, written by hand: Pillow's writer costs more and gives no say over zlib."""

import struct
import zlib

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LEVEL, _MEMORY = 1, 7
"""The quickest setting that keeps a panel under 100 KB; docs/pictures.md has the others."""


def encode(pixels: Image.Image, palette: bytes) -> bytes:
    width, height = pixels.size
    # A stride of one more than the width leaves a zero between rows: PNG's "no filter".
    rows = pixels.tobytes("raw", "L", width + 1)
    deflater = zlib.compressobj(_LEVEL, memLevel=_MEMORY)
    data = deflater.compress(b"\0") + deflater.compress(memoryview(rows)[:-1]) + deflater.flush()
    header = struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)
    chunks = (b"IHDR", header), (b"PLTE", palette), (b"IDAT", data), (b"IEND", b"")
    return b"".join([_SIGNATURE, *(_chunk(kind, body) for kind, body in chunks)])


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = zlib.crc32(body, zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", check)))
