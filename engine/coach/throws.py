"""The reasons for a discard. Each gives None where it is not true, or not to the point."""

from engine.cards import FIRSTS, Card, cards_in, joined, mask_of, without
from engine.coach.reasons import Advice
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import recall
from engine.computers.expert.prospects import wants
from engine.melds import arrange, cut_score
from engine.moves import DISCARD
from engine.pack import pack_of
from engine.view import View

_NEAR_THE_LIMIT = 20  # points; a hand caught by a cut often costs as much


def explain_throw(view: View, card: Card) -> Advice:
    throw = _Throw(view, card)
    return (
        throw.for_chinchon()
        or throw.while_behind()
        or throw.for_clean()
        or throw.safe()
        or throw.dead()
        or throw.lone()
        or throw.costliest()
        or throw.keeps()
    )


class _Throw:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card, self.move = view, card, DISCARD[card]
        self.pack, self.memory = pack_of(view.rules), recall(view)
        self.kin, self.cost = kin_of(self.pack), self.pack.cost[card]
        self.seven = without(view.held, card.bit)
        self.loose = mask_of(arrange(view.hand, view.rules).loose)
        self.passes_up_a_cut = view.moves[-1].kind == "cut"
        self.may_come = self.memory.fresh | mask_of(view.pile)

    def for_chinchon(self) -> Advice | None:
        outs = 0
        for run in self.kin.chinchones:
            if (run & ~self.seven).bit_count() == 1:
                outs |= run & ~self.seven & self.may_come
        return Advice(self.move, "wait-for-chinchon", self.card, cards_in(outs)) if outs else None

    def while_behind(self) -> Advice | None:
        view, rivals = self.view, [rival.seat for rival in self.memory.rivals]
        ends_at_the_limit = view.rules.has_limit and not view.rules.knocks_out(1 + len(rivals))
        if not self.passes_up_a_cut or not ends_at_the_limit:
            return None
        last = max(rivals, key=view.scores.__getitem__)
        behind = view.scores[view.seat] - min(view.scores[seat] for seat in rivals)
        if behind <= 0 or view.scores[last] + _NEAR_THE_LIMIT < view.rules.limit:
            return None
        return Advice(self.move, "wait-behind", self.card, (), view.scores[last], behind, last)

    def for_clean(self) -> Advice | None:
        if not self.passes_up_a_cut:
            return None
        outs = tuple(
            out
            for out in cards_in(self._melding(self.may_come & FIRSTS))
            if any(
                (cut_score(joined(without(self.seven, card.bit), out.bit), self.view.rules) or 0)
                < 0
                for card in cards_in(self.seven)
            )
        )
        return Advice(self.move, "wait-for-clean", self.card, outs) if outs else None

    def safe(self) -> Advice | None:
        """A costlier card, of no use to this hand, stays because the next player may want it."""
        rival, pack = self.memory.rivals[0], self.pack
        alike, beside, _ = self.kin.around(rival.known & ~pack.wilds)
        if self.card.bit & (alike | beside):
            return None
        for held in cards_in(self.loose & (alike | beside) & ~pack.wilds):
            if (
                pack.cost[held] > self.cost
                and DISCARD[held] in self.view.moves
                and self._lone(held)
            ):
                return Advice(self.move, "throw-safe", self.card, (held,), seat=rival.seat)
        return None

    def dead(self) -> Advice | None:
        view, outs = self.view, 0
        if not self.card.bit & self.loose & ~self.pack.wilds or self._lone(self.card):
            return None
        for group, more in wants(view.held, self.pack).items():
            if group & self.card.bit:
                outs |= more | self.pack.wilds & without(self.pack.mask, view.held)
        # A stock that is about to run out will be made of the pile.
        stock = self.memory.fresh if view.stock_size > len(self.memory.rivals) else self.may_come
        if not outs or outs & stock:
            return None
        return Advice(self.move, "throw-dead", self.card, cards_in(outs), self.cost)

    def lone(self) -> Advice | None:
        if not self.card.bit & self.loose or not self._lone(self.card):
            return None
        return Advice(self.move, "throw-lone", self.card, points=self.cost)

    def costliest(self) -> Advice | None:
        spare = [
            c
            for c in cards_in(self.loose & FIRSTS & ~self.pack.wilds)
            if DISCARD[c] in self.view.moves
        ]
        if self.card not in spare or any(self.pack.cost[card] > self.cost for card in spare):
            return None
        return Advice(self.move, "throw-costliest", self.card, points=self.cost)

    def keeps(self) -> Advice:
        stock = self.memory.fresh if self.view.stock_size else mask_of(self.view.pile)
        points, count = self.pack.least(self.seven)[0], self._melding(stock).bit_count()
        return Advice(self.move, "throw-keeps", self.card, points=points, count=count)

    def _lone(self, card: Card) -> bool:
        alike, beside, near = self.kin.around(card.bit)
        others = without(self.loose, card.bit)
        wilds = self.pack.wilds
        return not card.bit & wilds and not others & (alike | beside | near | wilds)

    def _melding(self, cards: int) -> int:
        """Those of the cards that would make or grow a meld with the seven that stay."""
        return mask_of(
            card
            for card in cards_in(cards)
            if any(meld & card.bit for meld in self.pack.melds(joined(self.seven, card.bit)))
        )
