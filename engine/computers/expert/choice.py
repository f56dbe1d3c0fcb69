"""The worth of each legal move, and the choice of the best."""

from collections.abc import Sequence

from engine.cards import Card, mask_of
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import recall
from engine.computers.expert.network import Network
from engine.computers.expert.prospects import Prospects
from engine.computers.expert.situation import situation
from engine.computers.expert.standing import standing
from engine.computers.expert.supply import Supply
from engine.computers.expert.whereabouts import locate
from engine.melds import cut_score, cuts
from engine.moves import CUT, DISCARD, PILE, REJOIN, RETIRE, STOCK, Move
from engine.pack import pack_of
from engine.view import View

POINT = 0.02
"""About what one point is worth, early in a game."""
_WIN = 10.0  # above anything that the network gives
_HIGH = 10  # points
_PATIENCE = 12  # laps; after them it cuts when it can, so that no round drags on


class Expert:
    def choose(self, view: View) -> Move:
        if STOCK in view.moves and _plainly_useless(view.pile[-1], view):
            return STOCK
        worth = weigh(view)
        return max(worth, key=worth.__getitem__)


def _plainly_useless(top: Card, view: View) -> bool:
    """A high card that goes with nothing. Most offers are, so this saves much weighing."""
    pack = pack_of(view.rules)
    if pack.cost[top] < _HIGH or (view.held | top.bit) & pack.wilds:
        return False
    kin = kin_of(pack)
    alike, beside, near = kin.around(top.bit)
    if (view.held & mask_of(pack.suits[top.suit])).bit_count() >= 4:
        return False  # it may be part of a chinchón
    pairs = (alike | beside | near) & pack.least(view.held)[1]
    return not pairs and not top.bit & kin.completing(view.held)


def weigh(view: View) -> dict[Move, float]:
    """What each legal move is worth to this seat, in an order that the view fixes."""
    if not view.moves:
        raise ValueError("it is not this seat's turn")
    if view.moves[0] == REJOIN:
        return {REJOIN: 0.0, RETIRE: -10 * POINT}
    position = Position(view)
    if view.drawn:
        return position.endings(view.held, [c for c in view.hand if DISCARD[c] in view.moves])
    pack, top = pack_of(view.rules), view.pile[-1].bit
    if view.held in pack.chinchones:
        return {STOCK: _WIN, PILE: 0.0}  # the pile's card could not be thrown back
    taking, drawing = max(position.after_taking().values()), position.drawing()
    if top & pack.wilds or (position.weary and cuts(view.held | top, view.rules) & view.held):
        drawing = min(drawing, taking - POINT)
    return {STOCK: drawing, PILE: taking}


class Position:
    """All that the expert makes of a view."""

    def __init__(self, view: View) -> None:
        self.view, self.memory = view, recall(view)
        self.where = locate(self.memory, view.stock_size, pack_of(view.rules))
        totals = standing(view, [rival.seat for rival in self.memory.rivals])
        self.situation = situation(view, self.memory, self.where, totals)
        self.weary = self.memory.turns >= _PATIENCE * len(totals.room)
        self._network = Network(self.situation)

    def prospects(self, hand: int) -> Prospects:
        supply = Supply(self.view, self.memory, self.where, waits=hand.bit_count() == 8)
        return Prospects(hand, self.view.rules, self.where, supply)

    def drawing(self) -> float:
        return self._network.worth(self.prospects(self.view.held).inputs(0)).drawing

    def after_taking(self) -> dict[Move, float]:
        return self.endings(self.view.held | self.view.pile[-1].bit, self.view.hand)

    def endings(self, eight: int, spare: Sequence[Card]) -> dict[Move, float]:
        """The worth of each way to end the turn with one of the spare cards."""
        rules, pack = self.view.rules, pack_of(self.view.rules)
        prospects, face_down = self.prospects(eight), cuts(eight, rules)
        worth: dict[Move, float] = {}
        scores: dict[Move, int] = {}
        for card in spare:
            playing_on, cutting, _ = self._network.worth(prospects.inputs(card.bit))
            if eight ^ card.bit in pack.chinchones:
                playing_on = cutting = _WIN
            if card.bit & face_down:
                worth[CUT[card]] = cutting
                # Of two cuts that score the same, the one that keeps a wild shows better.
                scores[CUT[card]] = 2 * (cut_score(eight ^ card.bit, rules) or 0)
                scores[CUT[card]] += bool(card.bit & pack.wilds)
            worth[DISCARD[card]] = playing_on
        # The network is a little noisy; these moves are wrong whatever it says.
        least = min(scores.values(), default=0)
        wrong = [move for move in scores if scores[move] > least]
        wrong += [
            DISCARD[card] for card in spare if card.bit & pack.wilds or (scores and self.weary)
        ]
        wrong = [move for move in wrong if worth[move] != _WIN]
        best = max(value for move, value in worth.items() if move not in wrong)
        for move in wrong:
            worth[move] = min(worth[move], best - POINT)
        return worth
