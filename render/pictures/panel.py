"""A seat's private picture: the table as seen from their chair, and their hand."""

from functools import cache

from engine.melds import arrange
from render import piles
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, draw_round, draw_round_in_middle, draw_wordmark, felt, inlay_track
from render.hand import LIFT, draw_hand, lefts
from render.inks import CREAM, GOLD, PLATE, SAGE, WOOD_DARK
from render.lettering import SERIF, Style
from render.names import draw_name
from render.scenes import PanelScene
from render.seats import (
    PLATE_WIDTH,
    SLIM_WIDTH,
    SMALL_TABLE,
    draw_seat,
    draw_seat_mark,
    draw_slim_seat,
)
from render.totals import draw_progress, draw_total, total_ink

HEIGHT = 600
HAND_TOP = 326
_RAIL = 50
_PILES_TOP = 141
_RIGHT = WIDTH - MARGIN + 2 - PLATE_WIDTH, 104
_ACROSS = (WIDTH - PLATE_WIDTH) // 2, 16
_LEFT = MARGIN - 2, 104
_CHAIRS = {2: (_ACROSS,), 3: (_RIGHT, _LEFT), 4: (_RIGHT, _ACROSS, _LEFT)}
"""Where the others sit, from the next player on: play goes counter-clockwise."""
_SLIM_SIDES = {2: (76, 186), 3: (16, 108, 200)}
"""The y of the slim seats down one side, by how many there are."""


@cache
def backdrop() -> Canvas:
    canvas = felt(HEIGHT, _RAIL)
    draw_wordmark(canvas)
    inlay_track(canvas, 226, 272, 184, (51, 125, 200, 342))
    return canvas


@cache
def _large_backdrop(wordmark: bool) -> Canvas:
    canvas = felt(HEIGHT, _RAIL)
    if wordmark:
        draw_wordmark(canvas)
    inlay_track(canvas, 226, 240, 158, (90, 209, 331))
    return canvas


def compose(scene: PanelScene) -> Canvas:
    canvas = _small_table(scene) if len(scene.view.scores) <= SMALL_TABLE else _large_table(scene)
    if scene.view.hand:
        _draw_hand(canvas, scene)
    else:
        _draw_standing(canvas, scene)
    _draw_rail(canvas, scene)
    return canvas


def _small_table(scene: PanelScene) -> Canvas:
    view, seats, canvas = scene.view, len(scene.view.scores), backdrop().copy()
    draw_round(canvas, scene.words.round)
    for step, (x, y) in enumerate(_CHAIRS[seats], 1):
        draw_seat(canvas, scene, (view.seat + step) % seats, x, y)
    piles.draw_piles(canvas, view, _PILES_TOP)
    piles.label_beside(canvas, scene.words, _PILES_TOP)
    return canvas


def _large_table(scene: PanelScene) -> Canvas:
    """Slim seats up the right side and down the left, and one across if their number is odd."""
    view, seats = scene.view, len(scene.view.scores)
    side = _SLIM_SIDES[(seats - 1) // 2]
    corners_free = len(side) < 3
    canvas = _large_backdrop(corners_free).copy()
    if corners_free:
        draw_round(canvas, scene.words.round)
    else:
        draw_round_in_middle(canvas, scene.words.round, 36 if seats % 2 else 29)
    chairs = [
        *((WIDTH - 16 - SLIM_WIDTH, y) for y in reversed(side)),
        *([] if seats % 2 else [((WIDTH - SLIM_WIDTH) // 2, 47)]),
        *((16, y) for y in side),
    ]
    for step, (x, y) in enumerate(chairs, 1):
        draw_slim_seat(canvas, scene, (view.seat + step) % seats, x, y)
    piles.draw_piles(canvas, view, _PILES_TOP - 3)
    piles.label_at_foot(canvas, scene.words, _PILES_TOP - 3)
    return canvas


def _draw_hand(canvas: Canvas, scene: PanelScene) -> None:
    view, drawn = scene.view, scene.view.drawn
    hand = arrange(view.hand, view.rules)
    groups = draw_hand(canvas, hand, view.rules, HAND_TOP, {drawn: GOLD} if drawn else {})
    if drawn:
        x = lefts(groups)[drawn]
        canvas.tag(scene.new, x - 4, HAND_TOP - LIFT - 8, GOLD, room=160, align="left")


def _draw_standing(canvas: Canvas, scene: PanelScene) -> None:
    """With no hand to show, the total that is at stake."""
    view, x, y = scene.view, WIDTH // 2, HAND_TOP + 20
    total, rules = view.scores[view.seat], view.rules
    canvas.box(x - 170, y, 340, 170, PLATE, 18)
    text, ink = f"{total}/{rules.limit}" if rules.has_limit else str(total), total_ink(total, rules)
    canvas.text(text, x, y + 62, Style(SERIF, 72), ink, 300, "centre")
    if view.seat in view.out:
        canvas.tag(scene.words.out, x, y + 130, SAGE, room=300, icon="cross")
    else:
        draw_progress(canvas, total, rules, x - 130, y + 126, 260)


def _draw_rail(canvas: Canvas, scene: PanelScene) -> None:
    """The player's own name and total, what they are to do, and their loose points."""
    view, y = scene.view, HEIGHT - _RAIL // 2 - 1
    total, left = view.scores[view.seat], MARGIN
    line, end = (y - 6, 170) if view.rules.has_limit else (y, 200)
    if len(view.scores) > SMALL_TABLE:
        draw_seat_mark(canvas, view.seat, left + 9, line, 18)
        left += 24
    draw_name(canvas, scene.players[view.seat], scene.players, left, line, end - left)
    draw_progress(canvas, total, view.rules, MARGIN, y + 11, 150, WOOD_DARK)
    draw_total(canvas, total, view.rules, 256, y, CREAM)
    if view.moves:
        canvas.tag(scene.status, 380, y, GOLD, room=226, icon="turn")
    else:
        canvas.tag(scene.status, 380, y, WOOD_DARK, CREAM, room=226)
    if view.hand:
        canvas.tag(scene.loose, WIDTH - MARGIN, y, CREAM, PLATE, room=200, align="right")
