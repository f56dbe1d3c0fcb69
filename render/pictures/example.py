"""A hand alone, for the rules' example and the coach's review."""

from math import ceil

from engine.cards import Card
from engine.melds import arrange
from engine.rules import Rules
from render import cards, hand, laid, piles, tokens
from render.canvas import WIDTH, Canvas
from render.felt import MARGIN, TITLE, draw_strip, felt, heading
from render.hand import Group
from render.inks import CORAL, CREAM, GOLD, MELDS, SAGE, SILVER, Ink
from render.lettering import BOLD, SERIF, Style
from render.scenes import CardRow, HandScene

_VERDICTS = (GOLD, "tick"), (CORAL, "cross")
_CAPTION = Style(BOLD, 28)
_TAG_ROOM = 190
_ABREAST, _TOKEN = 12, 52


def compose(scene: HandScene) -> Canvas:
    top = 216 if scene.pile else 160
    foot = top + hand.HEIGHT + (76 if scene.rows else 100)
    canvas = felt(foot + sum(map(_height, scene.rows)) + 14 * bool(scene.rows))
    if scene.pile:
        canvas.text(scene.title, MARGIN + 12, 52, TITLE, GOLD, 480)
        _draw_pile(canvas, scene, scene.pile.name)
    else:
        heading(canvas, scene.title, 52)
    best = arrange(scene.cards, scene.rules)
    lifted = {card: ink for card, _, ink, _ in _tags_in_hand(scene)}
    groups = hand.draw_hand(canvas, best, scene.rules, top, lifted)
    _draw_captions(canvas, scene, groups, len(best.melds), top + hand.HEIGHT + 42)
    _draw_tags(canvas, scene, groups, top - hand.LIFT - 16)
    for row in scene.rows:
        _draw_row(canvas, row, scene.rules, foot)
        foot += _height(row)
    return canvas


def _height(row: CardRow) -> int:
    return 54 + 10 * row.is_hand + (tokens.TALL + 6) * ceil(len(row.cards) / _ABREAST)


def _draw_row(canvas: Canvas, row: CardRow, rules: Rules, y: int) -> None:
    draw_strip(canvas, y, _height(row) - 6)
    x, (ink, icon) = MARGIN + 8, (SAGE, "") if row.verdict is None else _VERDICTS[row.verdict]
    if icon:
        canvas.icon(icon, x + 10, y + 24, 20, ink)
    canvas.text(row.label, x + 28 * bool(icon), y + 24, Style(BOLD, 26), ink, 630)
    if row.is_hand:
        laid.draw_in_melds(canvas, arrange(row.cards, rules), rules, x, y + 44, _TOKEN)
        return
    for place, card in enumerate(row.cards):
        down, across = divmod(place, _ABREAST)
        token = tokens.token(card, _TOKEN, tokens.TALL, SILVER if row.verdict is None else CREAM)
        canvas.put(token, x + across * (_TOKEN + 3), y + 44 + down * (tokens.TALL + 6))


def _tags_in_hand(scene: HandScene) -> list[tuple[Card, str, Ink, str]]:
    """A tag for the pile's card is not one for its twin in the hand."""
    tags = zip(scene.tags, _VERDICTS, strict=False)
    return [
        (card, word, ink, icon) for (card, word), (ink, icon) in tags if card and card != scene.pile
    ]


def _draw_captions(
    canvas: Canvas, scene: HandScene, groups: list[Group], melds: int, y: int
) -> None:
    for group, caption, ink in zip(groups[:melds], scene.captions, MELDS, strict=False):
        canvas.text(caption, group.middle, y, _CAPTION, ink, group.width, "centre")
    if len(groups) > melds:
        x, room = groups[-1].middle, groups[-1].width + 16
    else:
        x, y, room = WIDTH // 2, y + 32 * bool(scene.captions), 400
    canvas.text(scene.loose, x, y, _CAPTION, CREAM, room, "centre")


def _draw_tags(canvas: Canvas, scene: HandScene, groups: list[Group], y: int) -> None:
    """A word over each card pointed at. Of two that would collide, the left goes up on a stem."""
    lefts = hand.lefts(groups)
    tags = _tags_in_hand(scene)
    pointed = sorted(
        (lefts[card], word, ink, icon) for card, word, ink, icon in tags if card in lefts
    )
    crowded = len(pointed) == 2 and pointed[1][0] - pointed[0][0] < _TAG_ROOM + 60
    for place, (x, word, ink, icon) in enumerate(pointed):
        raised = crowded and not place
        if raised:
            canvas.fill(x + 10, y - 24, 4, 38, ink)
        canvas.tag(word, x - 4, y - 34 * raised, ink, room=_TAG_ROOM, align="left", icon=icon)


def _draw_pile(canvas: Canvas, scene: HandScene, name: str) -> None:
    x, y = WIDTH - MARGIN - 24 - cards.SMALL, 24
    for (card, word), (ink, icon) in zip(scene.tags, _VERDICTS, strict=False):
        if card is scene.pile:
            canvas.box(x - 4, y - 4, cards.SMALL + 8, piles.HEIGHT + 8, ink, 11)
            canvas.tag(word, x - 12, y + 84, ink, room=240, align="right", icon=icon)
            break
    canvas.put(cards.face(name, cards.SMALL), x, y)
    canvas.text(
        scene.pile_word, x - 16, y + piles.HEIGHT - 16, Style(SERIF, 24), CREAM, 190, "right"
    )
