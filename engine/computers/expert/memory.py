"""What a seat knows for certain from watching the round."""

from dataclasses import dataclass

from engine.cards import mask_of
from engine.pack import pack_of
from engine.round import seats_after
from engine.rules import HAND_SIZE
from engine.view import View


@dataclass(slots=True)
class Rival:
    """Another player, as seen from across the table. Sets of cards are masks."""

    seat: int
    turns: int = 0
    known: int = 0
    """Taken from the pile and still held."""
    fresh: int = HAND_SIZE
    """How many of their hidden cards come from `Memory.fresh`."""
    passed: int = 0
    thrown: int = 0
    last_thrown: int = 0
    last_cost: int = 0
    cost_before: int = 0
    just_took: bool = False


@dataclass(frozen=True, slots=True)
class Memory:
    rivals: list[Rival]
    """In turn order, from the next player."""
    fresh: int
    """The unseen cards that may be in the stock."""
    withheld: int
    """The unseen cards that missed the last reshuffle, and so are in somebody's hand."""
    reshuffles: int
    turns: int


def recall(view: View) -> Memory:
    pack = pack_of(view.rules)
    seats = [Rival(seat) for seat in range(len(view.scores))]
    fresh, reshuffles, turns = pack.mask, 0, 0
    pile = 0
    for seat, offered, took, threw, reshuffled in view.turns:
        if threw is None:
            break
        rival = seats[seat]
        fresh &= ~offered.bit
        if took:
            rival.known |= offered.bit
            pile &= ~offered.bit
        else:
            rival.passed |= offered.bit
            rival.fresh += 1
            pile |= offered.bit
        if threw.bit & fresh:
            rival.fresh -= 1
        rival.known &= ~threw.bit
        rival.thrown |= rival.last_thrown
        rival.last_thrown, rival.just_took = threw.bit, took
        rival.cost_before, rival.last_cost = rival.last_cost, pack.cost[threw]
        rival.turns += 1
        turns += 1
        if reshuffled:
            fresh, pile, reshuffles = pile, 0, reshuffles + 1
            for each in seats:
                each.fresh = 0
    rivals = [seats[s] for s in seats_after(view.seat, len(seats))[:-1] if s not in view.out]
    unseen = pack.mask & ~view.held & ~mask_of(view.pile)
    for rival in rivals:
        unseen &= ~rival.known
    return Memory(rivals, unseen & fresh, unseen & ~fresh, reshuffles, turns)
