"""The end of a round: the closer's cards on the felt, and a line of the score for each other."""

from collections.abc import Sequence
from itertools import groupby

from engine.cards import JOKER, Card
from engine.melds import Meld, stand_in
from engine.pack import pack_of
from engine.round import seats_after
from render import cards, tokens
from render.canvas import WIDTH, Canvas
from render.deck import card_height
from render.felt import MARGIN, SHORTEST, draw_strip, felt, heading
from render.hand import Group, lay_out, mark_wild, underline
from render.inks import CORAL, CREAM, GOLD, MELDS, PLATE, SAGE, SEATS
from render.lettering import BOLD, SANS, SERIF, Style, fit, name_of
from render.scenes import ShowdownScene
from render.seats import draw_name, draw_progress, draw_seat_mark
from render.shapes import SEAT_MARKS

_TOP, _CLOSER_ROW, _ROW, _OUT_ROW = 68, 264, 128, 54
_LEFT, _RIGHT = MARGIN + 8, WIDTH - MARGIN - 8
_TOKENS, _TOKEN = 258, 52
"""Where the cards start in a line of the score, and the width of each."""
_TIGHTEST = 32
"""Faces that overlap more than this lose their numbers."""
_NOTE = Style(BOLD, 22)


def compose(scene: ShowdownScene) -> Canvas:
    closer, hands = scene.showdown.closer, scene.showdown.hands
    seats = seats_after((closer or 0) - 1, len(hands))
    seats.sort(key=lambda seat: not hands[seat].played)
    heights = [
        _CLOSER_ROW if seat == closer else _ROW if hands[seat].played else _OUT_ROW
        for seat in seats
    ]
    needed = _TOP + sum(heights) + 12
    canvas = felt(max(needed, SHORTEST))
    y = _TOP + (canvas.height - needed) // 2
    heading(canvas, scene.title, y // 2 + 7)
    for seat, height in zip(seats, heights, strict=True):
        draw_strip(canvas, y, height - 6, gilt=seat == closer)
        if seat == closer:
            _draw_closer(canvas, scene, seat, y)
        elif hands[seat].played:
            _draw_other(canvas, scene, seat, y)
        else:
            _draw_absent(canvas, scene, seat, y)
        y += height
    return canvas


def _draw_who(canvas: Canvas, scene: ShowdownScene, seat: int, y: int, room: int) -> int:
    """Gives the x at which the name ends."""
    draw_seat_mark(canvas, seat, _LEFT + 10, y)
    return _LEFT + 28 + draw_name(canvas, scene.players[seat], _LEFT + 28, y, room)


def _draw_score(canvas: Canvas, scene: ShowdownScene, seat: int, x: int, y: int) -> None:
    """The round's points, and beside them the new total."""
    points, total = scene.showdown.hands[seat].points, scene.showdown.totals[seat]
    limit, ink = scene.rules.limit, GOLD if seat == scene.showdown.closer else CREAM
    canvas.text(f"{points:+}" if points else "0", x + 86, y, Style(SERIF, 44), ink, 86, "right")
    left, right = x + 100, x + 218
    ink = CORAL if total >= limit else CREAM
    taken = canvas.text(str(total), right, y - 9, Style(BOLD, 28), ink, align="right")
    canvas.text(scene.total, left, y - 7, Style(SANS, 22, 16), SAGE, right - left - taken - 5)
    draw_progress(canvas, total, limit, left, y + 9, right - left)


def _draw_absent(canvas: Canvas, scene: ShowdownScene, seat: int, y: int) -> None:
    x = _draw_who(canvas, scene, seat, y + 24, 340)
    canvas.tag(scene.out, x + 12, y + 24, SAGE, room=200, align="left", icon="cross")
    total = str(scene.showdown.totals[seat])
    canvas.text(total, _RIGHT, y + 24, Style(BOLD, 28), SAGE, align="right")


def _draw_closer(canvas: Canvas, scene: ShowdownScene, seat: int, y: int) -> None:
    """The closer's melds as they ended up, with the others' cards laid on them."""
    showdown, loose = scene.showdown, scene.showdown.hands[seat].loose
    x = _draw_who(canvas, scene, seat, y + 32, 230) + 12
    canvas.tag(scene.cut, x, y + 32, GOLD, room=_RIGHT - 224 - x, align="left", icon="tick")
    _draw_score(canvas, scene, seat, _RIGHT - 218, y + 33)
    givers = {card: who for who, laid in enumerate(showdown.hands) for card in laid.laid_off}
    rows, room = (*showdown.spread, loose), _RIGHT - _LEFT
    groups = lay_out(rows, cards.SMALL, _LEFT, room)
    top, bottom = y + 64, y + 64 + card_height(cards.SMALL)
    if groups[0].step >= _TIGHTEST:
        for group in groups:
            _draw_faces(canvas, group, givers, top)
            _name_givers(canvas, scene, group, givers, bottom)
        for group, meld in zip(groups, showdown.spread, strict=False):
            mark_wild(canvas, group, meld, scene.rules, top + 56, tokens.LOW)
    else:
        width, top = (room - 28) // sum(map(len, rows)), top + 36
        groups = _draw_tokens(canvas, scene, showdown.spread, (loose,), _LEFT, top, width, 14)
        bottom = top + tokens.TALL
        for card, x in (place for group in groups for place in group.places()):
            if card in givers:
                draw_seat_mark(canvas, givers[card], x + width // 2, bottom + 36, 22)
    for group, ink in zip(groups[: len(showdown.spread)], MELDS, strict=False):
        underline(canvas, group, bottom + 7, ink)
    if loose:
        _draw_costs(canvas, scene, groups[-1], bottom + 6)


def _draw_faces(canvas: Canvas, group: Group, givers: dict[Card, int], top: int) -> None:
    for card in group.cards:
        x, width = group.showing(card)
        if card in givers:
            height = card_height(cards.SMALL) + 6
            canvas.box(
                x - 3,
                top - 3,
                min(width + 12, cards.SMALL + 6),
                height,
                SEATS[givers[card]],
                10,
                on=PLATE,
            )
        canvas.put(cards.face(card.name, cards.SMALL), x, top)


def _name_givers(
    canvas: Canvas, scene: ShowdownScene, group: Group, givers: dict[Card, int], bottom: int
) -> None:
    """Put its giver's mark on each card laid off on a meld, and their name where it fits."""
    given = [(givers[card], x) for card, x in group.places() if card in givers]
    for seat, x in given:
        ground = PLATE if canvas.ground(x + 3, bottom - 17) == PLATE else CREAM
        canvas.put(tokens.seal(SEAT_MARKS[seat], SEATS[seat], ground), x + 1, bottom - 31)
    starts = [next(run) for _, run in groupby(given, key=lambda pair: pair[0])]
    ends = [*(x for _, x in starts[1:]), group.left + group.width + 12]
    for (seat, x), end in zip(starts, ends, strict=False):
        name, room = name_of(scene.players[seat]), end - x - 6
        if room > 90 or fit(name, _NOTE, room).text == name:
            canvas.text(name, x + 2, bottom + 31, _NOTE, SEATS[seat], room)


def _draw_other(canvas: Canvas, scene: ShowdownScene, seat: int, y: int) -> None:
    showdown, laid = scene.showdown, scene.showdown.hands[seat]
    burst = scene.rules.conga and showdown.totals[seat] >= scene.rules.limit
    _draw_who(canvas, scene, seat, y + (22 if burst else 30), _TOKENS - _LEFT - 40)
    _draw_score(canvas, scene, seat, _LEFT - 4, y + (62 if burst else 78))
    if burst:
        canvas.icon("cross", _LEFT + 10, y + 101, 16, CORAL)
        canvas.text(scene.out, _LEFT + 28, y + 101, _NOTE, CORAL, 190)
    given = [card for meld in showdown.spread for card in meld if card in laid.laid_off]
    # Laid off last, where the word under them has the most room.
    rest = (laid.loose, given)
    groups = _draw_tokens(canvas, scene, laid.melds, rest, _TOKENS, y + 10, _TOKEN, 18)
    bottom = y + 10 + tokens.TALL
    for group, ink in zip(groups[: len(laid.melds)], MELDS, strict=False):
        underline(canvas, group, bottom + 4, ink)
    if laid.loose:
        _draw_costs(canvas, scene, groups[len(laid.melds)], bottom)
    if given:
        _mark_given(canvas, scene.laid_off, groups[-1], bottom, seat, bool(laid.loose))


def _mark_given(
    canvas: Canvas, word: str, given: Group, bottom: int, seat: int, after_costs: bool
) -> None:
    """The mark that they bear in the closer's row. Its word must not run into a cost."""
    ink = SEATS[seat]
    canvas.dashes(given.left, bottom + 4, given.width, ink)
    left, right = given.left - (6 if after_costs else 90), _RIGHT + 6
    width = 20 + fit(word, _NOTE, right - left - 20).width
    x = max(left, min(given.middle - width // 2, right - width))
    draw_seat_mark(canvas, seat, x + 8, bottom + 23, 16)
    canvas.text(word, x + 20, bottom + 23, _NOTE, ink, right - left - 20)


def _draw_tokens(
    canvas: Canvas,
    scene: ShowdownScene,
    melds: Sequence[Meld],
    rest: Sequence[Sequence[Card]],
    x: int,
    y: int,
    width: int,
    gap: int,
) -> list[Group]:
    """Groups of cards side by side, a meld's wild as the card that it stands for."""
    wilds = {meant.wild: meant for meld in melds if (meant := stand_in(meld, scene.rules))}
    groups = []
    for row in filter(None, (*melds, *rest)):
        groups.append(Group(row, x, width, width * len(row)))
        x += groups[-1].width + gap
        for card, left in groups[-1].places():
            if card in wilds:
                canvas.put(tokens.wild_token(wilds[card], width, tokens.TALL), left, y)
                if width < tokens.ROOM_FOR_EQUALS:
                    canvas.put(tokens.suit_sign(JOKER, 32, PLATE), left + width // 2 - 16, y - 34)
            else:
                canvas.put(tokens.token(card, width, tokens.TALL), left, y)
    return groups


def _draw_costs(canvas: Canvas, scene: ShowdownScene, loose: Group, bottom: int) -> None:
    cost = pack_of(scene.rules).cost
    canvas.dashes(loose.left, bottom + 4, loose.width, SAGE)
    for card in loose.cards:
        x, width = loose.showing(card)
        canvas.text(f"+{cost[card]}", x + width // 2, bottom + 23, _NOTE, CREAM, align="centre")
