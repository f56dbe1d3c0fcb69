"""How likely each card is to come to this seat."""

from engine.cards import CARDS, FIRSTS, TWIN, indices_in, mask_of, without
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import Memory
from engine.computers.expert.whereabouts import Whereabouts
from engine.pack import pack_of
from engine.view import View

# A card's figures share one int, so that a single addition adds them all.
_LANE = 24
_FULL = (1 << _LANE) - 1
_STOCK_DRAWS = 0.8  # the share of turns that take from the stock
_NOTHING = [0] * len(CARDS)


def lanes(figures: int) -> tuple[int, int, int]:
    """Thousandths: by the next draw, by a draw after it, and from the player before."""
    return figures & _FULL, figures >> _LANE & _FULL, figures >> 2 * _LANE & _FULL


class Supply:
    def __init__(self, view: View, memory: Memory, where: Whereabouts, hand: int) -> None:
        """`hand` has seven cards before a draw; with eight, the others play before the next."""
        pack, size = pack_of(view.rules), view.stock_size
        pile = without(mask_of(view.pile), without(hand, view.held))
        seats, before = len(memory.rivals) + 1, memory.rivals[-1]
        first = (seats - 1) * (hand.bit_count() == 8)
        soon = _lasts(size, first)
        later = (_lasts(size, first + seats) + _lasts(size, first + 2 * seats)) / 2
        unseen, rows = memory.unseen & ~pack.wilds, []
        shedding, eager = min(size, 8), 1.0 if before.turns < 3 else 0.3
        all_returns = all_offers = 0.0
        self.free = _NOTHING.copy()
        """Hundredths, by a card's index: the chance that one is in nobody's hand."""
        costs, hand_before = kin_of(pack).costs, where.hands[-1]
        for card in indices_in(without(pack.mask, hand) & FIRSTS):
            bit, cost, held = 1 << card, costs[card], where.held[card]
            # Rough guesses at what players let go will do: the network learns what they are worth.
            rejected = 0.0 if bit & pack.wilds else 0.35 + 0.04 * cost
            shed = (cost * cost + 10) / 400 if bit & unseen else 0.0
            stocked = where.stock[card]
            returns = stocked * rejected + held * shed * shedding / 8
            piled = (pile & (bit | bit << TWIN)).bit_count() if pile & bit else 0
            returns += piled
            self.free[card] = 100 if piled or stocked > 1 else int(100 * stocked)
            offers = stocked * rejected / size if size else 0.0
            offers += hand_before[card] * shed * eager
            all_returns += returns
            all_offers += offers
            rows.append((card, cost, stocked / size if size else 0.0, returns, offers, held))
        self._figures = _NOTHING.copy()
        self.lives = _NOTHING.copy()
        """`life` by a card's index."""
        self._figures_by_mask, self._lives_by_mask = {0: 0}, {0: 0}
        self.next_cost = 0
        """The cost of the next card drawn, in thousandths of a point."""
        for card, cost, drawn, returns, offers, held in rows:
            returns /= all_returns + 0.01
            next_draw = int(1000 * (soon * drawn + (1 - soon) * returns))
            later_draw = int(1000 * (later * drawn + (1 - later) * returns))
            offer, against = int(1000 * offers / (all_offers + 0.01)), int(10 * held * cost)
            self.next_cost += cost * next_draw
            self.lives[card] = next_draw + later_draw + offer
            self._figures[card] = (
                next_draw | (later_draw | (offer | against << _LANE) << _LANE) << _LANE
            )

    def of(self, cards: int) -> int:
        """The figures of these cards added up; read them with `lanes`."""
        return _added(self._figures, cards, self._figures_by_mask)

    def life(self, cards: int) -> int:
        """How likely any of these cards is to come, by any way."""
        return _added(self.lives, cards, self._lives_by_mask)

    def held_against(self, cards: int) -> int:
        """Tenths of a point: what the others can be expected to hold of these cards."""
        return self.of(cards) >> 3 * _LANE


def _added(by_index: list[int], cards: int, by_mask: dict[int, int]) -> int:
    total = by_mask.get(cards)
    if total is None:
        total, rest = 0, cards
        while rest:
            card = rest.bit_length() - 1
            total += by_index[card]
            rest ^= 1 << card
        by_mask[cards] = total
    return total


def _lasts(stock_size: int, turns: int) -> float:
    """The chance that the stock outlasts so many turns."""
    draws = turns * _STOCK_DRAWS
    return min(max(0.5 + (stock_size - 0.5 - draws) / (1 + draws / 4), 0.0), 1.0)
