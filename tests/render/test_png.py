"""A PNG holds exactly the pixels that it was given."""

import random
import zlib
from io import BytesIO
from statistics import mean

import pytest
from PIL import Image

import render
from art import samples
from render import png


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 600)])
def test_any_reader_gets_the_same_pixels_and_colours(size):
    dice = random.Random(1)
    image, palette = (
        Image.frombytes("L", size, dice.randbytes(size[0] * size[1])),
        dice.randbytes(768),
    )
    rows = png.blank(*size, 7)
    assert png.pixels_of(rows, image.width).getcolors() == [(image.width * image.height, 7)]
    png.pixels_of(rows, image.width).im.paste(image.im, (0, 0, *size))
    file = png.encode(rows, image.width, palette)
    read = Image.open(BytesIO(file))
    assert (read.size, read.tobytes(), bytes(read.getpalette())) == (size, image.tobytes(), palette)
    Image.open(BytesIO(file)).verify()
    # Unlike Pillow, zlib reads to the end of the stream and checks its sum.
    stream = file[file.index(b"IDAT") + 4 : -16]
    assert len(zlib.decompress(stream)) == (image.width + 1) * image.height


def test_panels_average_66_kb_or_less():
    games = [game for seed in range(4) for game in list(samples.positions(seed))[::11]]
    assert mean(len(render.draw(samples.panel(game.view(game.turn)))) for game in games) <= 66_000
