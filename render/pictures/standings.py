"""The end of a game: the places, and each total round by round, as a chart over a table."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render import shapes
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, SHORTEST, draw_strip, felt, heading
from render.inks import CORAL, CREAM, FELT_LINE, GOLD, NIGHT, PLATE, SAGE, SEATS, SHADE
from render.lettering import BOLD, SANS, SERIF, Style, fit
from render.medals import draw_place
from render.names import distinct_name, draw_name
from render.scenes import Player, StandingsScene
from render.seats import SMALL_TABLE, draw_seat_mark
from render.totals import total_ink

_TOP, _CHART_BOTTOM = 72, 288
_ROW, _SLIM_ROW = 66, 56
_TALLER = 70
"""What the chart grows by, so that more than four lines stay apart."""
_END = 612
_BESIDE_A_NAME, _UNDER_A_NAME, _LONG_UNDER_A_NAME = 8, 16, 12
"""How many totals fit; fewer, if many have three digits."""
_CELL = Style(SANS, 22)


class _Grid(NamedTuple):
    """Where the rounds lie, in the chart and in the table alike."""

    rounds: int
    seats: int
    long_totals: bool

    @property
    def crowded(self) -> bool:
        return self.seats > SMALL_TABLE

    @property
    def chart_bottom(self) -> int:
        return _CHART_BOTTOM + _TALLER * self.crowded

    @property
    def row(self) -> int:
        return _SLIM_ROW if self.crowded and not self.wide else _ROW

    @property
    def wide(self) -> bool:
        """A long game takes the whole width, with the winner above and the totals under names."""
        return self.rounds > _BESIDE_A_NAME

    @property
    def columns(self) -> range:
        """The rounds whose totals are written out: all, or every so many up to the last."""
        most = _LONG_UNDER_A_NAME if self.long_totals else _UNDER_A_NAME
        every = max(ceil(self.rounds / most), 1)
        return range(self.rounds, every // 2, -every)

    def x(self, number: int) -> int:
        start = 56 if self.wide else 244
        return start + (_END - start - 20) * number // max(self.rounds, 1)

    @property
    def first(self) -> int:
        return self.x(min(self.columns, default=1))


def compose(scene: StandingsScene) -> Canvas:
    seats = sorted(range(len(scene.scores)), key=lambda seat: scene.places[seat])
    grid = _Grid(len(scene.rounds), len(seats), long_totals=scene.rules.limit > 101)
    y, rows_top = grid.chart_bottom + 22, grid.chart_bottom + 44
    canvas = felt(max(rows_top + grid.row * len(seats) + 14, SHORTEST))
    heading(canvas, scene.title)
    winners = [scene.players[seat] for seat in seats if scene.places[seat] == 1]
    badge = scene.chinchon if scene.rounds and scene.rounds[-1].ending == "chinchon" else ""
    if grid.wide:
        _draw_winners_above(canvas, winners, scene.players, badge)
        canvas.text(scene.round, _END + 4, y, _CELL, SAGE, WIDTH - MARGIN - _END)
    else:
        _draw_winners_beside(canvas, winners, scene.players, badge, grid.chart_bottom)
        canvas.text(scene.round, grid.first - 28, y, _CELL, SAGE, 200, "right")
    _draw_chart(canvas, scene, grid, seats)
    for number in grid.columns:
        canvas.text(str(number), grid.x(number), y, Style(BOLD, 20), SAGE, align="centre")
    for row, seat in enumerate(seats):
        _draw_row(canvas, scene, grid, seat, rows_top + row * grid.row)
    return canvas


def _draw_winners_beside(
    canvas: Canvas, winners: list[Player], among: Sequence[Player], badge: str, bottom: int
) -> None:
    x = 118
    size, step = (104, 40) if len(winners) < 3 else (76, 30 if len(winners) < 7 else 26)
    y = (_TOP + bottom - size - step * len(winners) - 40 * bool(badge)) // 2
    canvas.icon("crown", x, y + size // 2, size, GOLD)
    for across, down, spark in (-74, 16, 20), (72, 8, 14), (78, 62, 22), (-80, 70, 12):
        canvas.icon("sparkle", x + across, y + down, spark, CREAM)
    y += size + step // 2
    style = Style(SERIF, step - 6, 20)
    for player in winners:
        canvas.text(distinct_name(player, among, style, 196), x, y, style, CREAM, 196, "centre")
        y += step
    if badge:
        canvas.tag(badge, x, y + 2, GOLD, room=196)


def _draw_winners_above(
    canvas: Canvas, winners: list[Player], among: Sequence[Player], badge: str
) -> None:
    style, y, room = Style(SERIF, 34, 20), _TOP + 20, 420 if badge else 600
    share = (room + 20) // len(winners) - 20
    names = (fit(distinct_name(who, among, style, share), style, share).text for who in winners)
    text = " · ".join(names)
    x = (WIDTH - fit(text, style, room).width + 56 - 160 * bool(badge)) // 2
    canvas.icon("crown", x - 34, y - 4, 46, GOLD)
    x += canvas.text(text, x, y, style, CREAM, room)
    if badge:
        canvas.tag(badge, x + 14, y, GOLD, room=146, align="left")


def _course(scene: StandingsScene, seat: int) -> list[tuple[int, int]]:
    """A seat's total after each round that it played. Coming back in Conga is a drop."""
    course = [(0, 0)]
    for number, showdown in enumerate(scene.rounds, 1):
        laid, total = showdown.hands[seat], showdown.totals[seat]
        if laid.played:
            if scene.rules.conga and total - laid.points != course[-1][1]:
                course.append((number - 1, total - laid.points))
            course.append((number, total))
    if scene.scores[seat] != course[-1][1]:  # came back, and then the game was ended
        course.append((course[-1][0], scene.scores[seat]))
    return course


