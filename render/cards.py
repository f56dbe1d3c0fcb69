"""Sprites of the deck's faces and its back."""

from PIL import Image

from render.deck import card_art, card_height
from render.inks import CREAM, FELT, GOLD, NIGHT, WINE_LIGHT
from render.shapes import icon_coverage, sheet
from render.sprites import CARDS, Sprite, kept_in, painted

LARGE, SMALL = 132, 92
"""The widths of a card in a hand, and of one on the table."""
_HELD, _HELD_STEP = 35, 24


def face_art(name: str, width: int, edge: int = 1) -> Image.Image:
    """A card with a dark edge, which parts it from the cards under it."""
    height = card_height(width)
    # Lanczos would ring, and speckle the flat inks that compress so well.
    art = card_art(name).resize((width - 2 * edge, height - 2 * edge), Image.Resampling.HAMMING)
    edged = sheet(width, height, width // 15 + edge, NIGHT)
    edged.alpha_composite(art, (edge, edge))
    return edged


@kept_in(CARDS)
def face(name: str, width: int) -> Sprite:
    return painted(face_art(name, width), FELT, solid=True)


@kept_in(CARDS)
def backs(count: int) -> Sprite:
    """A hand as the others see it. The back's own pattern would be mud at this size."""
    height = card_height(_HELD)
    back = sheet(_HELD, height, 5, NIGHT)
    back.alpha_composite(sheet(_HELD - 2, height - 2, 4, CREAM), (1, 1))
    back.alpha_composite(sheet(_HELD - 6, height - 6, 2, WINE_LIGHT), (3, 3))
    back.paste((*GOLD, 255), (_HELD // 2 - 8, height // 2 - 8), icon_coverage("sparkle", 17))
    art = Image.new("RGBA", (_HELD + _HELD_STEP * (count - 1), height))
    for place in range(count):
        art.alpha_composite(back, (_HELD_STEP * place, 0))
    return painted(art, FELT)
