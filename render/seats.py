"""Players at the table: their name plates, and the cards in sight."""

from collections.abc import Sequence

from engine.cards import Card
from engine.rules import HAND_SIZE
from engine.view import View
from render import cards, tokens
from render.canvas import Canvas
from render.inks import BRASS, CREAM, FELT_LINE, GOLD, NIGHT, PLATE, SAGE, SEATS, Ink
from render.lettering import BOLD, Style, fit
from render.names import draw_name
from render.scenes import PanelScene, TableScene
from render.shapes import SEAT_MARKS
from render.totals import TOTAL, draw_progress, draw_total, total_ink

SMALL_TABLE = 4
"""With more seats than this, pictures have a tighter layout, and mark each seat."""
PLATE_WIDTH, PLATE_HEIGHT = 216, 60
SEAT_HEIGHT = PLATE_HEIGHT + 4 + tokens.LOW
SLIM_WIDTH, SLIM_HEIGHT = 222, 38
NOTE = Style(BOLD, 22)

Seated = PanelScene | TableScene


def draw_seat_mark(canvas: Canvas, seat: int, x: int, y: int, size: int = 20) -> None:
    canvas.icon(SEAT_MARKS[seat], x, y, size, SEATS[seat])


def draw_seat(canvas: Canvas, scene: Seated, seat: int, x: int, y: int) -> None:
    """A plate, gold on its player's turn, and under it what is known of their hand."""
    view, player = scene.view, scene.players[seat]
    on_turn, total = _on_turn(view, seat), view.scores[seat]
    paper, ink = _inks(view, seat)
    canvas.box(x, y, PLATE_WIDTH, PLATE_HEIGHT, paper, 12)
    left, right = x + 12, x + PLATE_WIDTH - 12
    away = player.away and seat not in view.out
    # With nothing to go beside the total, it shares the name's line.
    upper, lower = (y + 19, y + 43) if away or view.rules.has_limit else (y + 30, y + 30)
    taken = draw_total(canvas, total, view.rules, right, lower, ink)
    start = left + _draw_lead(canvas, view, seat, left, upper)
    end = right if upper < lower else right - taken - 8
    draw_name(canvas, player, scene.players, start, upper, end - start, ink)
    if away:
        canvas.icon("away", left + 8, y + 44, 16, ink)
        canvas.text(scene.words.away, left + 20, y + 44, Style(BOLD, 20), ink, 166 - taken)
    else:
        track, paint = (BRASS, NIGHT) if on_turn else (FELT_LINE, None)
        draw_progress(canvas, total, view.rules, left, y + 40, 102, track, paint)
    _draw_held(canvas, scene, seat, x, y + PLATE_HEIGHT + 4, slim=False)


def draw_slim_seat(canvas: Canvas, scene: Seated, seat: int, x: int, y: int) -> None:
    """The same with a plate of one line, so that seven others fit above a hand."""
    view, player = scene.view, scene.players[seat]
    on_turn, total = _on_turn(view, seat), view.scores[seat]
    paper, ink = _inks(view, seat)
    canvas.box(x, y, SLIM_WIDTH, SLIM_HEIGHT, paper, 10)
    left, right = x + 9, x + SLIM_WIDTH - 9
    line = y + (16 if view.rules.has_limit else SLIM_HEIGHT // 2)
    track, paint = (BRASS, NIGHT) if on_turn else (FELT_LINE, None)
    draw_progress(canvas, total, view.rules, left, y + 31, right - left, track, paint, 4)
    shade = total_ink(total, view.rules) if ink == CREAM else ink
    right -= 7 + canvas.text(str(total), right, line, TOTAL, shade, align="right")
    if player.away and seat not in view.out:
        canvas.icon("away", right - 7, line, 18, ink)
        right -= 20
    left += _draw_lead(canvas, view, seat, left, line)
    draw_name(canvas, player, scene.players, left, line, right - left, ink)
    x += (SLIM_WIDTH - PLATE_WIDTH) // 2
    _draw_held(canvas, scene, seat, x, y + SLIM_HEIGHT + 2, slim=True)


def _on_turn(view: View, seat: int) -> bool:
    return view.turn == seat and len(view.rounds) < view.round_number


def _inks(view: View, seat: int) -> tuple[Ink, Ink]:
    """A plate's paper, and the ink of its words."""
    if _on_turn(view, seat):
        return GOLD, NIGHT
    return PLATE, SAGE if seat in view.out else CREAM


def _draw_lead(canvas: Canvas, view: View, seat: int, x: int, y: int) -> int:
    """What comes before a name: the turn's arrow, or else the seat's mark. Gives its width."""
    if _on_turn(view, seat):
        canvas.icon("turn", x + 6, y, 18, NIGHT)
        return 20
    if len(view.scores) > SMALL_TABLE:
        draw_seat_mark(canvas, seat, x + 8, y, 18)
        return 23
    return 0


def _draw_held(canvas: Canvas, scene: Seated, seat: int, x: int, y: int, slim: bool) -> None:
    view, middle = scene.view, x + PLATE_WIDTH // 2
    if seat in view.out:
        canvas.tag(scene.words.out, middle, y + 18, SAGE, room=PLATE_WIDTH, icon="cross")
    elif known := view.known(seat):
        _draw_known(canvas, known, scene.words.took, x, y, tokens.SLIM if slim else tokens.LOW)
    elif slim and scene.players[seat].away:
        canvas.tag(scene.words.away, middle, y + 18, PLATE, CREAM, room=PLATE_WIDTH, icon="away")
    elif view.pile or view.stock_size:
        drawing = _on_turn(view, seat) and bool(view.turns) and view.turns[-1].threw is None
        backs = cards.backs(HAND_SIZE + drawing, cards.TINY if slim else cards.HELD)
        canvas.put(backs, x + (PLATE_WIDTH - backs.width) // 2, y)


def _draw_known(
    canvas: Canvas, known: Sequence[Card], took: str, x: int, y: int, height: int
) -> None:
    word = fit(took, NOTE, PLATE_WIDTH - 8 - 30 * len(known)).width + 8 if len(known) < 5 else 0
    width = next((w for w in (40, 34, 30) if word + w * len(known) <= PLATE_WIDTH), 27)
    x += (PLATE_WIDTH - word - width * len(known)) // 2
    if word:
        canvas.text(took, x, y + height // 2, NOTE, CREAM, PLATE_WIDTH - 8 - 30 * len(known))
    for place, card in enumerate(known):
        canvas.put(tokens.token(card, width, height), x + word + place * width, y)
