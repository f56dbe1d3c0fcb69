"""The end of a round: every hand laid down, the closer's first."""

from itertools import groupby

from engine.cards import Card
from engine.pack import pack_of
from engine.round import seats_after
from render import cards
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, felt, heading
from render.hand import Group, dotted, lay_out, mark_wild, underline
from render.inks import CORAL, CREAM, FELT, GOLD, MELDS, NIGHT, PLATE, SAGE, SEATS
from render.lettering import BOLD, SANS, SERIF, Style, name_of
from render.scenes import ShowdownScene
from render.seats import draw_name, draw_progress, draw_seat_mark
from render.shapes import SEAT_MARKS

_TOP, _ROW, _OUT_ROW = 68, 162, 52
_SHOWN = 84
"""How much of each card shows above its ledge."""
_LEFT, _ROOM = MARGIN + 8, 530
_SCORE = 634
_SMALL = Style(BOLD, 22)


def compose(scene: ShowdownScene) -> Canvas:
    showdown = scene.showdown
    seats = seats_after((showdown.closer or 0) - 1, len(showdown.hands))
    seats.sort(key=lambda seat: not showdown.hands[seat].played)
    heights = [_ROW if showdown.hands[seat].played else _OUT_ROW for seat in seats]
    canvas = felt(max(_TOP + sum(heights) + 12, 460))
    y = _TOP + (canvas.height - _TOP - sum(heights) - 12) // 2
    heading(canvas, scene.title, y // 2 + 6)
    for seat, height in zip(seats, heights, strict=True):
        _draw_row(canvas, scene, seat, y, height - 6)
        y += height
    return canvas


def _draw_row(canvas: Canvas, scene: ShowdownScene, seat: int, y: int, height: int) -> None:
    laid, total = scene.showdown.hands[seat], scene.showdown.totals[seat]
    closed, left = seat == scene.showdown.closer, MARGIN - 4
    canvas.box(left, y, WIDTH - 2 * left, height, GOLD if closed else PLATE, 12, on=FELT)
    if closed:
        canvas.box(left + 3, y + 3, WIDTH - 2 * left - 6, height - 6, PLATE, 9, on=GOLD)
    draw_seat_mark(canvas, seat, _LEFT + 10, y + 22)
    x = _LEFT + 40 + draw_name(canvas, scene.players[seat], _LEFT + 28, y + 22, 310)
    if closed:
        canvas.tag(scene.cut, x, y + 22, GOLD, room=_LEFT + _ROOM - x, align="left", icon="tick")
    elif not laid.played or (scene.rules.conga and total >= scene.rules.limit):
        paper = CORAL if laid.played else SAGE
        canvas.tag(scene.out, x, y + 22, paper, room=_LEFT + _ROOM - x, align="left", icon="cross")
    if not laid.played:
        canvas.text(str(total), _SCORE, y + 23, Style(BOLD, 26), SAGE, align="centre")
        return
    _draw_cards(canvas, scene, seat, y + 40)
    _draw_score(canvas, scene, seat, y)


def _draw_score(canvas: Canvas, scene: ShowdownScene, seat: int, y: int) -> None:
    points, total = scene.showdown.hands[seat].points, scene.showdown.totals[seat]
    limit = scene.rules.limit
    canvas.fill(_SCORE - 66, y + 14, 2, _ROW - 34, FELT)
    ink = GOLD if seat == scene.showdown.closer else CREAM
    canvas.text(
        f"{points:+}" if points else "0", _SCORE, y + 38, Style(SERIF, 46), ink, 116, "centre"
    )
    canvas.text(scene.total, _SCORE, y + 82, Style(SANS, 20, 16), SAGE, 116, "centre")
    ink = CORAL if total >= limit else CREAM
    canvas.text(str(total), _SCORE, y + 110, Style(BOLD, 30), ink, align="centre")
    draw_progress(canvas, total, limit, _SCORE - 50, y + 132, 100)


def _draw_cards(canvas: Canvas, scene: ShowdownScene, seat: int, top: int) -> None:
    showdown, laid = scene.showdown, scene.showdown.hands[seat]
    closed = seat == showdown.closer
    melds = showdown.spread if closed else laid.melds
    given = [card for meld in showdown.spread for card in meld if card in laid.laid_off]
    owners = {card: who for who, hand in enumerate(showdown.hands) for card in hand.laid_off}
    groups = lay_out((*melds, given, laid.loose), cards.SMALL, _LEFT, _ROOM)
    ledge = top + _SHOWN
    for group in groups:
        for card, x in group.places():
            sunk = 12 if closed and card in owners else 0
            canvas.put(cards.face_top(card.name, cards.SMALL, _SHOWN - sunk), x, top + sunk)
    for group, meld, ink in zip(groups, melds, MELDS, strict=False):
        mark_wild(canvas, group, meld, scene.rules, top + 28)
        underline(canvas, group, ledge - 2, ink)
        if closed:
            _name_givers(canvas, scene, group, owners, ledge + 18)
    if given:
        group = groups[len(melds)]
        dotted(canvas, group.left, group.width, ledge + 2, SEATS[seat])
        canvas.icon("up", group.left + 7, ledge + 18, 16, SEATS[seat])
        room = group.width - 6 if laid.loose else _LEFT + _ROOM - group.left - 18
        canvas.text(
            scene.laid_off, group.left + 18, ledge + 18, Style(BOLD, 20, 16), SEATS[seat], room
        )
    if laid.loose:
        cost = pack_of(scene.rules).cost
        dotted(canvas, groups[-1].left, groups[-1].width, ledge + 2, SAGE)
        for card, x in groups[-1].places():
            canvas.text(
                f"+{cost[card]}", x + 3, ledge + 18, _SMALL, CREAM, max(groups[-1].step, 40)
            )


def _name_givers(
    canvas: Canvas, scene: ShowdownScene, group: Group, owners: dict[Card, int], y: int
) -> None:
    """Put its giver's mark on each card laid off on a meld, and their name under it."""
    given = [(owners[card], x) for card, x in group.places() if card in owners]
    for seat, x in given:
        canvas.icon("disc", x + 16, y - 20, 28, NIGHT, on=NIGHT)
        canvas.icon(SEAT_MARKS[seat], x + 16, y - 20, 18, SEATS[seat], on=NIGHT)
    starts = [next(run) for _, run in groupby(given, key=lambda pair: pair[0])]
    ends = [*(x for _, x in starts[1:]), group.left + group.width + 10]
    for (seat, x), end in zip(starts, ends, strict=False):
        if end - x > 44:
            name = name_of(scene.players[seat])
            canvas.text(name, x + 3, y + 2, Style(BOLD, 20), SEATS[seat], end - x - 6)
