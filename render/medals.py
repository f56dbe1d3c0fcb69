"""A place in a ranking: a medal for the first three, a plain number for the rest."""

from render.canvas import Canvas
from render.inks import BRONZE, GOLD, NIGHT, SAGE, SILVER, Ink
from render.lettering import BOLD, SERIF, Style

_METALS = {"1": GOLD, "2": SILVER, "3": BRONZE}


def draw_place(canvas: Canvas, place: str, x: int, y: int, ink: Ink = SAGE) -> None:
    if metal := _METALS.get(place):
        canvas.icon("medal", x, y, 36, metal)
        canvas.text(place, x, y, Style(SERIF, 24), NIGHT, align="centre")
    else:
        canvas.text(place, x, y, Style(BOLD, 24, 16), ink, 62, "centre")
