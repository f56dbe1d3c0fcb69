"""Players' names, cut to their room so that no two in one picture look alike."""

from collections.abc import Sequence
from functools import lru_cache

from render.canvas import Canvas
from render.inks import CREAM, SAGE, Ink
from render.lettering import BOLD, Style, fit, name_of
from render.scenes import Player

NAME = Style(BOLD, 24, 20)
_AROUND = 3
"""Letters kept on either side of the one in which two names first differ."""


def as_player(name: Player | str) -> Player:
    return Player(name, "?") if isinstance(name, str) else name


def draw_name(
    canvas: Canvas,
    player: Player,
    among: Sequence[Player],
    x: int,
    y: int,
    room: int,
    ink: Ink = CREAM,
) -> int:
    """A name, after the sign of a computer if it is one's. Gives the width of both."""
    lead = 27 if player.computer else 0
    if player.computer:
        canvas.icon("computer", x + 10, y - 1, 22, SAGE if ink == CREAM else ink)
    name = distinct_name(player, among, NAME, room - lead)
    return lead + canvas.text(name, x + lead, y, NAME, ink, room - lead)


def distinct_name(player: Player, among: Sequence[Player], style: Style, room: int) -> str:
    """The name, less its middle if cutting its end would lose what tells it from another."""
    name = name_of(player)
    shown = fit(name, style, room).text
    if shown == name:
        return name
    others = [other for other in map(name_of, among) if other != name]
    shared = max((_shared_start(name, other) for other in others), default=0)
    return name if shared < len(shown) - 1 else _without_middle(name, shared, style, room)


def _shared_start(one: str, other: str) -> int:
    same = [a == b for a, b in zip(one, other, strict=False)]
    return [*same, False].index(False)


@lru_cache(maxsize=8192)
def _without_middle(name: str, shared: int, style: Style, room: int) -> str:
    for around in range(_AROUND, -1, -1):
        start, end = max(min(shared, len(name) - 1) - around, 0), shared + 1 + around
        ending = name[start:] if end + 1 >= len(name) else name[start:end] + "…"
        for kept in range(start - 1, around - 1, -1):
            short = f"{name[:kept].rstrip()}…{ending.strip()}"
            if fit(short, style, room).text == short:
                return short
    return name
