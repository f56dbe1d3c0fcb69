"""A moment of a replay: a strip for each seat, with its hand in melds."""

from engine.melds import arrange
from render import laid, tokens
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, SHORTEST, TITLE, draw_strip, felt
from render.hand import lefts
from render.inks import CREAM, GOLD, SAGE
from render.lettering import BOLD, SANS, SERIF, Style
from render.names import draw_name
from render.scenes import OpenScene

_TOP, _ROW, _FOOT = 104, 104, 12
_LEFT, _RIGHT = MARGIN + 8, WIDTH - MARGIN - 8
_TOKEN = 58
_CARDS = _RIGHT - 7 * _TOKEN - 2 * laid.GAP


def compose(scene: OpenScene) -> Canvas:
    seats = [seat for seat, hand in enumerate(scene.hands) if hand]
    needed = _TOP + _ROW * len(seats) + _FOOT
    canvas = felt(max(needed, SHORTEST))
    canvas.text(scene.title, _LEFT, 56, TITLE, GOLD, 400)
    if scene.pile:
        canvas.put(tokens.token(scene.pile, _TOKEN, tokens.TALL), _RIGHT - _TOKEN, 20)
        canvas.text(
            scene.pile_word, _RIGHT - _TOKEN - 12, 58, Style(SERIF, 26), CREAM, 170, "right"
        )
    top = _TOP + (canvas.height - needed) // 2
    for row, seat in enumerate(seats):
        _draw_seat(canvas, scene, seat, top + row * _ROW)
    return canvas


def _draw_seat(canvas: Canvas, scene: OpenScene, seat: int, y: int) -> None:
    best, room = arrange(scene.hands[seat], scene.rules), _CARDS - _LEFT - 12
    draw_strip(canvas, y, _ROW - 4, gilt=seat == scene.mover)
    total = canvas.text(
        str(scene.scores[seat]), _LEFT + room, y + 32, Style(BOLD, 26), GOLD, align="right"
    )
    draw_name(canvas, scene.players[seat], scene.players, _LEFT, y + 32, room - total - 8)
    canvas.text(scene.loose[seat], _LEFT, y + 68, Style(SANS, 24), SAGE, room)
    groups = laid.draw_in_melds(canvas, best, scene.rules, _CARDS, y + 8, _TOKEN)
    if seat == scene.mover and scene.drawn and (x := lefts(groups).get(scene.drawn)):
        canvas.put(tokens.token(scene.drawn, _TOKEN, tokens.TALL, GOLD), x, y + 8)
