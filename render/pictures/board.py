"""A page of a leaderboard."""

from render import cards
from render.canvas import WIDTH, Canvas
from render.felt import SHORTEST, felt, heading
from render.inks import CREAM, SAGE
from render.lettering import BOLD, SANS, Style, wrap
from render.ranking import ROW, columns_for, draw_headers, draw_row
from render.scenes import BoardScene

_TOP, _BREAK = 150, 20


def compose(scene: BoardScene) -> Canvas:
    rows = [*scene.rows, *filter(None, [scene.own])]
    canvas = felt(max(_TOP + ROW * len(rows) + _BREAK * bool(scene.own) + 16, SHORTEST))
    heading(canvas, scene.title)
    canvas.text(scene.subtitle, WIDTH // 2, 77, Style(SANS, 24), CREAM, 660, "centre")
    if not rows:
        _draw_invitation(canvas, scene.empty)
        return canvas
    columns, players = columns_for(scene.columns, rows), [row.player for row in rows]
    draw_headers(canvas, scene.columns, columns, _TOP)
    for place, row in enumerate(scene.rows):
        draw_row(canvas, row, row.own, players, columns, _TOP + place * ROW)
    if scene.own:
        y = _TOP + len(scene.rows) * ROW
        for x in -16, 0, 16:
            canvas.icon("disc", WIDTH // 2 + x, y + 8, 6, SAGE)
        draw_row(canvas, scene.own, True, players, columns, y + _BREAK)
    return canvas


def _draw_invitation(canvas: Canvas, sentence: str) -> None:
    for place, suit in enumerate("oceb"):
        canvas.put(cards.face(f"1{suit}", cards.SMALL), 158 + 104 * place, 128)
    style = Style(BOLD, 26)
    for number, line in enumerate(wrap(sentence, style, 620)[:4]):
        canvas.text(line, WIDTH // 2, 316 + 34 * number, style, CREAM, 620, "centre")
