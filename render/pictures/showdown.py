"""The end of a round: the closer's cards on the felt, and a line of the score for each other."""

from typing import NamedTuple

from engine.cards import Card
from engine.round import seats_after
from engine.scoring import Showdown
from render import cards, laid, tokens
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, SHORTEST, draw_strip, felt, heading
from render.hand import Group, lay_out, mark_wild, underline
from render.inks import CORAL, CREAM, GOLD, MELDS, SAGE, SEATS
from render.lettering import BOLD, SANS, SERIF, Style, fit
from render.names import draw_name
from render.scenes import ShowdownScene
from render.seats import NOTE, SMALL_TABLE, draw_seat_mark
from render.totals import draw_progress, total_ink

_TOP, _CLOSER_ROW, _SLIM_CLOSER_ROW, _OUT_ROW = 68, 264, 202, 54
_LEFT, _RIGHT = MARGIN + 8, WIDTH - MARGIN - 8
_TOKENS, _GAP = 258, 18
"""Where the cards start in a line of the score, and what parts their groups."""
_TIGHTEST = 32
"""Faces that overlap more than this lose their numbers."""
_NARROWEST = 30
"""Tokens that would be narrower than this beside a name go under it."""
_NAME_LINE = 52
_WORD = Style(SANS, 22, 16)


class _Line(NamedTuple):
    """The measures of a line of the score. Those of its parts are from its top."""

    height: int
    token_width: int
    token_height: int
    cards: int
    name: int
    score: int
    notes: int
    """From the foot of the cards to the middle of what is written under them."""
    underline: int


_ROOMY = _Line(128, 52, tokens.TALL, cards=10, name=30, score=78, notes=23, underline=9)
_SLIM = _Line(100, 46, tokens.LOW, cards=6, name=22, score=64, notes=21, underline=5)


