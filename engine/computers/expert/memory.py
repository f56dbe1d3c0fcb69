"""What a seat knows for certain from watching the round."""

from dataclasses import dataclass

from engine.cards import FIRSTS, indices_in, joined, mask_of, without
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
    least_cost: int = 13
    """Of all that they threw; at first, more than any plain card."""
    just_took: bool = False
    passed_low: bool = False
    """Whether they have just passed over a card that a closer may keep loose."""
    changes: int = 0
    """How often they were seen to keep a card from the stock."""


@dataclass(frozen=True, slots=True)
class Memory:
    rivals: list[Rival]
    """In turn order, from the next player."""
    unseen: int
    unseen_indices: list[int]
    """With twins named once."""
    fresh: int
    """The unseen cards that may be in the stock."""
    withheld: int
    """The unseen cards that missed the last reshuffle, and so are in somebody's hand."""
    reshuffles: int
    turns: int


def recall(view: View) -> Memory:
    pack = pack_of(view.rules)
    seats = [Rival(seat) for seat in range(len(view.scores))]
    # What is hidden: the cards that were in the latest stock, and those held from before it.
    fresh, older, pile, reshuffles, turns = pack.mask, 0, 0, 0, 0
    for seat, offered, took, threw, reshuffled in view.turns:
        if threw is None:
            break
        rival = seats[seat]
        if not turns:
            fresh = without(fresh, offered.bit)
        if took:
            rival.known = joined(rival.known, offered.bit)
        else:
            rival.passed |= offered.bit
            rival.fresh += 1
            pile = joined(pile, offered.bit)
        rival.changes += not took and bool(threw.bit & (rival.known | older))
        # Where it could be either of two twins, the one that may be in the stock is left there.
        if threw.bit & rival.known:
            rival.known = without(rival.known, threw.bit)
        elif threw.bit & older:
            older = without(older, threw.bit)
        else:
            fresh = without(fresh, threw.bit)
            rival.fresh = max(rival.fresh - 1, 0)
        rival.fresh = min(rival.fresh, HAND_SIZE - rival.known.bit_count())
        rival.thrown |= rival.last_thrown
        rival.last_thrown, rival.just_took = threw.bit, took
        rival.cost_before, rival.last_cost = rival.last_cost, pack.cost[threw]
        rival.least_cost = min(rival.least_cost, rival.last_cost)
        rival.passed_low = not took and pack.cost[offered] <= view.rules.cut_max
        rival.turns += 1
        turns += 1
        if reshuffled:
            fresh, older, pile, reshuffles = pile, joined(older, fresh), 0, reshuffles + 1
            for each in seats:
                each.fresh = 0
    rivals = [seats[s] for s in seats_after(view.seat, len(seats))[:-1] if s not in view.out]
    unseen = without(without(pack.mask, view.held), mask_of(view.pile))
    for rival in rivals:
        unseen = without(unseen, rival.known)
    indices = indices_in(unseen & FIRSTS)
    fresh &= unseen
    return Memory(rivals, unseen, indices, fresh, without(unseen, fresh), reshuffles, turns)
