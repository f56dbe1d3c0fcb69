"""The stock and the pile, in the middle of the table."""

from engine.view import View
from render import cards
from render.canvas import WIDTH, Canvas
from render.deck import BACK, card_height
from render.inks import CREAM, FELT_LIGHT, FELT_LINE, GOLD, NIGHT, PLATE, SHADE, SILVER, WINE
from render.lettering import SERIF, Style
from render.scenes import TableWords

HEIGHT = card_height(cards.SMALL)
_STOCK, _PILE = WIDTH // 2 - 12 - cards.SMALL, WIDTH // 2 + 8
_LABEL = Style(SERIF, 24)
_COUNT = Style(SERIF, 30)


def draw_piles(canvas: Canvas, view: View, top: int) -> None:
    width, stock, pile = cards.SMALL, _STOCK, _PILE
    _draw_depth(canvas, view.stock_size, stock, top)
    if view.stock_size:
        canvas.put(cards.face(BACK, width), stock, top)
    middle = stock + width // 2
    canvas.icon("disc", middle, top + HEIGHT // 2, 56, GOLD, on=WINE if view.stock_size else SHADE)
    canvas.icon("disc", middle, top + HEIGHT // 2, 50, PLATE, on=GOLD)
    canvas.text(str(view.stock_size), middle, top + HEIGHT // 2, _COUNT, CREAM, align="centre")
    _draw_depth(canvas, len(view.pile), pile, top)
    if view.pile:
        canvas.put(cards.face(view.pile[-1].name, width), pile, top)


def label_beside(canvas: Canvas, words: TableWords, top: int) -> None:
    y = top + HEIGHT - 16
    canvas.text(words.stock, _STOCK - 12, y, _LABEL, CREAM, 190, "right")
    canvas.text(words.pile, _PILE + cards.SMALL + 18, y, _LABEL, CREAM, 190)


def label_at_foot(canvas: Canvas, words: TableWords, top: int) -> None:
    """For where seats take the room on either side."""
    for word, x in (words.stock, _STOCK), (words.pile, _PILE + 2):
        canvas.tag(
            word, x + cards.SMALL // 2, top + HEIGHT - 8, PLATE, CREAM, room=112, on=FELT_LIGHT
        )


def _draw_depth(canvas: Canvas, count: int, x: int, y: int) -> None:
    """The edges of the cards under the top one, or the empty place where they would lie."""
    width = cards.SMALL
    if not count:
        canvas.box(x, y, width, HEIGHT, FELT_LINE, 8, on=FELT_LIGHT)
        canvas.box(x + 2, y + 2, width - 4, HEIGHT - 4, SHADE, 6, on=FELT_LINE)
    for layer in range(min((count + 4) // 6, 2), 0, -1):
        canvas.box(x + 3 * layer, y + 2 * layer, width, HEIGHT, NIGHT, 7, on=FELT_LIGHT)
        canvas.box(x + 3 * layer + 1, y + 2 * layer + 1, width - 2, HEIGHT - 2, SILVER, 6, on=NIGHT)
