"""All that the expert makes of a view, and the network's opinion of the moves from it."""

from collections.abc import Iterable

from engine.cards import Card
from engine.computers.expert.memory import recall
from engine.computers.expert.network import Network
from engine.computers.expert.prospects import Prospects
from engine.computers.expert.situation import situation
from engine.computers.expert.standing import standing
from engine.computers.expert.whereabouts import locate
from engine.melds import cuts
from engine.moves import CUT, DISCARD, Move
from engine.pack import pack_of
from engine.view import View


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.memory = view, recall(view)
        self.where = locate(self.memory, view.stock_size, pack_of(view.rules))
        self.standing = standing(view, [rival.seat for rival in self.memory.rivals])
        self.situation = situation(view, self.memory, self.where, self.standing)
        self._network = Network(self.situation)

    def prospects(self, hand: int) -> Prospects:
        return Prospects(hand, self.view, self.memory, self.where)

    def drawing(self) -> float:
        """The worth of a draw from the stock."""
        return self._network.worth(self.prospects(self.view.held).inputs(0)).drawing

    def endings(self, eight: int, spare: Iterable[Card]) -> dict[Move, float]:
        """The worth of each way to end the turn with one of the spare cards."""
        prospects, face_down = (
            self.prospects(eight),
            cuts(eight, self.view.rules, self.view.cut_is_banned),
        )
        found = {}
        for card in spare:
            worth = self._network.worth(prospects.inputs(card.bit))
            if card.bit & face_down:
                found[CUT[card]] = worth.cutting
            found[DISCARD[card]] = worth.playing_on
        return found
