"""A page of a leaderboard."""

from render import cards
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, SHORTEST, draw_strip, felt, heading
from render.inks import CREAM, GOLD, PLATE, SAGE
from render.lettering import BOLD, SANS, Style, fit, wrap
from render.medals import draw_place
from render.names import draw_name
from render.scenes import BoardRow, BoardScene, Player

_TOP, _ROW, _BREAK = 150, 46, 20
_LEFT, _NAME, _RIGHT = MARGIN - 4, 92, WIDTH - MARGIN - 10
_NAME_ROOM, _GUTTER = 170, 20
_HEADER, _FIRST, _CELL = Style(BOLD, 20), Style(BOLD, 24), Style(SANS, 24)


def compose(scene: BoardScene) -> Canvas:
    rows = [*scene.rows, *filter(None, [scene.own])]
    canvas = felt(max(_TOP + _ROW * len(rows) + _BREAK * bool(scene.own) + 16, SHORTEST))
    heading(canvas, scene.title)
    canvas.text(scene.subtitle, WIDTH // 2, 77, Style(SANS, 24), CREAM, 660, "centre")
    if not rows:
        _draw_invitation(canvas, scene.empty)
        return canvas
    columns, players = _columns(scene.columns, rows), [row.player for row in rows]
    for word, (right, width) in zip(scene.columns, columns, strict=True):
        first, *rest = wrap(word, _HEADER, width) or [""]
        for up, line in enumerate([" ".join(rest), first] if rest else [first]):
            canvas.text(line, right, _TOP - 17 - 21 * up, _HEADER, SAGE, width, "right")
    for place, row in enumerate(scene.rows):
        _draw_row(canvas, row, row.own, players, columns, _TOP + place * _ROW)
    if scene.own:
        y = _TOP + len(scene.rows) * _ROW
        for x in -16, 0, 16:
            canvas.icon("disc", WIDTH // 2 + x, y + 8, 6, SAGE)
        _draw_row(canvas, scene.own, True, players, columns, y + _BREAK)
    return canvas


def _columns(headers: tuple[str, ...], rows: list[BoardRow]) -> list[tuple[int, int]]:
    """Each column's right edge and width: what it needs, less if the names would be squeezed."""
    widths = [max(fit(header, _HEADER, 240).width, 64) + 1 for header in headers]
    for row in rows:
        for number, cell in enumerate(row.cells[: len(widths)]):
            widths[number] = max(widths[number], fit(cell, _FIRST, 240).width + 1)
    room = _RIGHT - _NAME - _NAME_ROOM - _GUTTER * len(widths)
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    return [
        (_RIGHT - sum(widths[number + 1 :]) - _GUTTER * len(widths[number + 1 :]), width)
        for number, width in enumerate(widths)
    ]


def _draw_row(
    canvas: Canvas,
    row: BoardRow,
    own: bool,
    players: list[Player],
    columns: list[tuple[int, int]],
    top: int,
) -> None:
    y = top + _ROW // 2 - 2
    draw_strip(canvas, top, _ROW - 4, CREAM if own else PLATE)
    ink = PLATE if own else CREAM
    draw_place(canvas, row.place, _LEFT + 38, y, PLATE if own else SAGE)
    free = _RIGHT
    for number, (cell, (right, room)) in enumerate(zip(row.cells, columns, strict=False)):
        style, shade = (_CELL, ink) if number else (_FIRST, ink if own else GOLD)
        free = min(free, right - canvas.text(cell, right, y, style, shade, room, "right"))
    draw_name(canvas, row.player, players, _NAME, y, free - _NAME - _GUTTER, ink)


def _draw_invitation(canvas: Canvas, sentence: str) -> None:
    for place, suit in enumerate("oceb"):
        canvas.put(cards.face(f"1{suit}", cards.SMALL), 158 + 104 * place, 128)
    style = Style(BOLD, 26)
    for number, line in enumerate(wrap(sentence, style, 620)[:4]):
        canvas.text(line, WIDTH // 2, 316 + 34 * number, style, CREAM, 620, "centre")
