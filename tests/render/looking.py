"""Reading a finished PNG as an eye would, without asking the layout where things are."""

from functools import cache
from io import BytesIO

import numpy as np
from PIL import Image

import render
from render import cards, tokens
from render.canvas import Canvas
from render.inks import FELT, PLATE, SEATS
from render.shapes import SEAT_MARKS


def decoded(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB"))


def picture(scene):
    return decoded(render.draw(scene))


def where(pixels, ink):
    return (pixels[..., 0] == ink[0]) & (pixels[..., 1] == ink[1]) & (pixels[..., 2] == ink[2])


def bars(pixels, ink):
    """Each solid bar of an ink, as (left, right, y), from the top and then from the left."""
    inked, found = where(pixels, ink), []
    for y in np.flatnonzero(inked.sum(axis=1) > 60):
        edges = np.flatnonzero(np.diff(inked[y], prepend=False, append=False)).reshape(-1, 2)
        for left, right in edges:
            known = any(abs(left - x) < 6 and y - at < 10 for x, _, at in found)
            if right - left > 60 and not known:
                found.append((left, right, y))
    return found


def find(pixels, patch):
    """Every (x, y) at which a patch of pixels shows."""
    height, width = patch.shape[:2]
    row = max(range(height), key=lambda y: len(set(patch[y].tobytes())))
    whole, needle, found = pixels.tobytes(), patch[row].tobytes(), []
    at = whole.find(needle)
    while at >= 0:
        y, x = divmod(at // 3, pixels.shape[1])
        if np.array_equal(pixels[y - row : y - row + height, x : x + width], patch):
            found.append((x, y - row))
        at = whole.find(needle, at + 1)
    return found


def alone(paint, ground=FELT):
    canvas = Canvas.blank(220, ground)
    paint(canvas)
    return decoded(canvas.png())


@cache
def _corner(name, width):
    face = alone(lambda canvas: canvas.put(cards.face(name, width), 0, 0))
    return face[8 : width * 3 // 5, 4 : width * 3 // 10]


def faces(pixels, card, width=cards.LARGE):
    """The top left corner of each face of this card whose number and suit can be seen."""
    return [(x - 4, y - 8) for x, y in find(pixels, _corner(card.name, width))]


def sprites(pixels, sprite, height):
    """The top left corner of each whole token like this one."""
    patch = alone(lambda canvas: canvas.put(sprite, 0, 0))[4 : height - 4, 4 : sprite.width - 4]
    return [(x - 4, y - 4) for x, y in find(pixels, patch)]


def tokens_of(pixels, card, width, height=tokens.LOW):
    return sprites(pixels, tokens.token(card, width, height), height)


def marks(pixels, seat, size, ground=PLATE):
    """The middle of each of a seat's marks."""
    sheet = alone(lambda canvas: canvas.icon(SEAT_MARKS[seat], 50, 50, size, SEATS[seat]), ground)
    half = size // 2
    patch = sheet[50 - half : 50 + half, 50 - half : 50 + half]
    return [(x + half, y + half) for x, y in find(pixels, patch)]


def words(pixels, text, style, ink, ground):
    """The top left corner of each place where this is written."""
    sheet = alone(lambda canvas: canvas.text(text, 10, 100, style, ink), ground)
    ys, xs = np.nonzero(~where(sheet, ground))
    return find(pixels, sheet[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1])
