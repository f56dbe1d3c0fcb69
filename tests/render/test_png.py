"""A PNG holds exactly the pixels that it was given, and the sprites' caches stay in bounds."""

import random
import zlib
from io import BytesIO
from statistics import mean

import pytest
from PIL import Image

import render
from render import png, samples, shapes
from render.inks import CREAM, FELT
from render.sprites import SpriteCache, kept_in


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 600)])
def test_any_reader_gets_the_same_pixels_and_colours(size):
    dice = random.Random(1)
    image, palette = (
        Image.frombytes("L", size, dice.randbytes(size[0] * size[1])),
        dice.randbytes(768),
    )
    file = png.encode(image, palette)
    read = Image.open(BytesIO(file))
    assert (read.size, read.tobytes(), bytes(read.getpalette())) == (size, image.tobytes(), palette)
    Image.open(BytesIO(file)).verify()
    # Unlike Pillow, zlib reads to the end of the stream and checks its sum.
    stream = file[file.index(b"IDAT") + 4 : -16]
    assert len(zlib.decompress(stream)) == (image.width + 1) * image.height


def test_panels_average_66_kb_or_less():
    games = [game for seed in range(4) for game in list(samples.positions(seed))[::11]]
    assert mean(len(render.draw(samples.panel(game.view(game.turn)))) for game in games) <= 66_000


def test_functions_that_share_a_cache_keep_their_own_sprites_within_its_size():
    cache = SpriteCache(100, lambda sprite: sprite.width)
    narrow = kept_in(cache)(lambda width: shapes.box.__wrapped__(width, 9, 2, CREAM, FELT))
    wide = kept_in(cache)(lambda width: shapes.box.__wrapped__(2 * width, 9, 2, CREAM, FELT))
    in_use, idle = narrow(10), wide(10)
    assert (in_use.width, idle.width) == (10, 20)
    for width in range(11, 30):
        narrow(width)
        assert narrow(10) is in_use
        assert cache.currsize <= 100
    assert wide(10) is not idle
