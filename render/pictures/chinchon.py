"""The celebration of a run of seven."""

from functools import cache
from math import cos, pi, sin

from PIL import Image

from engine.cards import Card
from engine.round import seats_after
from render import cards, shapes
from render.canvas import WIDTH, Canvas
from render.felt import RIM, felt
from render.inks import CREAM, GOLD, MELDS, NIGHT, SEATS, WINE, WINE_DARK, WINE_LIGHT
from render.lettering import BOLD, SERIF, Style, fit, lettered, name_of
from render.scenes import ShowdownScene
from render.seats import PLATE_WIDTH, draw_name, draw_tokens
from render.sprites import painted

HEIGHT = 620
_RAIL = 112
_PIVOT, _REACH, _SPREAD = 1000, 668, 6.9
"""The fan turns about a point far below the picture; degrees from card to card."""
_SUITS = (62, 66, 60), (658, 66, 60), (96, 168, 44), (624, 168, 44), (40, 236, 34), (680, 236, 34)
_SPARKLES = (
    *((122, 34, 18), (34, 128, 22), (150, 128, 14), (168, 200, 24), (92, 232, 14)),
    *((36, 478, 20), (232, 476, 18), (290, 486, 12)),
)
"""Those of the left half; the right mirrors them."""


@cache
def _backdrop() -> Canvas:
    canvas = felt(HEIGHT, _RAIL, WINE, WINE_DARK)
    inset = RIM + 8
    size = WIDTH - 2 * inset, HEIGHT - _RAIL - inset - 8
    x, y = size[0] / 2, 360
    edges = [(x + 900 * cos(n * pi / 22), y + 900 * sin(n * pi / 22)) for n in range(44)]
    rays = [((x, y), edges[n], edges[n + 1]) for n in range(0, 44, 2)]
    canvas.stamp(shapes.figure(size, rays), inset, inset, WINE_LIGHT, WINE)
    for number, (x, y, across) in enumerate(_SPARKLES):
        for side in x, WIDTH - x:
            canvas.icon("sparkle", side, y, across, (GOLD, CREAM, SEATS[2])[number % 3], on=WINE)
    return canvas


def compose(scene: ShowdownScene) -> Canvas:
    showdown, canvas = scene.showdown, _backdrop().copy()
    winner, run = showdown.closer or 0, showdown.spread[0]
    for x, y, size in _SUITS:
        canvas.put(cards.mark(run[0].suit, size, WINE), x - size // 2, y - size // 2)
    title = fit(scene.title, Style(SERIF, 88, 30), 520)
    x, y = (WIDTH - title.width) // 2 - title.origin[0], 76 - title.origin[1]
    canvas.put(lettered(title, WINE_DARK, WINE), x + 3, y + 5)
    canvas.put(lettered(title, GOLD, WINE), x, y)
    name, style = name_of(scene.players[winner]), Style(SERIF, 42, 24)
    x = (WIDTH - fit(name, style, 380).width + 56) // 2
    canvas.icon("crown", x - 34, 158, 46, GOLD, on=WINE)
    canvas.text(name, x, 162, style, CREAM, 380)
    _draw_fan(canvas, run)
    _draw_others(canvas, scene, winner)
    return canvas


def _draw_fan(canvas: Canvas, run: tuple[Card, ...]) -> None:
    arc = [_on_arc(tenths / 10, _REACH - 116) for tenths in range(-270, 271, 10)]
    line = shapes.figure((WIDTH, 90), [], [[(x, y - 420) for x, y in arc]], 7)
    canvas.stamp(line, 0, 420, MELDS[0], WINE)
    for place, card in enumerate(run):
        degrees = (place - 3) * _SPREAD
        # Turned at twice its size, which keeps the lines sharp.
        art = cards.face_art(card.name, 2 * cards.LARGE, 2).convert("RGBa")
        art = art.rotate(-degrees, Image.Resampling.BILINEAR, expand=True).reduce(2)
        x, y = _on_arc(degrees, _REACH)
        sprite = painted(art.convert("RGBA"), NIGHT)
        canvas.put(sprite, round(x - art.width / 2), round(y - art.height / 2))


def _on_arc(degrees: float, reach: int) -> shapes.Point:
    return WIDTH / 2 + reach * sin(degrees * pi / 180), _PIVOT - reach * cos(degrees * pi / 180)


def _draw_others(canvas: Canvas, scene: ShowdownScene, winner: int) -> None:
    """What the others were left holding, along the rail."""
    hands = scene.showdown.hands
    others = [seat for seat in seats_after(winner, len(hands))[:-1] if hands[seat].played]
    step, y = PLATE_WIDTH + 18, HEIGHT - _RAIL
    for place, seat in enumerate(others):
        x = (WIDTH - step * len(others) + 24) // 2 + place * step
        total = str(scene.showdown.totals[seat])
        taken = canvas.text(total, x + 210, y + 24, Style(BOLD, 24), GOLD, align="right")
        draw_name(canvas, scene.players[seat], x, y + 24, 200 - taken)
        held = [*(card for meld in hands[seat].melds for card in meld), *hands[seat].loose]
        draw_tokens(canvas, held, x, y + 44, 210)
