"""Sprites of the deck's faces and its back."""

from functools import lru_cache

from PIL import Image

from render.deck import card_art, card_height
from render.inks import CREAM, FELT, GOLD, NIGHT, WINE_LIGHT
from render.shapes import icon_coverage, sheet
from render.sprites import Sprite, painted

LARGE, SMALL = 132, 92
"""The widths of a card in a hand, and of one on the table."""
HELD, TINY = 35, 26
"""The widths of a back at a seat, and at a slim one."""


def face_art(name: str, width: int, edge: int = 1) -> Image.Image:
    """A card with a dark edge, which parts it from the cards under it."""
    height = card_height(width)
    # Lanczos would ring, and speckle the flat inks that compress so well.
    art = card_art(name).resize((width - 2 * edge, height - 2 * edge), Image.Resampling.HAMMING)
    edged = sheet(width, height, width // 15 + edge, NIGHT)
    edged.alpha_composite(art, (edge, edge))
    return edged


@lru_cache(maxsize=160)
def face(name: str, width: int) -> Sprite:
    return painted(face_art(name, width), FELT, solid=True)


@lru_cache(maxsize=8)
def backs(count: int, width: int) -> Sprite:
    """A hand as the others see it. The back's own pattern would be mud at this size."""
    height, step, spark = card_height(width), width * 7 // 10, width // 2
    back = sheet(width, height, 5, NIGHT)
    back.alpha_composite(sheet(width - 2, height - 2, 4, CREAM), (1, 1))
    back.alpha_composite(sheet(width - 6, height - 6, 2, WINE_LIGHT), (3, 3))
    corner = width // 2 - spark // 2, height // 2 - spark // 2
    back.paste((*GOLD, 255), corner, icon_coverage("sparkle", spark))
    art = Image.new("RGBA", (width + step * (count - 1), height))
    for place in range(count):
        art.alpha_composite(back, (step * place, 0))
    return painted(art, FELT)
