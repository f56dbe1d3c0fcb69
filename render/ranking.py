"""Rows of places, names and figures under their headers, for a board or a tournament."""

from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, draw_strip
from render.inks import CREAM, GOLD, PLATE, SAGE
from render.lettering import BOLD, SANS, Style, fit, wrap
from render.medals import draw_place
from render.names import draw_name
from render.scenes import BoardRow, Player

ROW = 46
_LEFT, _NAME, _RIGHT = MARGIN - 4, 92, WIDTH - MARGIN - 10
_NAME_ROOM, _GUTTER = 170, 20
_HEADER, _FIRST, _CELL = Style(BOLD, 20), Style(BOLD, 24), Style(SANS, 24)


def draw_headers(
    canvas: Canvas, headers: tuple[str, ...], columns: list[tuple[int, int]], bottom: int
) -> None:
    for word, (right, width) in zip(headers, columns, strict=True):
        first, *rest = wrap(word, _HEADER, width) or [""]
        for up, line in enumerate([" ".join(rest), first] if rest else [first]):
            canvas.text(line, right, bottom - 17 - 21 * up, _HEADER, SAGE, width, "right")


def columns_for(headers: tuple[str, ...], rows: list[BoardRow]) -> list[tuple[int, int]]:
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


def draw_row(
    canvas: Canvas,
    row: BoardRow,
    own: bool,
    players: list[Player],
    columns: list[tuple[int, int]],
    top: int,
) -> None:
    y = top + ROW // 2 - 2
    draw_strip(canvas, top, ROW - 4, CREAM if own else PLATE)
    ink = PLATE if own else CREAM
    draw_place(canvas, row.place, _LEFT + 38, y, PLATE if own else SAGE)
    free = _RIGHT
    for number, (cell, (right, room)) in enumerate(zip(row.cells, columns, strict=False)):
        style, shade = (_CELL, ink) if number else (_FIRST, ink if own else GOLD)
        free = min(free, right - canvas.text(cell, right, y, style, shade, room, "right"))
    draw_name(canvas, row.player, players, _NAME, y, free - _NAME - _GUTTER, ink)
