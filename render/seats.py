"""Players at the table: name plates, totals on the way to the limit, and the cards in sight."""

from collections.abc import Sequence

from engine.cards import Card
from engine.rules import HAND_SIZE
from engine.view import View
from render import cards, tokens
from render.canvas import Canvas
from render.inks import BRASS, CORAL, CREAM, FELT_LINE, GOLD, NIGHT, PLATE, SAGE, SEATS, Ink
from render.lettering import BOLD, SANS, Style, fit, name_of
from render.scenes import Player, TableWords
from render.shapes import SEAT_MARKS

PLATE_WIDTH, PLATE_HEIGHT = 216, 60
SEAT_HEIGHT = PLATE_HEIGHT + 4 + tokens.LOW
NAME = Style(BOLD, 24, 20)
NOTE = Style(BOLD, 22)
_DANGER = 0.8


def draw_name(canvas: Canvas, player: Player, x: int, y: int, room: int, ink: Ink = CREAM) -> int:
    """A name, after the sign of a computer if it is one's. Gives the width of both."""
    lead = 27 if player.computer else 0
    if player.computer:
        canvas.icon("computer", x + 10, y - 1, 22, SAGE if ink == CREAM else ink)
    return lead + canvas.text(name_of(player), x + lead, y, NAME, ink, room - lead)


def draw_seat_mark(canvas: Canvas, seat: int, x: int, y: int, size: int = 20) -> None:
    canvas.icon(SEAT_MARKS[seat], x, y, size, SEATS[seat])


def draw_total(canvas: Canvas, total: int, limit: int, right: int, y: int, ink: Ink) -> int:
    """A total over its limit, ending at `right`. Gives its width."""
    taken = 1 + canvas.text(f"/{limit}", right, y + 2, Style(SANS, 18), ink, align="right")
    return taken + canvas.text(str(total), right - taken, y, Style(BOLD, 24), ink, align="right")


def draw_progress(
    canvas: Canvas,
    total: int,
    limit: int,
    x: int,
    y: int,
    width: int,
    track: Ink = FELT_LINE,
    ink: Ink | None = None,
) -> None:
    canvas.box(x, y, width, 8, track, 4)
    if total > 0:
        ink = ink or (CORAL if total >= _DANGER * limit else CREAM)
        canvas.box(x, y, max(8, width * min(total, limit) // limit), 8, ink, 4, on=track)


def draw_seat(
    canvas: Canvas, view: View, seat: int, player: Player, words: TableWords, x: int, y: int
) -> None:
    """A plate, gold on its player's turn, and under it what is known of their hand."""
    over = len(view.rounds) >= view.round_number
    on_turn, out = view.turn == seat and not over, seat in view.out
    total, limit = view.scores[seat], view.rules.limit
    paper, ink = (GOLD, NIGHT) if on_turn else (PLATE, SAGE if out else CREAM)
    canvas.box(x, y, PLATE_WIDTH, PLATE_HEIGHT, paper, 12)
    left, right = x + 12, x + PLATE_WIDTH - 12
    if on_turn:
        canvas.icon("turn", left + 6, y + 19, 18, ink)
    lead = 20 * on_turn
    draw_name(canvas, player, left + lead, y + 19, right - left - lead, ink)
    taken = draw_total(canvas, total, limit, right, y + 43, ink)
    if player.away and not out:
        canvas.icon("away", left + 8, y + 44, 16, ink)
        canvas.text(words.away, left + 20, y + 44, Style(BOLD, 20), ink, 166 - taken)
    else:
        paint = NIGHT if on_turn else None
        draw_progress(
            canvas, total, limit, left, y + 40, 102, BRASS if on_turn else FELT_LINE, paint
        )

    under = y + PLATE_HEIGHT + 4
    if out:
        canvas.tag(
            words.out, x + PLATE_WIDTH // 2, under + 18, SAGE, room=PLATE_WIDTH, icon="cross"
        )
    elif view.pile or view.stock_size:
        drawing = on_turn and bool(view.turns) and view.turns[-1].threw is None
        _draw_held(canvas, view.known(seat), HAND_SIZE + drawing, words.took, x, under)


def _draw_held(canvas: Canvas, known: Sequence[Card], held: int, took: str, x: int, y: int) -> None:
    if not known:
        backs = cards.backs(held)
        canvas.put(backs, x + (PLATE_WIDTH - backs.width) // 2, y)
        return
    word = fit(took, NOTE, PLATE_WIDTH - 8 - 30 * len(known)).width + 8 if len(known) < 5 else 0
    width = next((w for w in (40, 34, 30) if word + w * len(known) <= PLATE_WIDTH), 27)
    x += (PLATE_WIDTH - word - width * len(known)) // 2
    if word:
        canvas.text(took, x, y + 27, NOTE, CREAM, PLATE_WIDTH - 8 - 30 * len(known))
    for place, card in enumerate(known):
        canvas.put(tokens.token(card, width, tokens.LOW), x + word + place * width, y)
