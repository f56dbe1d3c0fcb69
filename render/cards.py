"""Sprites of cards: the deck's own faces, and tokens for where a face would be too small."""

from PIL import Image

from engine.cards import Card
from render.deck import BACK, card_art, card_height, suit_art
from render.inks import CREAM, LILAC, NIGHT, Ink
from render.lettering import BOLD, Style, coverage_of, fit
from render.shapes import rounded
from render.sprites import CARDS, Sprite, painted

LARGE, SMALL = 132, 92
"""The widths of a card in a hand, and of one on the table."""
TOKEN_HEIGHT = 54


def face_art(name: str, width: int, edge: int = 1) -> Image.Image:
    """A card with a dark edge, which parts it from the cards under it and hides its blending."""
    height = card_height(width)
    art = card_art(name).resize((width - 2 * edge, height - 2 * edge), Image.Resampling.LANCZOS)
    edged = _blank(width, height, NIGHT, width // 15 + 1)
    edged.alpha_composite(art, (edge, edge))
    return edged


@CARDS.keep
def face(name: str, width: int) -> Sprite:
    return painted(face_art(name, width), NIGHT)


@CARDS.keep
def face_top(name: str, width: int, height: int) -> Sprite:
    """As much of a card as shows when it is tucked behind a ledge."""
    pixels, mask = face(name, width)
    return Sprite(pixels.crop((0, 0, width, height)), mask.crop((0, 0, width, height)))


def back(width: int) -> Sprite:
    return face(BACK, width)


@CARDS.keep
def token(card: Card, width: int) -> Sprite:
    """A card as its number over its suit."""
    return _token("" if card.is_joker else str(card.rank), card.suit, width, CREAM)


@CARDS.keep
def wild_token(rank: int, suit: str | None, width: int) -> Sprite:
    """What a wild stands for. In a set, that is a number alone."""
    return _token(f"={rank}", suit, width, LILAC)


@CARDS.keep
def mark(suit: str, size: int, ground: Ink) -> Sprite:
    return painted(suit_art(suit).resize((size, size), Image.Resampling.LANCZOS), ground)


def _token(number: str, suit: str | None, width: int, paper: Ink) -> Sprite:
    height = TOKEN_HEIGHT if suit else 30
    art = _blank(width, height, NIGHT, 6)
    art.alpha_composite(_blank(width - 2, height - 2, paper, 5), (1, 1))
    if number:
        line = fit(number, Style(BOLD, 24, 24), 100)
        digits = coverage_of(line)
        # Narrowed rather than shrunk, since height is what keeps a number legible.
        digits = digits.resize((min(digits.width, width), digits.height), Image.Resampling.LANCZOS)
        art.paste((*NIGHT, 255), ((width - digits.width) // 2, 14 - line.origin[1]), digits)
    if suit:
        size = min(width - 2, 27 if number else 36)
        drawn = suit_art(suit).resize((size, size), Image.Resampling.LANCZOS)
        art.alpha_composite(drawn, ((width - size) // 2, (38 if number else 27) - size // 2))
    return painted(art, NIGHT)


def _blank(width: int, height: int, ink: Ink, radius: int) -> Image.Image:
    art = Image.new("RGBA", (width, height), ink)
    art.putalpha(rounded(width, height, radius))
    return art
