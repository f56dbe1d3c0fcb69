"""The files of the deck's art."""

from pathlib import Path

from PIL import Image

ART = Path(__file__).parent / "art"
BACK = "back"


def card_art(name: str) -> Image.Image:
    return _read(ART / "cards" / f"{name}.png")


def suit_art(suit: str) -> Image.Image:
    return _read(ART / "suits" / f"{suit}.png")


def figure_art(name: str) -> Image.Image:
    """A card's drawing without its paper, cropped close."""
    return _read(ART / "figures" / f"{name}.png")


def suit_mark(suit: str) -> bytes:
    """The PNG of a suit's mark: `o`, `c`, `e`, `b`, or `j` for the jokers."""
    return (ART / "suits" / f"{suit}.png").read_bytes()


def card_height(width: int) -> int:
    return round(width * 380 / 246)


def _read(path: Path) -> Image.Image:
    with Image.open(path) as file:
        return file.convert("RGBA")
