"""What one seat may know."""

from typing import NamedTuple

from engine.cards import Card, joined, without
from engine.melds import cut_score, cuts
from engine.moves import Move
from engine.pack import pack_of
from engine.round import Turn, cut_is_banned
from engine.rules import Rules
from engine.scoring import Showdown

ONLOOKER = -1


class View(NamedTuple):
    seat: int
    """`ONLOOKER` for the public's view, which has no hand."""
    rules: Rules
    hand: tuple[Card, ...]
    """Twins are there twice."""
    held: int
    """The hand as a mask."""
    drawn: Card | None
    """The card that this seat has just drawn, until it discards."""
    moves: tuple[Move, ...]
    pile: tuple[Card, ...]
    stock_size: int
    turn: int
    round_number: int
    turns: tuple[Turn, ...]
    """This round's public moves."""
    scores: tuple[int, ...]
    out: tuple[int, ...]
    """Conga: the seats that are out for good."""
    rejoined: tuple[int, ...]
    """Conga: the seats that have used their one return."""
    rounds: tuple[Showdown, ...]

    def known(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat took from the pile and still holds, oldest first."""
        cards: list[Card] = []
        for turn in self.turns:
            if turn.seat == seat:
                if turn.took:
                    cards.append(turn.offered)
                if turn.threw in cards:
                    cards.remove(turn.threw)
        return tuple(cards)

    def cut_score(self, card: Card) -> int | None:
        """What the other seven score if this card goes face down; None if they make no cut."""
        return cut_score(without(self.held, card.bit), self.rules)

    def leaves_chinchon(self, card: Card) -> bool:
        """Whether putting this card down, face up or not, leaves a chinchón."""
        return without(self.held, card.bit) in pack_of(self.rules).chinchones

    @property
    def holds_chinchon(self) -> bool:
        """Whether the seven cards held before a draw are a chinchón already."""
        return self.held in pack_of(self.rules).chinchones

    @property
    def cut_is_banned(self) -> bool:
        """Whether the first-lap ban still holds for this seat."""
        return cut_is_banned(self.rules, self.turns, self.seat)

    @property
    def pile_lets_cut(self) -> bool:
        """Whether taking the top of the pile would allow a cut this turn."""
        top = self.pile[-1].bit
        return bool(cuts(joined(self.held, top), self.rules, self.cut_is_banned) & ~top)

    @property
    def next_seat(self) -> int:
        """Who plays after this seat."""
        seat = (self.seat + 1) % len(self.scores)
        while seat in self.out and seat != self.seat:
            seat = (seat + 1) % len(self.scores)
        return seat
