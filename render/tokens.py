"""Cards reduced to a number over a suit, for where a face would be too small to read."""

from functools import lru_cache

from PIL import Image

from engine.cards import JOKER, Card
from engine.melds import StandIn
from render.deck import suit_art
from render.inks import CREAM, FELT, LILAC, NIGHT, Ink
from render.lettering import SERIF, Style, coverage_of, fit
from render.shapes import icon_coverage, sheet
from render.sprites import Sprite, painted

SLIM, LOW, TALL = 48, 54, 76
"""The heights of a token at a slim seat, at a seat, and in a showdown."""
ROOM_FOR_EQUALS = 44
"""In a tall token narrower than this, "=" reads as a minus."""


@lru_cache(maxsize=1024)
def token(card: Card, width: int, height: int, paper: Ink = CREAM) -> Sprite:
    return _token("" if card.is_joker else str(card.rank), card.suit, width, height, paper)


@lru_cache(maxsize=128)
def wild_token(meant: StandIn, width: int, height: int) -> Sprite:
    """What a wild stands for. In a set that is a number of no suit; a joker adds its hat."""
    sign = "" if height == TALL and width < ROOM_FOR_EQUALS else "="
    suit = meant.suit or (JOKER if meant.wild.is_joker else "")
    return _token(f"{sign}{meant.rank}", suit, width, height, LILAC)


@lru_cache(maxsize=32)
def seal(icon: str, ink: Ink, ground: Ink) -> Sprite:
    """A mark to put on a card."""
    art = sheet(28, 28, 14, NIGHT)
    art.paste((*ink, 255), (5, 5), icon_coverage(icon, 18))
    return painted(art, ground)


@lru_cache(maxsize=8)
def suit_sign(suit: str, size: int, ground: Ink) -> Sprite:
    return painted(_suit(suit, size), ground)


def _suit(suit: str, size: int) -> Image.Image:
    return suit_art(suit).resize((size, size), Image.Resampling.HAMMING)


def _token(number: str, suit: str, width: int, height: int, paper: Ink) -> Sprite:
    """Without a suit, only the upper half."""
    length = height if suit else height // 2 + 2
    art = sheet(width, length, height // 9, NIGHT)
    art.alpha_composite(sheet(width - 2, length - 2, height // 9 - 1, paper), (1, 1))
    size, middle = min(width - 4, height * 2 // 3), height // 2
    if number:
        line = fit(number, Style(SERIF, height * 4 // 9), 200)
        digits = coverage_of(line)
        # Narrowed rather than shrunk, since height is what keeps a number legible.
        digits = digits.resize((min(digits.width, width), digits.height), Image.Resampling.HAMMING)
        corner = (width - digits.width) // 2, height // 4 - line.origin[1]
        art.paste((*NIGHT, 255), corner, digits)
        size, middle = min(width - 2, height // 2), height * 7 // 10
    if suit:
        art.alpha_composite(_suit(suit, size), ((width - size) // 2, middle - size // 2))
    return painted(art, FELT, solid=True)
