"""A tournament in play: the top of the standings, and how far each table has got."""

from math import ceil

from render import cards
from render.canvas import WIDTH, Canvas
from render.deck import card_height
from render.felt import MARGIN, SHORTEST, felt, heading
from render.inks import CREAM, FELT_LINE, GOLD, PLATE
from render.lettering import BOLD, SANS, Style
from render.names import as_player
from render.ranking import ROW, columns_for, draw_headers, draw_row
from render.scenes import BoardRow, TableProgress, TournamentScene

_TOP, _FOOT, _BREAK = 150, 16, 24
_KINGS_END = 290
"""The kings take the place of standings that have no rows yet."""
_ABREAST, _TILE, _GAP, _WIDEST = 4, 58, 6, 340
_ACROSS = WIDTH - 2 * (MARGIN - 4)
_LABEL = Style(BOLD, 22)


def compose(scene: TournamentScene) -> Canvas:
    lines = _lines(scene.tables)
    standings_end = _TOP + ROW * len(scene.rows) if scene.rows else _KINGS_END
    tables_height = _BREAK + (_TILE + _GAP) * len(lines) - _GAP if lines else 0
    canvas = felt(max(standings_end + tables_height + _FOOT, SHORTEST))
    heading(canvas, scene.title)
    canvas.text(scene.subtitle, WIDTH // 2, 77, Style(SANS, 24), CREAM, 660, "centre")
    tables_top = canvas.height - _FOOT - tables_height
    if scene.rows:
        _draw_standings(canvas, scene)
    else:
        _draw_kings(canvas, (96 + tables_top) // 2)
    if lines:
        _draw_tables(canvas, lines, tables_top)
    return canvas


def _draw_standings(canvas: Canvas, scene: TournamentScene) -> None:
    rows = [
        BoardRow(str(row.place), as_player(row.name), (row.points, *row.details))
        for row in scene.rows
    ]
    columns, players = columns_for(scene.headings, rows), [row.player for row in rows]
    draw_headers(canvas, scene.headings, columns, _TOP)
    for number, row in enumerate(rows):
        draw_row(canvas, row, False, players, columns, _TOP + number * ROW)


def _draw_kings(canvas: Canvas, middle: int) -> None:
    width = cards.LARGE if middle > 220 else cards.SMALL
    step = width + 14
    for number, suit in enumerate("oceb"):
        x = WIDTH // 2 + step * (number - 2) + 7
        canvas.put(cards.face(f"12{suit}", width), x, middle - card_height(width) // 2)


def _lines(tables: tuple[TableProgress, ...]) -> list[tuple[TableProgress, ...]]:
    """The fewest lines, about equally long: six tables lie three and three."""
    if not tables:
        return []
    abreast = ceil(len(tables) / ceil(len(tables) / _ABREAST))
    return [tables[start : start + abreast] for start in range(0, len(tables), abreast)]


def _draw_tables(canvas: Canvas, lines: list[tuple[TableProgress, ...]], top: int) -> None:
    canvas.icon("sparkle", WIDTH // 2, top + 10, 14, GOLD)
    for x in MARGIN + 12, WIDTH // 2 + 14:
        canvas.fill(x, top + 9, WIDTH // 2 - MARGIN - 26, 2, FELT_LINE)
    step = min((_ACROSS + _GAP) // len(lines[0]), _WIDEST + _GAP)
    left = (WIDTH - step * len(lines[0]) + _GAP) // 2
    for down, line in enumerate(lines):
        y = top + _BREAK + down * (_TILE + _GAP)
        for across, table in enumerate(line):
            _draw_table(canvas, table, left + across * step, y, step - _GAP)


def _draw_table(canvas: Canvas, table: TableProgress, x: int, y: int, width: int) -> None:
    """A bar for each round: thick once played, and thin until then."""
    paper, ink = (GOLD, PLATE) if table.finished else (PLATE, CREAM)
    canvas.box(x, y, width, _TILE, paper, 12)
    left, room = x + 12, width - 24
    canvas.text(table.label, left, y + 20, _LABEL, ink, room - 24 * table.finished)
    if table.finished:
        canvas.icon("tick", left + room - 9, y + 20, 20, ink)
    for number in range(table.rounds):
        start, end = (left + (room + 5) * edge // table.rounds for edge in (number, number + 1))
        length = max(end - start - 5, 1)
        if number < table.rounds_done:
            canvas.box(start, y + 38, length, 12, ink if table.finished else GOLD, 5)
        else:
            canvas.box(start, y + 42, length, 4, FELT_LINE, 2)
