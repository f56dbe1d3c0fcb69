"""The public picture: every seat around the stock and the pile."""

from functools import cache

from render import piles
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, draw_round, draw_wordmark, felt, inlay_track
from render.scenes import TableScene
from render.seats import PLATE_WIDTH, SEAT_HEIGHT, SMALL_TABLE, draw_seat

HEIGHT, TALL = 460, 540
_LEFT, _MIDDLE, _RIGHT = MARGIN - 2, (WIDTH - PLATE_WIDTH) // 2, WIDTH - MARGIN + 2 - PLATE_WIDTH
_SIDES = {0: (), 1: (144,), 2: (118, 304), 3: (76, 216, 356)}
"""The y of the seats down one side, by how many there are."""


@cache
def backdrop(height: int) -> Canvas:
    canvas = felt(height)
    draw_wordmark(canvas)
    if height == HEIGHT:
        inlay_track(canvas, height // 2, 272, 180, (46, 131, 218, 320))
    else:
        inlay_track(canvas, height // 2, 116, 112, (90, 270))
    return canvas


def compose(scene: TableScene) -> Canvas:
    view, seats = scene.view, len(scene.view.scores)
    height = HEIGHT if seats <= SMALL_TABLE else TALL
    canvas = backdrop(height).copy()
    draw_round(canvas, scene.words.round)
    for seat, (x, y) in enumerate(_chairs(seats, height)):
        draw_seat(canvas, scene, seat, x, y)
    top = (height - piles.HEIGHT) // 2
    piles.draw_piles(canvas, view, top)
    if seats <= SMALL_TABLE:
        piles.label_beside(canvas, scene.words, top)
    else:
        piles.label_at_foot(canvas, scene.words, top)
    return canvas


def _chairs(seats: int, height: int) -> list[tuple[int, int]]:
    """Counter-clockwise from the near side."""
    side = _SIDES[(seats - 1) // 2]
    return [
        (_MIDDLE, height - 18 - SEAT_HEIGHT),
        *((_RIGHT, y) for y in reversed(side)),
        *([] if seats % 2 else [(_MIDDLE, 20)]),
        *((_LEFT, y) for y in side),
    ]
