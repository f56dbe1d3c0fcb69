"""A seat's private picture: the table as seen from their chair, and their hand."""

from functools import cache

from engine.melds import arrange
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, felt, inlay_track
from render.hand import LIFT, draw_hand
from render.inks import CREAM, GOLD, PLATE, SAGE, WOOD_DARK
from render.lettering import BOLD, SANS, SERIF, Style
from render.piles import draw_piles
from render.scenes import PanelScene
from render.seats import PLATE_WIDTH, draw_name, draw_progress, draw_seat

HEIGHT = 600
HAND_TOP = 324
_RAIL = 50
_RIGHT = WIDTH - MARGIN + 2 - PLATE_WIDTH, 122
_ACROSS = (WIDTH - PLATE_WIDTH) // 2, 16
_LEFT = MARGIN - 2, 122
_CHAIRS = {2: (_ACROSS,), 3: (_RIGHT, _LEFT), 4: (_RIGHT, _ACROSS, _LEFT)}
"""Where the others sit, from the next player on: play goes counter-clockwise."""


@cache
def backdrop() -> Canvas:
    canvas = felt(HEIGHT, _RAIL)
    inlay_track(canvas, 220, 262, 172, (50, 130, 202, 338))
    return canvas


def compose(scene: PanelScene) -> Canvas:
    view, words, canvas = scene.view, scene.words, backdrop().copy()
    seats = len(view.scores)
    canvas.text(words.round, MARGIN + 8, 38, Style(SERIF, 26), GOLD, 200)
    for step, (x, y) in enumerate(_CHAIRS[seats], 1):
        seat = (view.seat + step) % seats
        draw_seat(canvas, view, seat, scene.players[seat], words, x, y)
    draw_piles(canvas, view, words, 136)
    if view.hand:
        _draw_hand(canvas, scene)
    elif view.seat in view.out:
        canvas.tag(words.out, WIDTH // 2, HAND_TOP + 130, SAGE, room=400, icon="cross")
    _draw_rail(canvas, scene)
    return canvas


def _draw_hand(canvas: Canvas, scene: PanelScene) -> None:
    view, drawn = scene.view, scene.view.drawn
    hand = arrange(view.hand, view.rules)
    for group in draw_hand(canvas, hand, view.rules, HAND_TOP, {drawn: GOLD} if drawn else {}):
        if drawn and drawn in group.cards:
            x, _ = group.showing(drawn)
            canvas.tag(scene.new, x - 4, HAND_TOP - LIFT - 12, GOLD, room=140, align="left")


def _draw_rail(canvas: Canvas, scene: PanelScene) -> None:
    """The player's own name and total, what they are to do, and their loose points."""
    view, y = scene.view, HEIGHT - _RAIL // 2 - 1
    total, limit, right = view.scores[view.seat], view.rules.limit, 248
    taken = canvas.text(f"/{limit}", right, y + 3, Style(SANS, 18), CREAM, align="right")
    taken += canvas.text(str(total), right - taken - 1, y, Style(BOLD, 26), CREAM, align="right")
    draw_name(canvas, scene.players[view.seat], MARGIN, y - 6, right - MARGIN - taken - 10)
    draw_progress(canvas, total, limit, MARGIN, y + 10, 130, WOOD_DARK)
    if view.moves:
        canvas.tag(scene.status, 374, y, GOLD, room=226, icon="turn")
    else:
        canvas.tag(scene.status, 374, y, WOOD_DARK, CREAM, room=226)
    if view.hand:
        canvas.tag(scene.loose, WIDTH - MARGIN, y, CREAM, PLATE, room=204, align="right")
