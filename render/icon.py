"""The application's icon."""

from io import BytesIO

from PIL import Image

from render import inks
from render.deck import figure_art

_SIDE = 360
"""Discord shows an icon as a circle, which must hold the whole figure."""


def app_icon() -> bytes:
    """The ace of coins, as a PNG."""
    icon, ace = Image.new("RGB", (_SIDE, _SIDE), inks.FELT), figure_art("1o")
    icon.paste(ace, ((_SIDE - ace.width) // 2, (_SIDE - ace.height) // 2), ace)
    icon.save(file := BytesIO(), "PNG")
    return file.getvalue()
