"""The celebration of a run of seven."""

from functools import cache, lru_cache
from math import ceil, cos, pi, sin

from PIL import Image

from engine.cards import Card
from engine.round import seats_after
from render import cards, shapes, tokens
from render.canvas import WIDTH, Canvas
from render.felt import felt
from render.festive import draw_headline, draw_rays, draw_sparkles, hang_bunting
from render.inks import CREAM, GOLD, WINE, WINE_DARK, WOOD
from render.lettering import SERIF, Style, fit
from render.names import distinct_name, draw_name
from render.scenes import ShowdownScene
from render.seats import PLATE_WIDTH, SMALL_TABLE, draw_seat_mark
from render.sprites import Sprite, painted
from render.totals import TOTAL, draw_total

HEIGHT = 680
_RAIL, _ROW, _ABREAST = 112, 96, 3
_PIVOT, _REACH, _SPREAD = 1058, 678, 6.7
"""The fan turns about a point far below the picture; degrees from card to card."""
_FAN_TOP = 268
_RAYS, _FAN_CARD = {1: 22, 2: 16, 3: 12}, {1: cards.LARGE, 2: 118, 3: 104}
"""By the rows of hands. Both give way to them, so that the file stays under 100 KB."""
_SUITS = (58, 150, 56), (104, 240, 44), (44, 290, 34)
_SPARKLES = (
    *((30, 96, 16), (36, 218, 24), (150, 204, 14), (176, 262, 24), (92, 296, 14)),
    *((36, 536, 22), (268, 538, 16), (330, 528, 22)),
)
"""Both are x, y and size in the left half; the right mirrors them."""


@cache
def _backdrop(rows: int) -> Canvas:
    """With a rail deep enough for so many rows of hands."""
    more = _ROW * (rows - 1)
    canvas = felt(HEIGHT + more, _RAIL + more, WINE, WINE_DARK)
    if more:  # so much grain would compress badly
        canvas.fill(3, HEIGHT - _RAIL + 3, WIDTH - 6, _RAIL + more - 6, WOOD)
    draw_rays(canvas, _RAYS[rows], 420, HEIGHT - _RAIL)
    hang_bunting(canvas)
    draw_sparkles(canvas, _SPARKLES)
    return canvas


def compose(scene: ShowdownScene) -> Canvas:
    hands = scene.showdown.hands
    winner, run = scene.showdown.closer or 0, scene.showdown.spread[0]
    others = [seat for seat in seats_after(winner, len(hands))[:-1] if hands[seat].played]
    rows = ceil(len(others) / _ABREAST)
    canvas = _backdrop(rows).copy()
    for x, y, size in _SUITS:
        for side in x, WIDTH - x:
            canvas.put(tokens.suit_sign(run[0].suit, size, WINE), side - size // 2, y - size // 2)
    draw_headline(canvas, fit(scene.title, Style(SERIF, 88, 30), 520), 132)
    style = Style(SERIF, 44, 28)
    name = distinct_name(scene.players[winner], scene.players, style, 330)
    x = (WIDTH - fit(name, style, 330).width + 58) // 2
    canvas.icon("crown", x - 34, 217, 48, GOLD, on=WINE)
    canvas.text(name, x, 222, style, CREAM, 330)
    _draw_fan(canvas, run, _FAN_CARD[rows])
    for row in range(rows):
        start, end = (ceil(len(others) * edge / rows) for edge in (row, row + 1))
        _draw_hands(canvas, scene, others[start:end], HEIGHT - _RAIL + row * _ROW)
    return canvas


def _draw_fan(canvas: Canvas, run: tuple[Card, ...], width: int) -> None:
    arc = [_on_arc(degrees, _REACH - 118) for degrees in range(-26, 27)]
    line = shapes.figure((WIDTH, 80), [], [[(x, y - 483) for x, y in arc]], 7)
    canvas.stamp(line, 0, 483, GOLD, WINE)
    canvas.put(_fan(run, width), 0, _FAN_TOP)


@lru_cache(maxsize=8)
def _fan(run: tuple[Card, ...], width: int) -> Sprite:
    """Turned at twice its size, which keeps the lines sharp."""
    fan = Image.new("RGBA", (2 * WIDTH, 2 * 290))
    for place, card in enumerate(run):
        degrees = (place - 3) * _SPREAD
        art = cards.face_art(card.name, 2 * width, 2)
        art = art.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
        x, y = _on_arc(degrees, _REACH)
        corner = round(2 * x - art.width / 2), round(2 * (y - _FAN_TOP) - art.height / 2)
        fan.alpha_composite(art, corner)
    return painted(fan.reduce(2), WINE)


def _on_arc(degrees: float, reach: int) -> shapes.Point:
    return WIDTH / 2 + reach * sin(degrees * pi / 180), _PIVOT - reach * cos(degrees * pi / 180)


def _draw_hands(canvas: Canvas, scene: ShowdownScene, seats: list[int], y: int) -> None:
    """What some of the others were left holding, along the rail."""
    hands, step = scene.showdown.hands, PLATE_WIDTH + 18
    for place, seat in enumerate(seats):
        x = (WIDTH - step * len(seats) + 24) // 2 + place * step
        total = scene.showdown.totals[seat]
        if len(hands) > SMALL_TABLE:
            draw_seat_mark(canvas, seat, x + 9, y + 24, 18)
            lead, taken = 24, canvas.text(str(total), x + 208, y + 24, TOTAL, GOLD, align="right")
        else:
            lead, taken = 0, draw_total(canvas, total, scene.rules, x + 208, y + 24, GOLD)
        draw_name(canvas, scene.players[seat], scene.players, x + lead, y + 24, 200 - lead - taken)
        held = [*(card for meld in hands[seat].melds for card in meld), *hands[seat].loose]
        for number, card in enumerate(held):
            canvas.put(tokens.token(card, 30, tokens.LOW), x + 30 * number, y + 44)
