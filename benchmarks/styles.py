"""Strong players of other styles, for the default rules. Training never meets them."""

from collections.abc import Callable

from engine.cards import Card, cards_in, mask_of
from engine.computers import Computer
from engine.computers.normal import Normal, best_cut, weight
from engine.melds import cut_score
from engine.moves import DISCARD, PILE, STOCK, Move
from engine.pack import pack_of
from engine.rules import DEFAULT_RULES
from engine.view import View

PACK = pack_of(DEFAULT_RULES)
POINT = 20  # in the units of `weight`


def lightest(view: View, burden: Callable[[Card], float]) -> Move:
    return DISCARD[min((card for card in view.hand if DISCARD[card] in view.moves), key=burden)]


def may_be_drawn(view: View) -> int:
    """The cards that may be in the stock: after a reshuffle, only those that were in the pile."""
    stock, pile = PACK.mask, 0
    for turn in view.turns:
        pile = pile & ~turn.offered.bit if turn.took else pile | turn.offered.bit
        stock &= ~turn.offered.bit
        if turn.reshuffled:
            stock, pile = pile, 0
    return stock & ~view.held & ~mask_of(view.pile) if view.stock_size else mask_of(view.pile)


class Counter:
    """Counts cards, and keeps a half meld only as far as what it needs may still be drawn."""

    def choose(self, view: View) -> Move:
        if view.drawn is None or best_cut(view):
            return Normal().choose(view)
        stock = may_be_drawn(view)
        outs = [card.bit for card in cards_in(stock) if _melds_with(view.held, card.bit)]

        def burden(card: Card) -> float:
            seven = view.held ^ card.bit
            now = _load(seven)
            hope = sum(max(now - _load(seven | out), 0) for out in outs)
            return weight(seven, PACK) / 2 + now - 2 * hope / max(stock.bit_count(), 12)

        return lightest(view, burden)


class Blocker:
    """Draws like the shedder, but holds the kin of what the next player took."""

    def choose(self, view: View) -> Move:
        if view.drawn is None or best_cut(view):
            return Shedder().choose(view)
        wanted = unwanted = 0
        for card in view.known(view.next_seat):
            wanted |= PACK.partners[card.bit]
        for turn in view.turns:
            if turn.seat == view.next_seat and turn.threw:
                unwanted |= PACK.partners[turn.threw.bit]
        return lightest(
            view,
            lambda card: (
                weight(view.held ^ card.bit, PACK)
                + POINT * (6 * bool(card.bit & wanted) - 2 * bool(card.bit & unwanted))
            ),
        )


class Gambler:
    """Counts cards too, but waits for -10 early on, and will not end a game that it is losing."""

    def choose(self, view: View) -> Move:
        cut = best_cut(view)
        if cut is None or cut.card is None:
            return Counter().choose(view)
        seven, laps = view.held ^ cut.card.bit, len(view.turns) // len(view.scores)
        if (cut_score(seven, view.rules) or 0) < 0 or laps > 8:
            return cut
        melded = seven ^ PACK.least(seven)[1]
        outs = sum(_melds_with(melded, card.bit) for card in cards_in(may_be_drawn(view)))
        losing = max(view.scores) >= 88 and view.scores[view.seat] > min(view.scores) + 12
        return DISCARD[cut.card] if losing or (outs >= 2 and laps < 4) else cut


class Shedder:
    """Expects a cut from the fourth lap on, and then trades high cards for low ones."""

    def choose(self, view: View) -> Move:
        tip = Normal().choose(view)
        if len(view.turns) < 3 * len(view.scores) or tip == PILE or tip.kind == "cut":
            return tip
        if view.drawn:
            return lightest(
                view,
                lambda card: weight(view.held ^ card.bit, PACK) + _load(view.held ^ card.bit),
            )
        top, loose = view.pile[-1], cards_in(PACK.least(view.held)[1])
        swaps = top.rank <= 3 and any(card.rank >= top.rank + 7 for card in loose)
        return PILE if swaps else STOCK


def _melds_with(hand: int, card: int) -> bool:
    return any(meld & card for meld in PACK.melds(hand | card))


def _load(hand: int) -> int:
    """Loose points, and six more for each loose card."""
    points, loose = PACK.least(hand)
    return POINT * (points + 6 * loose.bit_count())


STYLES: dict[str, Computer] = {
    "counter": Counter(),
    "blocker": Blocker(),
    "gambler": Gambler(),
    "shedder": Shedder(),
}
