"""The public picture: every seat around the stock and the pile."""

from functools import cache

from render import piles
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, draw_round, draw_wordmark, felt, inlay_track
from render.scenes import TableScene
from render.seats import PLATE_WIDTH, SEAT_HEIGHT, draw_seat

HEIGHT = 460
_NEAR = (WIDTH - PLATE_WIDTH) // 2, HEIGHT - 18 - SEAT_HEIGHT
_RIGHT = WIDTH - MARGIN + 2 - PLATE_WIDTH, 144
_ACROSS = (WIDTH - PLATE_WIDTH) // 2, 20
_LEFT = MARGIN - 2, 144
_CHAIRS = {2: (_NEAR, _ACROSS), 3: (_NEAR, _RIGHT, _LEFT), 4: (_NEAR, _RIGHT, _ACROSS, _LEFT)}


@cache
def backdrop() -> Canvas:
    canvas = felt(HEIGHT)
    draw_wordmark(canvas)
    inlay_track(canvas, HEIGHT // 2, 272, 180, (46, 131, 218, 320))
    return canvas


def compose(scene: TableScene) -> Canvas:
    view, canvas = scene.view, backdrop().copy()
    draw_round(canvas, scene.words.round)
    for seat, (x, y) in enumerate(_CHAIRS[len(view.scores)]):
        draw_seat(canvas, view, seat, scene.players[seat], scene.words, x, y)
    piles.draw_piles(canvas, view, scene.words, (HEIGHT - piles.HEIGHT) // 2)
    return canvas
