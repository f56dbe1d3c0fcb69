"""A player's total, and how far it is on the way to the limit, where there is one."""

from engine.rules import Rules
from render.canvas import Canvas
from render.inks import CORAL, CREAM, FELT_LINE, Ink
from render.lettering import BOLD, SANS, Style

TOTAL = Style(BOLD, 24)
_DANGER = 0.8


def total_ink(total: int, rules: Rules) -> Ink:
    return CORAL if rules.reaches_limit(total) else CREAM


def draw_total(canvas: Canvas, total: int, rules: Rules, right: int, y: int, ink: Ink) -> int:
    """A total over its limit, ending at `right`. Gives its width."""
    taken = 0
    if rules.has_limit:
        limit = f"/{rules.limit}"
        taken = 1 + canvas.text(limit, right, y + 2, Style(SANS, 18), ink, align="right")
    return taken + canvas.text(str(total), right - taken, y, TOTAL, ink, align="right")


def draw_progress(
    canvas: Canvas,
    total: int,
    rules: Rules,
    x: int,
    y: int,
    width: int,
    track: Ink = FELT_LINE,
    ink: Ink | None = None,
    height: int = 8,
) -> None:
    if not rules.has_limit:
        return
    limit = rules.limit
    canvas.box(x, y, width, height, track, 4)
    if total > 0:
        ink = ink or (CORAL if total >= _DANGER * limit else CREAM)
        canvas.box(x, y, max(8, width * min(total, limit) // limit), height, ink, 4, on=track)
