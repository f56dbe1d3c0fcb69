"""A row of cards in groups: each meld underlined and set apart, the loose cards last."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.melds import Arrangement, Meld, stand_in, wild_place
from engine.rules import Rules
from render import cards, tokens
from render.canvas import WIDTH, Canvas
from render.deck import card_height
from render.felt import MARGIN
from render.inks import FELT, MELDS, SAGE, SHADE, Ink

HEIGHT = card_height(cards.LARGE)
LIFT = 14
_GAP = 12
_EDGE = 4
"""Of ink, around a lifted card."""


class Group(NamedTuple):
    """Cards that overlap, and where they lie."""

    cards: Sequence[Card]
    left: int
    step: int
    width: int

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    def places(self) -> list[tuple[Card, int]]:
        return [(card, self.left + place * self.step) for place, card in enumerate(self.cards)]

    def showing(self, place: int) -> tuple[int, int]:
        """The left edge and the width of the part of a card that the next does not cover."""
        offset = place * self.step
        return self.left + offset, self.width - offset if place == len(
            self.cards
        ) - 1 else self.step


def lay_out(
    groups: Sequence[Sequence[Card]], card: int, left: int, room: int, notch: int = 1
) -> list[Group]:
    """Spread groups of cards `card` wide in the middle of `room`, by steps of whole notches."""
    groups = [group for group in groups if group]
    covered = sum(len(group) - 1 for group in groups)
    spare = room - len(groups) * (card + _GAP) + _GAP
    step = min(spare // max(covered, 1), card * 2 // 3) // notch * notch
    left += (spare - covered * step) // 2
    laid = []
    for group in groups:
        laid.append(Group(group, left, step, card + (len(group) - 1) * step))
        left += laid[-1].width + _GAP
    return laid


def lefts(groups: Sequence[Group]) -> dict[Card, int]:
    """Where each card lies. Of twins, the last is meant: the loose one, if either is."""
    return {card: x for group in groups for card, x in group.places()}


def draw_hand(
    canvas: Canvas, hand: Arrangement, rules: Rules, top: int, lifted: dict[Card, Ink]
) -> list[Group]:
    """The large hand. Lifted cards stand out of it, edged in an ink."""
    # Only three steps are possible, so that cards shift little as the melds change.
    groups = lay_out((*hand.melds, hand.loose), cards.LARGE, MARGIN, WIDTH - 2 * MARGIN, notch=13)
    raised = {x: lifted[card] for card, x in lefts(groups).items() if card in lifted}
    for number, group in enumerate(groups):
        canvas.box(group.left + 2, top + HEIGHT - 20, group.width + 1, 24, SHADE, 10, on=FELT)
        for card, x in group.places():
            y = top - LIFT * (x in raised)
            if x in raised:
                size = cards.LARGE + 2 * _EDGE, HEIGHT + 2 * _EDGE
                canvas.box(x - _EDGE, y - _EDGE, *size, raised[x], 13, on=FELT)
            canvas.put(cards.face(card.name, cards.LARGE), x, y)
        if number < len(hand.melds):
            underline(canvas, group, top + HEIGHT + 7, MELDS[number])
            mark_wild(canvas, group, hand.melds[number], rules, top + 96, tokens.TALL)
        else:
            canvas.dashes(group.left, top + HEIGHT + 10, group.width, SAGE)
    return groups


def underline(canvas: Canvas, group: Group, y: int, ink: Ink, weight: int = 9) -> None:
    canvas.box(group.left, y, group.width, weight, ink, 4)


def mark_wild(canvas: Canvas, group: Group, meld: Meld, rules: Rules, y: int, height: int) -> None:
    """Label the meld's wild, if it has one, with what it stands for."""
    place, meant = wild_place(meld, rules), stand_in(meld, rules)
    if place is not None and meant:
        x, _ = group.showing(place)
        width = max(min(group.step - 4, height * 3 // 4) // 4 * 4, 24)
        canvas.put(tokens.wild_token(meant, width, height), x + 2, y)
