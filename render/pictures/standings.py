"""The end of a game: the places, and each total round by round, as a chart over a table."""

from math import ceil

from render import shapes
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, SHORTEST, draw_strip, felt, heading
from render.inks import CORAL, CREAM, FELT_LINE, GOLD, NIGHT, PLATE, SAGE, SEATS, SHADE
from render.lettering import BOLD, SANS, SERIF, Style, name_of
from render.medals import draw_place
from render.scenes import StandingsScene
from render.seats import draw_name, draw_seat_mark

_CHART_TOP, _CHART_HEIGHT = 72, 216
_ROWS_TOP, _ROW = 332, 58
_START, _END = 244, 612
"""Where the chart has the deal, and the last round."""
_MOST_COLUMNS = 8
_CELL = Style(SANS, 22)


def compose(scene: StandingsScene) -> Canvas:
    seats = sorted(range(len(scene.scores)), key=lambda seat: scene.places[seat])
    canvas = felt(max(_ROWS_TOP + _ROW * len(seats) + 14, SHORTEST))
    heading(canvas, scene.title)
    _draw_winners(canvas, scene, [seat for seat in seats if scene.places[seat] == 1])
    _draw_chart(canvas, scene, seats)
    y = _ROWS_TOP - 22
    canvas.text(scene.round, _first_column(scene) - 28, y, _CELL, SAGE, 200, "right")
    for number in _columns(len(scene.rounds)):
        x, down = _x(scene, number), 9 * _stagger(scene, number)
        canvas.text(str(number), x, y + down, Style(BOLD, 20), SAGE, align="centre")
    for row, seat in enumerate(seats):
        _draw_row(canvas, scene, seat, _ROWS_TOP + row * _ROW)
    return canvas


def _columns(rounds: int) -> range:
    """The rounds whose totals are written out: all, or every so many up to the last."""
    every = 1 if rounds <= 2 * _MOST_COLUMNS else ceil(rounds / _MOST_COLUMNS)
    return range(rounds, every // 2, -every)


def _x(scene: StandingsScene, number: int) -> int:
    return _START + (_END - _START - 20) * number // max(len(scene.rounds), 1)


def _stagger(scene: StandingsScene, number: int) -> int:
    """-1 or 1 where the rounds fit only by taking turns on two lines, and otherwise 0."""
    if len(_columns(len(scene.rounds))) <= _MOST_COLUMNS:
        return 0
    return -1 if number % 2 else 1


def _first_column(scene: StandingsScene) -> int:
    return _x(scene, min(_columns(len(scene.rounds)), default=1))


def _draw_winners(canvas: Canvas, scene: StandingsScene, winners: list[int]) -> None:
    x, by_chinchon = 118, bool(scene.rounds) and scene.rounds[-1].ending == "chinchon"
    size, step = (104, 40) if len(winners) < 3 else (76, 30)
    y = _CHART_TOP + (_CHART_HEIGHT - size - step * len(winners) - 40 * by_chinchon) // 2
    canvas.icon("crown", x, y + size // 2, size, GOLD)
    for across, down, spark in (-74, 16, 20), (72, 8, 14), (78, 62, 22), (-80, 70, 12):
        canvas.icon("sparkle", x + across, y + down, spark, CREAM)
    y += size + step // 2
    for seat in winners:
        style = Style(SERIF, step - 6, 20)
        canvas.text(name_of(scene.players[seat]), x, y, style, CREAM, 196, "centre")
        y += step
    if by_chinchon:
        canvas.tag(scene.chinchon, x, y + 2, GOLD, room=196)


def _course(scene: StandingsScene, seat: int) -> list[tuple[int, int]]:
    """A seat's total after each round that it played. Coming back in Conga is a drop."""
    course = [(0, 0)]
    for number, showdown in enumerate(scene.rounds, 1):
        laid, total = showdown.hands[seat], showdown.totals[seat]
        if laid.played:
            if scene.rules.conga and total - laid.points != course[-1][1]:
                course.append((number - 1, total - laid.points))
            course.append((number, total))
    return course


def _draw_chart(canvas: Canvas, scene: StandingsScene, seats: list[int]) -> None:
    left, limit = _START - 18, scene.rules.limit
    width = WIDTH - MARGIN + 4 - left
    canvas.box(left, _CHART_TOP, width, _CHART_HEIGHT, PLATE, 12)
    courses = {seat: _course(scene, seat) for seat in seats}
    totals = [limit, *(total for course in courses.values() for _, total in course)]
    low, high = min(totals), max(totals)

    def y_of(total: int) -> int:
        return _CHART_HEIGHT - 20 - (_CHART_HEIGHT - 40) * (total - low) // (high - low)

    for number in _columns(len(scene.rounds)):
        canvas.fill(_x(scene, number) - 1, _CHART_TOP + 10, 2, _CHART_HEIGHT - 20, SHADE)
    canvas.fill(_START, _CHART_TOP + y_of(0) - 1, _END - _START + 10, 2, FELT_LINE)
    canvas.dashes(_START, _CHART_TOP + y_of(limit) - 1, _END - _START + 10, CORAL)
    for total, ink in (0, SAGE), (limit, CORAL):
        canvas.text(str(total), 660, _CHART_TOP + y_of(total), Style(BOLD, 22), ink, align="centre")
    for seat in reversed(seats):
        points = [(_x(scene, number) - left, y_of(total)) for number, total in courses[seat]]
        line = shapes.figure((width, _CHART_HEIGHT), [], [points], 4)
        canvas.stamp(line, left, _CHART_TOP, SEATS[seat], PLATE)
        marked = _columns(len(scene.rounds))
        for (number, _), (x, y) in zip(courses[seat], points, strict=True):
            size = 22 if (x, y) == points[-1] else 14 if number in marked else 0
            if size:
                mark = shapes.SEAT_MARKS[seat]
                canvas.icon(mark, left + x, _CHART_TOP + y, size, SEATS[seat], on=PLATE)


def _draw_row(canvas: Canvas, scene: StandingsScene, seat: int, top: int) -> None:
    won, left, y = scene.places[seat] == 1, MARGIN - 4, top + _ROW // 2 - 3
    draw_strip(canvas, top, _ROW - 6, gilt=won)
    draw_place(canvas, str(scene.places[seat]), left + 26, y)
    draw_seat_mark(canvas, seat, left + 60, y, 18)
    draw_name(canvas, scene.players[seat], left + 76, y, _first_column(scene) - left - 104)
    for number in _columns(len(scene.rounds)):
        _draw_cell(canvas, scene, seat, number, y + 10 * _stagger(scene, number))
    total = scene.scores[seat]
    if won:
        canvas.box(_END + 14, top + 6, WIDTH - left - _END - 20, _ROW - 18, GOLD, 7)
    ink = NIGHT if won else CORAL if total >= scene.rules.limit else CREAM
    canvas.text(str(total), 662, y, Style(SERIF, 34), ink, 68, "centre")


def _draw_cell(canvas: Canvas, scene: StandingsScene, seat: int, number: int, y: int) -> None:
    showdown, x = scene.rounds[number - 1], _x(scene, number)
    total = showdown.totals[seat]
    if not showdown.hands[seat].played:
        canvas.icon("cross", x, y, 12, FELT_LINE)
    elif showdown.ending == "chinchon" and showdown.closer == seat:
        canvas.icon("crown", x, y - 1, 26, GOLD)
    else:
        ink = CORAL if total >= scene.rules.limit else CREAM
        canvas.text(str(total), x, y, _CELL, ink, 42, "centre")
