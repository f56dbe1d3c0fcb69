"""The colours that every picture shares, worked out from the art when first needed."""

from collections import Counter
from functools import cache, lru_cache
from typing import cast

from PIL import Image

from render import inks
from render.deck import BACK, card_art
from render.inks import Ink

_SAMPLE = (BACK, "j1", "j2", *(f"{rank}{suit}" for rank in (1, 10, 11, 12) for suit in "oceb"))
"""Between them, these cards use every ink of the deck."""
_CARD_INKS = 36
_CARD_BLENDS = 120
_BLENDS = 4


@cache
def colours() -> tuple[Ink, ...]:
    """The table's inks and their blends, the deck's flat inks, and the blends of those."""
    chosen = list(dict.fromkeys(inks.FLAT))
    for ink, ground in dict.fromkeys(inks.EDGES):
        chosen += [_blend(ink, ground, (step + 1) / (_BLENDS + 1)) for step in range(_BLENDS)]
    sheet = Image.new("RGB", (123 * len(_SAMPLE), 190), inks.NIGHT)
    for place, name in enumerate(_SAMPLE):
        card = card_art(name).reduce(2)
        sheet.paste(card, (123 * place, 0), card)
    counted = cast("list[tuple[int, Ink]]", sheet.getcolors(sheet.width * sheet.height))
    common = Counter({ink: count for count, ink in counted}).most_common()
    for ink, _ in common[:_CARD_INKS]:
        if all(_differ(ink, other) for other in chosen):
            chosen.append(ink)
    return (*chosen, *_typical([ink for ink, _ in common[_CARD_INKS:]], _CARD_BLENDS))


def _typical(blends: list[Ink], count: int) -> list[Ink]:
    """Colours that stand for many. Each votes once, or the paper would outvote the figures."""
    votes = blends[:12_000:3]
    strip = Image.frombytes("RGB", (len(votes), 1), bytes(part for ink in votes for part in ink))
    flat = strip.quantize(count, kmeans=40).getpalette() or []
    return list(zip(flat[::3], flat[1::3], flat[2::3], strict=True))[:count]


def _differ(one: Ink, other: Ink) -> bool:
    return any(abs(a - b) > 3 for a, b in zip(one, other, strict=True))


def _blend(ink: Ink, ground: Ink, share: float) -> Ink:
    red, green, blue = (round(b + (a - b) * share) for a, b in zip(ink, ground, strict=True))
    return red, green, blue


@cache
def packed() -> bytes:
    return bytes(part for ink in colours() for part in ink)


@cache
def _matcher() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(packed())
    return image


@lru_cache(maxsize=256)
def index(ink: Ink) -> int:
    return colours().index(ink)


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image as the numbers of its nearest colours. Dither would only make noise."""
    matched = image.quantize(palette=_matcher(), dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, matched.tobytes())


@lru_cache(maxsize=1024)
def ramp(ink: Ink, ground: Ink) -> bytes:
    """For each coverage from 0 to 255, the colour of that much ink on the ground."""
    strip = Image.new("RGB", (256, 1), ground)
    strip.paste(ink, mask=Image.frombytes("L", (256, 1), bytes(range(256))))
    between = indexed(strip).tobytes()[12:-12]
    return bytes([index(ground)] * 12) + between + bytes([index(ink)] * 12)
