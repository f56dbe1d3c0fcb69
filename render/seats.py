"""Players at the table: name plates, totals on the way to the limit, and the cards in sight."""

from collections.abc import Sequence

from engine.cards import Card
from engine.rules import HAND_SIZE
from engine.view import View
from render import cards
from render.canvas import Canvas
from render.inks import CORAL, CREAM, FELT_LINE, GOLD, NIGHT, PLATE, SAGE, SEATS, Ink
from render.lettering import BOLD, SANS, SERIF, Style, name_of
from render.scenes import Player, TableWords
from render.shapes import SEAT_MARKS

PLATE_WIDTH, PLATE_HEIGHT = 216, 56
SEAT_HEIGHT = PLATE_HEIGHT + 4 + cards.TOKEN_HEIGHT
NAME = Style(BOLD, 24, 20)
TOTAL = Style(SERIF, 28)
NOTE = Style(SANS, 22)
_BACK = 35
_DANGER = 0.8


def draw_name(canvas: Canvas, player: Player, x: int, y: int, room: int, ink: Ink = CREAM) -> int:
    """A name, after the sign of a computer if it is one's. Gives the width of both."""
    lead = 27 if player.computer else 0
    if player.computer:
        canvas.icon("computer", x + 10, y - 1, 22, SAGE if ink == CREAM else ink)
    return lead + canvas.text(name_of(player), x + lead, y, NAME, ink, room - lead)


def draw_seat_mark(canvas: Canvas, seat: int, x: int, y: int, size: int = 20) -> None:
    canvas.icon(SEAT_MARKS[seat], x, y, size, SEATS[seat])


def draw_progress(
    canvas: Canvas, total: int, limit: int, x: int, y: int, width: int, track: Ink = FELT_LINE
) -> None:
    canvas.box(x, y, width, 8, track, 4)
    if total > 0:
        filled = max(8, width * min(total, limit) // limit)
        canvas.box(x, y, filled, 8, CORAL if total >= _DANGER * limit else CREAM, 4, on=track)


def draw_seat(
    canvas: Canvas, view: View, seat: int, player: Player, words: TableWords, x: int, y: int
) -> None:
    """A plate, gold on its player's turn, and under it what is known of their hand."""
    on_turn, out = view.turn == seat, seat in view.out
    total, limit = view.scores[seat], view.rules.limit
    paper, ink = (GOLD, NIGHT) if on_turn else (PLATE, SAGE if out else CREAM)
    canvas.box(x, y, PLATE_WIDTH, PLATE_HEIGHT, paper, 12)
    left, right = x + 12, x + PLATE_WIDTH - 12
    if on_turn:
        canvas.icon("turn", left + 6, y + 19, 18, ink)
    lead = 20 * on_turn
    draw_name(canvas, player, left + lead, y + 19, right - left - lead, ink)
    taken = canvas.text(f"/{limit}", right, y + 43, Style(SANS, 18), ink, align="right")
    taken += canvas.text(str(total), right - taken - 1, y + 41, Style(BOLD, 24), ink, align="right")
    if player.away and not out:
        canvas.icon("away", left + 8, y + 42, 16, ink)
        canvas.text(words.away, left + 20, y + 42, Style(BOLD, 18, 16), ink, 168 - taken)
    else:
        _draw_bar(canvas, total, limit, left, y + 38, on_turn)

    under = y + PLATE_HEIGHT + 4
    if out:
        canvas.tag(
            words.out, x + PLATE_WIDTH // 2, under + 18, SAGE, room=PLATE_WIDTH, icon="cross"
        )
    elif view.pile or view.stock_size:
        drawing = on_turn and bool(view.turns) and view.turns[-1].threw is None
        _draw_held(canvas, view.known(seat), HAND_SIZE + drawing, words.took, x, under)


def _draw_bar(canvas: Canvas, total: int, limit: int, x: int, y: int, on_turn: bool) -> None:
    draw_progress(canvas, total, limit, x, y, 102, NIGHT if on_turn else FELT_LINE)


def _draw_held(canvas: Canvas, known: Sequence[Card], held: int, took: str, x: int, y: int) -> None:
    if not known:
        left = x + (PLATE_WIDTH - _BACK - 20 * (held - 1)) // 2
        for place in range(held):
            canvas.put(cards.back(_BACK), left + 20 * place, y)
        return
    room = PLATE_WIDTH
    if len(known) <= 4:
        room -= 8 + canvas.text(took, x + 4, y + 27, NOTE, CREAM, room - 12 - 30 * len(known)) + 4
    draw_tokens(canvas, known, x + PLATE_WIDTH - room, y, room)


def draw_tokens(canvas: Canvas, row: Sequence[Card], x: int, y: int, room: int) -> None:
    width = next((width for width in (40, 34, 30) if width * len(row) <= room), 27)
    for place, card in enumerate(row):
        canvas.put(cards.token(card, width), x + place * width, y)
