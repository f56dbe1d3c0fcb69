"""Cards laid down at a showdown: melds with whose cards were laid off on them, and costs."""

from collections.abc import Sequence
from itertools import groupby

from engine.cards import JOKER, Card
from engine.melds import Arrangement, stand_in, wild_place
from engine.pack import pack_of
from engine.rules import Rules
from engine.scoring import Shown
from render import cards, tokens
from render.canvas import Canvas
from render.deck import card_height
from render.hand import Group, underline
from render.inks import CREAM, LILAC, MELDS, PLATE, SAGE, SEATS
from render.lettering import fit
from render.names import distinct_name
from render.scenes import Player
from render.seats import NOTE, draw_seat_mark
from render.shapes import SEAT_MARKS

FACE_HEIGHT = card_height(cards.SMALL)
GAP = 14


def side_by_side(rows: Sequence[tuple[Sequence[Card], int]], x: int, gap: int) -> list[Group]:
    """Lay out groups of tokens from `x` on, each with its own width of token."""
    groups = []
    for row, width in rows:
        if row:
            groups.append(Group(row, x, width, width * len(row)))
            x += groups[-1].width + gap
    return groups


def draw_tokens(canvas: Canvas, group: Group, y: int, height: int) -> None:
    for card, x in group.places():
        canvas.put(tokens.token(card, group.step, height), x, y)


def draw_in_melds(
    canvas: Canvas, hand: Arrangement, rules: Rules, x: int, y: int, width: int
) -> list[Group]:
    """A hand as tokens, with its melds underlined."""
    groups = side_by_side([(row, width) for row in (*hand.melds, hand.loose)], x, GAP)
    for group in groups:
        draw_tokens(canvas, group, y, tokens.TALL)
    for group, ink in zip(groups[: len(hand.melds)], MELDS, strict=False):
        draw_wild(canvas, group, rules, y, tokens.TALL, room_above=False)
        underline(canvas, group, y + tokens.TALL + 3, ink, 7)
    return groups


def draw_wild(
    canvas: Canvas, group: Group, rules: Rules, y: int, height: int, room_above: bool
) -> None:
    """Turn a meld's wild lilac. A joker shows what it stands for, if "=" or its hat can say so."""
    meld, width = tuple(group.cards), group.step
    place, meant = wild_place(meld, rules), stand_in(meld, rules)
    if place is None or meant is None:
        return
    x, narrow = group.left + place * width, width < tokens.ROOM_FOR_EQUALS
    if not meant.wild.is_joker or (narrow and not room_above):
        canvas.put(tokens.token(meant.wild, width, height, LILAC), x, y)
        return
    canvas.put(tokens.wild_token(meant, width, height), x, y)
    if narrow:
        canvas.put(tokens.suit_sign(JOKER, 32, PLATE), x + width // 2 - 16, y - 34)


def mark_givers(canvas: Canvas, group: Group, meld: Shown, y: int, size: int) -> None:
    """Under each token laid off on a meld, its giver's mark."""
    for seat, x in _given(group, meld):
        draw_seat_mark(canvas, seat, x + group.step // 2, y, size)


def draw_faces(canvas: Canvas, group: Group, givers: Sequence[int | None], top: int) -> None:
    """Cards that were laid off are edged in their giver's colour."""
    for place, (card, seat) in enumerate(zip(group.cards, givers, strict=True)):
        x, width = group.showing(place)
        if seat is not None:
            size = min(width + 12, cards.SMALL + 6), FACE_HEIGHT + 6
            canvas.box(x - 3, top - 3, *size, SEATS[seat], 10, on=PLATE)
        canvas.put(cards.face(card.name, cards.SMALL), x, top)


def name_givers(
    canvas: Canvas, group: Group, meld: Shown, players: Sequence[Player], bottom: int
) -> None:
    """Put its giver's mark on each face laid off on a meld, and their name where it fits."""
    given = _given(group, meld)
    for seat, x in given:
        ground = PLATE if canvas.ground(x + 3, bottom - 17) == PLATE else CREAM
        canvas.put(tokens.seal(SEAT_MARKS[seat], SEATS[seat], ground), x + 1, bottom - 31)
    starts = [next(run) for _, run in groupby(given, key=lambda pair: pair[0])]
    ends = [*(x for _, x in starts[1:]), group.left + group.width + 12]
    for (seat, x), end in zip(starts, ends, strict=False):
        room = end - x - 6
        name = distinct_name(players[seat], players, NOTE, room)
        if room > 90 or "…" not in fit(name, NOTE, room).text:
            canvas.text(name, x + 2, bottom + 31, NOTE, SEATS[seat], room)


def _given(group: Group, meld: Shown) -> list[tuple[int, int]]:
    """The giver and the x of each card that was laid off."""
    places = zip(meld.seats, group.places(), strict=True)
    return [(seat, x) for seat, (_, x) in places if seat is not None]


def draw_costs(canvas: Canvas, loose: Group, rules: Rules, bottom: int, drop: int = 23) -> None:
    """`drop` is how far under the cards the numbers have their middle."""
    cost = pack_of(rules).cost
    canvas.dashes(loose.left, bottom + 4, loose.width, SAGE)
    for place, card in enumerate(loose.cards):
        x, width = loose.showing(place)
        canvas.text(f"+{cost[card]}", x + width // 2, bottom + drop, NOTE, CREAM, align="centre")
