"""The hand-written PNG holds exactly the pixels that it was given, however it is cut."""

import random
import zlib
from io import BytesIO

import pytest
from PIL import Image

from render import png
from render.shelf import Shelf

PALETTE = bytes(range(png.COLOURS)) * 3


def blotchy(dice, width, height):
    """Noise, and runs of every length both along the rows and down them."""
    image = Image.frombytes(
        "L", (width, height), bytes(dice.choices(range(png.COLOURS), k=width * height))
    )
    for _ in range(60):
        x, y = dice.randrange(-50, width), dice.randrange(height)
        box = x, y, x + dice.choice((3, 11, 40, 257, 258, 700)), y + dice.randint(1, 5)
        image.paste(dice.choice((0, png.COLOURS - 1, dice.randrange(png.COLOURS))), box)
    return image


@pytest.mark.parametrize("seed", range(12))
def test_any_cuts_give_the_same_pixels(seed):
    dice = random.Random(seed)
    image = blotchy(dice, dice.choice((512, 720, 767)), 40)
    rows = sorted(dice.sample(range(41), 4)) if seed else (0, 20, 20, 40)
    bands = [
        png.Band(top, bottom, dice.sample(range(image.width), dice.randrange(6)))
        for top, bottom in (rows[:2], rows[2:])
    ]
    for _ in "compressing the tiles", "reusing them":
        file = png.encode(image, PALETTE, bands)
        assert Image.open(BytesIO(file)).tobytes() == image.tobytes()
        Image.open(BytesIO(file)).verify()
        # Unlike Pillow, zlib reads to the end of the stream and checks its sum.
        stream = file[file.index(b"IDAT") + 4 : -16]
        assert len(zlib.decompress(stream)) == (image.width + 1) * image.height


def test_a_copy_of_every_length_comes_out_right():
    image = Image.new("L", (720, 300), 0)
    for y in range(300):
        image.paste(1 + y % 2, (0, y, y + 1, y + 1))
        image.paste(3 + y % 2, (y + 1, y, 320, y + 1))
        for x in range(y):
            image.putpixel((400 + x, y), 10 + x % 2)
    file = png.encode(image, PALETTE, [png.Band(0, 300, [320])])
    assert Image.open(BytesIO(file)).tobytes() == image.tobytes()


def test_tiles_give_way_when_they_would_make_the_file_too_large():
    dice = random.Random(1)
    image = Image.frombytes("L", (720, 200), bytes(dice.choices(range(4), k=720 * 200)))
    assert len(png.encode(image, PALETTE, [png.Band(0, 200, [])])) < 100_000


def test_a_shelf_stays_within_its_size_and_keeps_what_is_in_use():
    shelf = Shelf(0.001, len)
    shelf.put("in use", b"x" * 100)
    for number in range(50):
        shelf.put(number, b"x" * 100)
        assert shelf.get("in use")
        assert shelf.weight <= 1000
    assert shelf.get(0) is None