def compose(scene: ShowdownScene) -> Canvas:
    closer, hands = scene.showdown.closer, scene.showdown.hands
    seats = seats_after((closer or 0) - 1, len(hands))
    seats.sort(key=lambda seat: not hands[seat].played)
    line = _ROOMY if sum(hand.played for hand in hands) <= SMALL_TABLE else _SLIM
    heights = [_height(scene.showdown, seat, line) for seat in seats]
    needed = _TOP + sum(heights) + 12
    canvas = felt(max(needed, SHORTEST))
    y = _TOP + (canvas.height - needed) // 2
    heading(canvas, scene.title, y // 2 + 7)
    for seat, height in zip(seats, heights, strict=True):
        draw_strip(canvas, y, height - 6, gilt=seat == closer)
        if seat == closer:
            _draw_closer(canvas, scene, seat, y, line is _ROOMY)
        elif hands[seat].played:
            _draw_other(canvas, scene, seat, y, line)
        else:
            _draw_absent(canvas, scene, seat, y)
        y += height
    return canvas


def _height(showdown: Showdown, seat: int, line: _Line) -> int:
    if seat == showdown.closer:
        return _CLOSER_ROW if line is _ROOMY or _as_faces(showdown, seat) else _SLIM_CLOSER_ROW
    if not showdown.hands[seat].played:
        return _OUT_ROW
    return line.height + _NAME_LINE * _is_long(showdown, seat, line)


def _as_faces(showdown: Showdown, closer: int) -> list[Group]:
    """The closer's cards laid out as faces; nothing, if they are too many for that."""
    groups = lay_out(
        (*showdown.spread, showdown.hands[closer].loose), cards.SMALL, _LEFT, _RIGHT - _LEFT
    )
    return groups if groups[0].step >= _TIGHTEST else []


def _is_long(showdown: Showdown, seat: int, line: _Line) -> bool:
    """Whether lay-offs have made a seat's melds too long to lie beside its name."""
    return _meld_token_width(showdown, seat, line, _TOKENS) < _NARROWEST


def _meld_token_width(showdown: Showdown, seat: int, line: _Line, left: int) -> int:
    """The other cards keep their width, since they have words under them."""
    melds, hand = showdown.melds_of(seat), showdown.hands[seat]
    gaps = len(melds) + bool(hand.loose) + bool(hand.laid_off) - 1
    room = _RIGHT - left - _GAP * gaps - line.token_width * len(hand.loose + hand.laid_off)
    melded = sum(len(meld.cards) for meld in melds)
    return min(room // melded, line.token_width) if melded else line.token_width


def _draw_who(canvas: Canvas, scene: ShowdownScene, seat: int, y: int, room: int) -> int:
    """Gives the x at which the name ends."""
    draw_seat_mark(canvas, seat, _LEFT + 10, y)
    return _LEFT + 28 + draw_name(canvas, scene.players[seat], scene.players, _LEFT + 28, y, room)


def _draw_score(
    canvas: Canvas, scene: ShowdownScene, seat: int, x: int, y: int, say_out: bool = False
) -> None:
    """The round's points, and beside them the new total."""
    points, total = scene.showdown.hands[seat].points, scene.showdown.totals[seat]
    ink = GOLD if seat == scene.showdown.closer else CREAM
    canvas.text(f"{points:+}" if points else "0", x + 86, y, Style(SERIF, 44), ink, 86, "right")
    left, right, ink = x + 100, x + 218, total_ink(total, scene.rules)
    draw_progress(canvas, total, scene.rules, left, y + 9, right - left)
    y += 0 if scene.rules.has_limit else 11
    taken = canvas.text(str(total), right, y - 9, Style(BOLD, 28), ink, align="right")
    room = right - left - taken - 5
    if say_out:
        canvas.text(scene.out, left, y - 7, Style(BOLD, 22, 16), CORAL, room)
    elif scene.rules.has_limit:
        canvas.text(scene.total, left, y - 7, _WORD, SAGE, room)
    else:
        canvas.text(scene.total, right - taken - 8, y - 7, _WORD, SAGE, room - 3, "right")


def _is_knocked_out(scene: ShowdownScene, seat: int) -> bool:
    return scene.rules.conga and scene.rules.reaches_limit(scene.showdown.totals[seat])


def _draw_absent(canvas: Canvas, scene: ShowdownScene, seat: int, y: int) -> None:
    x = _draw_who(canvas, scene, seat, y + 24, 340)
    canvas.tag(scene.out, x + 12, y + 24, SAGE, room=200, align="left", icon="cross")
    total = str(scene.showdown.totals[seat])
    canvas.text(total, _RIGHT, y + 24, Style(BOLD, 28), SAGE, align="right")


def _draw_closer(canvas: Canvas, scene: ShowdownScene, seat: int, y: int, roomy: bool) -> None:
    """The closer's melds as they ended up, with the others' cards laid on them."""
    melds, loose = scene.showdown.melds_of(seat), scene.showdown.hands[seat].loose
    x = _draw_who(canvas, scene, seat, y + 32, 230) + 12
    canvas.tag(scene.cut, x, y + 32, GOLD, room=_RIGHT - 224 - x, align="left", icon="tick")
    _draw_score(
        canvas, scene, seat, _RIGHT - 218, y + 33, not roomy and _is_knocked_out(scene, seat)
    )
    top, bottom = y + 64, y + 64 + laid.FACE_HEIGHT
    if groups := _as_faces(scene.showdown, seat):
        for group, meld in zip(groups, melds, strict=False):
            laid.draw_faces(canvas, group, meld.seats, top)
            laid.name_givers(canvas, group, meld, scene.players, bottom)
            mark_wild(canvas, group, meld.cards, scene.rules, top + 56, tokens.LOW)
        if loose:
            laid.draw_faces(canvas, groups[-1], [None] * len(loose), top)
    else:
        rows = *scene.showdown.spread, loose
        width, top = (_RIGHT - _LEFT - 28) // sum(map(len, rows)), top + 36 * roomy
        groups = laid.side_by_side([(row, width) for row in rows], _LEFT, 14)
        bottom = top + tokens.TALL
        for group in groups:
            laid.draw_tokens(canvas, group, top, tokens.TALL)
        for group, meld in zip(groups, melds, strict=False):
            laid.draw_wild(canvas, group, scene.rules, top, tokens.TALL, room_above=roomy)
            laid.mark_givers(canvas, group, meld, bottom + 36, 22)
    for group, ink in zip(groups[: len(melds)], MELDS, strict=False):
        underline(canvas, group, bottom + 7, ink)
    if loose:
        laid.draw_costs(canvas, groups[-1], scene.rules, bottom + 6)


def _draw_other(canvas: Canvas, scene: ShowdownScene, seat: int, y: int, line: _Line) -> None:
    out, room = _is_knocked_out(scene, seat), _TOKENS - _LEFT - 40
    if _is_long(scene.showdown, seat, line):
        _draw_who(canvas, scene, seat, y + 28, 400)
        _draw_score(canvas, scene, seat, _RIGHT - 218, y + 29, out)
        _draw_cards(canvas, scene, seat, _LEFT, y + _NAME_LINE + line.cards, line)
        return
    if out and line is _ROOMY:
        _draw_who(canvas, scene, seat, y + 22, room)
        _draw_score(canvas, scene, seat, _LEFT - 4, y + 62)
        canvas.icon("cross", _LEFT + 10, y + 101, 16, CORAL)
        canvas.text(scene.out, _LEFT + 28, y + 101, NOTE, CORAL, 190)
    else:
        _draw_who(canvas, scene, seat, y + line.name, room)
        _draw_score(canvas, scene, seat, _LEFT - 4, y + line.score, out)
    _draw_cards(canvas, scene, seat, _TOKENS, y + line.cards, line)


def _draw_cards(
    canvas: Canvas, scene: ShowdownScene, seat: int, x: int, y: int, line: _Line
) -> None:
    """A seat's melds with what was laid off on them, its loose cards, and its own lay-offs."""
    showdown = scene.showdown
    melds, loose = showdown.melds_of(seat), showdown.hands[seat].loose
    given, width = _laid_off_by(showdown, seat), _meld_token_width(showdown, seat, line, x)
    # Laid off last, where the word under them has the most room.
    rest = (loose, line.token_width), (given, line.token_width)
    groups = laid.side_by_side([*((meld.cards, width) for meld in melds), *rest], x, _GAP)
    bottom = y + line.token_height
    for group in groups:
        laid.draw_tokens(canvas, group, y, line.token_height)
    for group, meld, ink in zip(groups, melds, MELDS, strict=False):
        laid.draw_wild(canvas, group, scene.rules, y, line.token_height, room_above=False)
        underline(canvas, group, bottom + 4, ink, line.underline)
        laid.mark_givers(canvas, group, meld, bottom + line.underline + 16, 20)
    if loose:
        laid.draw_costs(canvas, groups[len(melds)], scene.rules, bottom, line.notes)
    if given:
        beside = bool(loose) or any(meld.owner == seat for meld in showdown.grown)
        _mark_given(canvas, scene.laid_off, groups[-1], bottom, line.notes, seat, beside)


def _laid_off_by(showdown: Showdown, seat: int) -> list[Card]:
    """In the order in which they lie on the melds."""
    return [
        card
        for meld in showdown.grown
        for card, giver in zip(meld.cards, meld.seats, strict=True)
        if giver == seat
    ]


def _mark_given(
    canvas: Canvas, word: str, given: Group, bottom: int, drop: int, seat: int, beside_notes: bool
) -> None:
    """The mark that they bear on the melds. Its word must not run into a cost or another mark."""
    ink = SEATS[seat]
    canvas.dashes(given.left, bottom + 4, given.width, ink)
    left, right = given.left - (6 if beside_notes else 90), _RIGHT + 6
    if "…" in fit(word, NOTE, right - left - 20).text and len(given.cards) == 1:
        draw_seat_mark(canvas, seat, given.middle, bottom + drop, 16)
        return
    width = 20 + fit(word, NOTE, right - left - 20).width
    x = max(left, min(given.middle - width // 2, right - width))
    draw_seat_mark(canvas, seat, x + 8, bottom + drop, 16)
    canvas.text(word, x + 20, bottom + drop, NOTE, ink, right - left - 20)
