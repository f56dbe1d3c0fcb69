"""The champion of a tournament or a season: the deck's king, knight and page on three steps."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageFilter

from render import tokens
from render.canvas import WIDTH, Canvas
from render.deck import figure_art
from render.felt import TITLE, felt
from render.festive import draw_headline, draw_rays, draw_sparkles, hang_bunting
from render.inks import (
    BRONZE,
    CREAM,
    GOLD,
    NIGHT,
    PLATE,
    SAGE,
    SILVER,
    WINE,
    WINE_DARK,
    WOOD,
    Ink,
)
from render.lettering import BOLD, SANS, SERIF, Style, fit, name_of, wrap
from render.names import as_player, distinct_name
from render.scenes import Player, PodiumScene
from render.sprites import painted


class _Step(NamedTuple):
    x: int
    """Its middle."""
    top: int
    metal: Ink
    figure: str
    figure_height: int


HEIGHT = 840
_RAIL = 96
_FLOOR = HEIGHT - _RAIL
_STEP_WIDTH, _SLAB = 228, 16
_STEPS = (
    _Step(360, 536, GOLD, "12o", 320),
    _Step(134, 568, SILVER, "11e", 250),
    _Step(586, 588, BRONZE, "10b", 250),
)
_TROPHIES = "1o", "1c"
"""They stand where the second and the third step would."""
FIGURES = (*(step.figure for step in _STEPS), *_TROPHIES)
"""The cards whose drawings are shipped without their paper."""
_COINS = (58, 246, 44), (212, 274, 32)
_SPARKLES = (132, 234, 22), (262, 236, 14), (32, 310, 16), (168, 296, 14)
"""Both are x, y and size in the left half; the right mirrors them."""
_CHAMPION, _RUNNER_UP, _DETAIL = Style(SERIF, 76, 24), Style(BOLD, 28, 20), Style(SANS, 24, 20)
_ROOM = _STEP_WIDTH - 24


def compose(scene: PodiumScene) -> Canvas:
    places = scene.places[: len(_STEPS)]
    players = [as_player(place.name) for place in places]
    numbers = tuple(place.place or n for n, place in enumerate(places, 1))
    canvas = _backdrop(numbers).copy()
    width = canvas.text(scene.crown, WIDTH // 2, 96, Style(SERIF, 32, 22), CREAM, 520, "centre")
    for side in -1, 1:
        canvas.icon("crown", (WIDTH + side * (width + 62)) // 2, 93, 34, GOLD, on=WINE)
    champions = players[: max(numbers.count(1), 1)]
    room = 660 // max(len(champions), 1)
    names = " · ".join(distinct_name(each, players, _CHAMPION, room) for each in champions)
    draw_headline(canvas, fit(names, _CHAMPION, 660), 162)
    for n, (place, player, step) in enumerate(zip(places, players, _steps(numbers), strict=True)):
        if n or len(champions) > 1:
            _draw_runner_up(canvas, player, players, place.detail, step)
        else:
            _draw_champion_detail(canvas, place.detail, step)
    canvas.text(scene.title, WIDTH // 2, _FLOOR + 32, TITLE, GOLD, 670, "centre")
    canvas.text(scene.subtitle, WIDTH // 2, _FLOOR + 68, _DETAIL, CREAM, 670, "centre")
    return canvas


def _steps(places: tuple[int, ...]) -> list[_Step]:
    """Those who share a place get the same step, metal and figure."""
    steps = [_STEPS[min(place, len(_STEPS)) - 1] for place in places]
    if places.count(1) > 1:  # there is room for one tall king only
        steps = [s._replace(figure_height=280) if s is _STEPS[0] else s for s in steps]
    return [step._replace(x=spot.x) for step, spot in zip(steps, _STEPS, strict=False)]


@cache
def _backdrop(places: tuple[int, ...]) -> Canvas:
    canvas = felt(HEIGHT, _RAIL, WINE, WINE_DARK)
    # Grain would show through the title, and compress badly.
    canvas.fill(3, _FLOOR + 3, WIDTH - 6, _RAIL - 6, WOOD)
    draw_rays(canvas, 13, 350, _FLOOR)
    hang_bunting(canvas)
    draw_sparkles(canvas, _SPARKLES)
    for x, y, size in _COINS:
        for side in x, WIDTH - x:
            canvas.put(tokens.suit_sign("o", size, WINE), side - size // 2, y - size // 2)
    for step, trophy in list(zip(_STEPS[1:], _TROPHIES, strict=True))[max(len(places) - 1, 0) :]:
        _stand(canvas, trophy, 260, step.x, _FLOOR - 4)
    for place, step in reversed(list(zip(places, _steps(places), strict=True))):
        _stand(canvas, step.figure, step.figure_height, step.x, step.top + 4)
        _draw_step(canvas, step, place, alone=place == places.count(1) == 1)
    return canvas


def _stand(canvas: Canvas, card: str, height: int, x: int, bottom: int) -> None:
    """A card's figure, with a light edge that parts its dark outline from the wine."""
    art, edge = figure_art(card), 2
    art = art.resize((art.width * height // art.height, height), Image.Resampling.HAMMING)
    outline = Image.new("L", (art.width + 2 * edge, height + 2 * edge))
    outline.paste(art.getchannel("A"), (edge, edge))
    edged = Image.new("RGBA", outline.size, CREAM)
    edged.putalpha(outline.filter(ImageFilter.MaxFilter(2 * edge + 1)))
    edged.alpha_composite(art, (edge, edge))
    canvas.put(painted(edged, WINE), x - edged.width // 2, bottom - edged.height)


def _draw_step(canvas: Canvas, step: _Step, place: int, *, alone: bool) -> None:
    left, height = step.x - _STEP_WIDTH // 2, _FLOOR - step.top
    canvas.fill(left, step.top, _STEP_WIDTH, height, NIGHT)
    canvas.fill(left + 2, step.top + _SLAB + 4, _STEP_WIDTH - 4, height - _SLAB - 4, PLATE)
    canvas.box(left - 3, step.top - 2, _STEP_WIDTH + 6, _SLAB + 4, NIGHT, 6, on=WINE)
    canvas.box(left - 1, step.top, _STEP_WIDTH + 2, _SLAB, step.metal, 4, on=NIGHT)
    size, y = (92, step.top + 76) if alone else (48, step.top + 24)
    canvas.icon("medal", step.x, y, size + 6, NIGHT, on=PLATE)
    canvas.icon("medal", step.x, y, size, step.metal, on=NIGHT)
    canvas.text(str(place), step.x, y, Style(SERIF, size * 2 // 3), NIGHT, align="centre")


def _draw_champion_detail(canvas: Canvas, detail: str, step: _Step) -> None:
    lines = _two_lines(detail, Style(BOLD, 24))
    style = Style(BOLD, 28 if len(lines) == 1 else 24, 20)
    for number, line in enumerate(lines):
        y = _FLOOR - 42 - 12 * (len(lines) - 1) + 28 * number
        canvas.text(line, step.x, y, style, GOLD, _ROOM, "centre")


def _draw_runner_up(
    canvas: Canvas, player: Player, among: list[Player], detail: str, step: _Step
) -> None:
    """A long name and a long detail take two lines each, in smaller letters."""
    small_name, small_detail = Style(BOLD, 22, 20), Style(SANS, 20)
    names, details = _two_lines(name_of(player), small_name), _two_lines(detail, small_detail)
    name_style = _RUNNER_UP if len(names) == 1 else small_name
    if len(names) == 1 or any(fit(line, name_style, _ROOM).text != line for line in names):
        names = [distinct_name(player, among, name_style, _ROOM)]
    detail_style = _DETAIL if len(details) == 1 else small_detail
    lines = [
        *((line, name_style, CREAM) for line in names),
        *((line, detail_style, SAGE) for line in details),
    ]
    top = step.top + 50
    pitch = min((_FLOOR - 4 - top) // len(lines), 36 if len(lines) == 2 else 28)
    y = (top + _FLOOR - 6 - pitch * (len(lines) - 1)) // 2
    for number, (line, style, ink) in enumerate(lines):
        canvas.text(line, step.x, y + number * pitch, style, ink, _ROOM, "centre")


def _two_lines(text: str, style: Style) -> list[str]:
    """One line if it fits a step, or else two, parted at the space nearest to the middle."""
    words = text.split()
    if len(wrap(text, style, _ROOM)) < 2:
        return [text]
    splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))