def _draw_chart(canvas: Canvas, scene: StandingsScene, grid: _Grid, seats: list[int]) -> None:
    start, rules = grid.x(0), scene.rules
    left, top = (MARGIN - 4, _TOP + 48) if grid.wide else (start - 18, _TOP)
    width, height = WIDTH - MARGIN + 4 - left, grid.chart_bottom - top
    canvas.box(left, top, width, height, PLATE, 12)
    courses = {seat: _course(scene, seat) for seat in seats}
    totals = [total for course in courses.values() for _, total in course]
    # Without a limit, a round number gives the scale.
    upper = rules.limit if rules.has_limit else max(ceil(max(totals) / 10) * 10, 10)
    low, high = min(totals), max(upper, *totals)

    def y_of(total: int) -> int:
        return height - 20 - (height - 40) * (total - low) // (high - low)

    for number in grid.columns:
        canvas.fill(grid.x(number) - 1, top + 10, 2, height - 20, SHADE)
    canvas.fill(start, top + y_of(0) - 1, _END - start + 10, 2, FELT_LINE)
    if rules.has_limit:
        canvas.dashes(start, top + y_of(upper) - 1, _END - start + 10, CORAL)
    for total, ink in (0, SAGE), (upper, CORAL if rules.has_limit else SAGE):
        canvas.text(str(total), 660, top + y_of(total), Style(BOLD, 22), ink, align="centre")
    for seat in reversed(seats):
        points = [(grid.x(number) - left, y_of(total)) for number, total in courses[seat]]
        weight = 4 if not grid.crowded else 5 if scene.places[seat] == 1 else 3
        line = shapes.figure((width, height), [], [points], weight)
        canvas.stamp(line, left, top, SEATS[seat], PLATE)
        for (number, _), (x, y) in zip(courses[seat], points, strict=True):
            size = 22 if (x, y) == points[-1] else 14 if number in grid.columns else 0
            if size:
                mark = shapes.SEAT_MARKS[seat]
                canvas.icon(mark, left + x, top + y, size, SEATS[seat], on=PLATE)


def _draw_row(canvas: Canvas, scene: StandingsScene, grid: _Grid, seat: int, top: int) -> None:
    won, left, y = scene.places[seat] == 1, MARGIN - 4, top + grid.row // 2 - 3
    apart, names_end = (13, _END) if grid.wide else (0, grid.first - 28)
    draw_strip(canvas, top, grid.row - 6, gilt=won)
    draw_place(canvas, str(scene.places[seat]), left + 26, y)
    draw_seat_mark(canvas, seat, left + 60, y - apart, 18)
    draw_name(
        canvas, scene.players[seat], scene.players, left + 76, y - apart, names_end - left - 76
    )
    room = min(42, (grid.x(grid.rounds) - grid.x(0)) // max(len(grid.columns), 1) - 4)
    for number in grid.columns:
        _draw_cell(canvas, scene, seat, number, grid.x(number), y + apart, room)
    total = scene.scores[seat]
    if won:
        canvas.box(_END + 14, top + 6, WIDTH - left - _END - 20, grid.row - 18, GOLD, 7)
    ink = NIGHT if won else total_ink(total, scene.rules)
    canvas.text(str(total), 662, y, Style(SERIF, 34), ink, 68, "centre")


def _draw_cell(
    canvas: Canvas, scene: StandingsScene, seat: int, number: int, x: int, y: int, room: int
) -> None:
    showdown = scene.rounds[number - 1]
    total = showdown.totals[seat]
    if not showdown.hands[seat].played:
        canvas.fill(x - 6, y - 1, 12, 2, FELT_LINE)
    elif showdown.ending == "chinchon" and showdown.closer == seat:
        canvas.icon("crown", x, y - 1, 24, GOLD)
    else:
        ink = total_ink(total, scene.rules)
        canvas.text(str(total), x, y, _CELL, ink, room, "centre")
