"""A seat's private picture: the table as seen from their chair, and their hand."""

from functools import cache

from engine.melds import arrange
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, draw_round, draw_wordmark, felt, inlay_track
from render.hand import LIFT, draw_hand
from render.inks import CORAL, CREAM, GOLD, PLATE, SAGE, WOOD_DARK
from render.lettering import SERIF, Style
from render.piles import draw_piles
from render.scenes import PanelScene
from render.seats import PLATE_WIDTH, draw_name, draw_progress, draw_seat, draw_total

HEIGHT = 600
HAND_TOP = 326
_RAIL = 50
_RIGHT = WIDTH - MARGIN + 2 - PLATE_WIDTH, 104
_ACROSS = (WIDTH - PLATE_WIDTH) // 2, 16
_LEFT = MARGIN - 2, 104
_CHAIRS = {2: (_ACROSS,), 3: (_RIGHT, _LEFT), 4: (_RIGHT, _ACROSS, _LEFT)}
"""Where the others sit, from the next player on: play goes counter-clockwise."""


@cache
def backdrop() -> Canvas:
    canvas = felt(HEIGHT, _RAIL)
    draw_wordmark(canvas)
    inlay_track(canvas, 226, 272, 184, (51, 125, 200, 342))
    return canvas


def compose(scene: PanelScene) -> Canvas:
    view, words, canvas = scene.view, scene.words, backdrop().copy()
    seats = len(view.scores)
    draw_round(canvas, words.round)
    for step, (x, y) in enumerate(_CHAIRS[seats], 1):
        seat = (view.seat + step) % seats
        draw_seat(canvas, view, seat, scene.players[seat], words, x, y)
    draw_piles(canvas, view, words, 141)
    if view.hand:
        _draw_hand(canvas, scene)
    else:
        _draw_standing(canvas, scene)
    _draw_rail(canvas, scene)
    return canvas


def _draw_hand(canvas: Canvas, scene: PanelScene) -> None:
    view, drawn = scene.view, scene.view.drawn
    hand = arrange(view.hand, view.rules)
    for group in draw_hand(canvas, hand, view.rules, HAND_TOP, {drawn: GOLD} if drawn else {}):
        if drawn and drawn in group.cards:
            x, _ = group.showing(drawn)
            canvas.tag(scene.new, x - 4, HAND_TOP - LIFT - 8, GOLD, room=160, align="left")


def _draw_standing(canvas: Canvas, scene: PanelScene) -> None:
    """Conga: with no hand to show, the total that is at stake."""
    view, x, y = scene.view, WIDTH // 2, HAND_TOP + 20
    total, limit = view.scores[view.seat], view.rules.limit
    canvas.box(x - 170, y, 340, 170, PLATE, 18)
    ink = CORAL if total >= limit else CREAM
    canvas.text(f"{total}/{limit}", x, y + 62, Style(SERIF, 72), ink, 300, "centre")
    if view.seat in view.out:
        canvas.tag(scene.words.out, x, y + 130, SAGE, room=300, icon="cross")
    else:
        draw_progress(canvas, total, limit, x - 130, y + 126, 260)


def _draw_rail(canvas: Canvas, scene: PanelScene) -> None:
    """The player's own name and total, what they are to do, and their loose points."""
    view, y = scene.view, HEIGHT - _RAIL // 2 - 1
    total, limit = view.scores[view.seat], view.rules.limit
    draw_name(canvas, scene.players[view.seat], MARGIN, y - 6, 150)
    draw_progress(canvas, total, limit, MARGIN, y + 11, 150, WOOD_DARK)
    draw_total(canvas, total, limit, 256, y, CREAM)
    if view.moves:
        canvas.tag(scene.status, 380, y, GOLD, room=226, icon="turn")
    else:
        canvas.tag(scene.status, 380, y, WOOD_DARK, CREAM, room=226)
    if view.hand:
        canvas.tag(scene.loose, WIDTH - MARGIN, y, CREAM, PLATE, room=200, align="right")
