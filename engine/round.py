"""One round: the deal, drawing and discarding."""

from typing import NamedTuple

from engine.cards import Card, joined, mask_of, without
from engine.pack import pack_of
from engine.rules import HAND_SIZE, Rules
from engine.shuffle import shuffled


class Turn(NamedTuple):
    """What everybody saw of one turn."""

    seat: int
    offered: Card
    """The top of the pile as the turn began."""
    took: bool
    """Whether they took that card, rather than the stock's."""
    threw: Card | None = None
    """None while the turn lasts, and for the face-down card of a cut."""
    reshuffled: bool = False
    """Whether the pile became the stock as the turn ended."""


class Round(NamedTuple):
    """The whole truth of a round, hidden cards included."""

    number: int
    starter: int
    turn: int
    hands: tuple[int, ...]
    """A mask for each seat; 0 for one that is out."""
    stock: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    drawn: Card | None = None
    turns: tuple[Turn, ...] = ()

    @property
    def barred(self) -> Card | None:
        """The card just taken from the pile: neither it nor its twin may leave this turn."""
        return self.drawn if self.drawn and self.turns[-1].took else None

    def draw(self, from_pile: bool) -> "Round":
        number, starter, seat, hands, stock, pile, _, turns = self
        turns += (Turn(seat, pile[-1], from_pile),)
        if from_pile:
            card, pile = pile[-1], pile[:-1]
        else:
            card, stock = stock[-1], stock[:-1]
        hands = _with_hand(hands, seat, joined(hands[seat], card.bit))
        return Round(number, starter, seat, hands, stock, pile, card, turns)

    def put_down(self, card: Card, face_up: bool) -> "Round":
        """The round as its last card leaves a hand; the turn does not pass."""
        return self._replace(
            hands=_with_hand(self.hands, self.turn, without(self.hands[self.turn], card.bit)),
            drawn=None,
            turns=(*self.turns[:-1], self.turns[-1]._replace(threw=card if face_up else None)),
        )

    def discard(self, card: Card, seed: int) -> "Round":
        number, starter, seat, hands, stock, pile, _, turns = self
        done = Turn(seat, turns[-1].offered, turns[-1].took, card, not stock)
        if not stock:
            pass_ = 1 + sum(turn.reshuffled for turn in turns)
            stock, pile = shuffled(pile, seed, number, pass_), ()
        following = (seat + 1) % len(hands)
        while not hands[following]:
            following = (following + 1) % len(hands)
        hands = _with_hand(hands, seat, without(hands[seat], card.bit))
        return Round(
            number, starter, following, hands, stock, (*pile, card), None, (*turns[:-1], done)
        )


def deal(
    rules: Rules, seed: int, number: int, seats: int, out: tuple[int, ...], after: int
) -> Round:
    """Deal round `number`, started by the first seat after `after` that is still in."""
    cards = shuffled(pack_of(rules).every_card, seed, number, 0)
    hands = [0] * seats
    for seat in range(seats):
        if seat not in out:
            hands[seat], cards = mask_of(cards[:HAND_SIZE]), cards[HAND_SIZE:]
    starter = next(seat for seat in seats_after(after, seats) if hands[seat])
    return Round(number, starter, starter, tuple(hands), cards[:-1], cards[-1:])


def seats_after(seat: int, seats: int) -> list[int]:
    """Every seat in turn order, from the next one round to this one."""
    return [(seat + step) % seats for step in range(1, seats + 1)]


def cut_is_banned(rules: Rules, turns: tuple[Turn, ...], seat: int) -> bool:
    """Whether the seat has yet to end its first turn, where the rules allow no cut in it."""
    return not rules.first_lap_cut and not any(turn.seat == seat and turn.threw for turn in turns)


def _with_hand(hands: tuple[int, ...], seat: int, hand: int) -> tuple[int, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
