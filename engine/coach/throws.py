"""The reasons for a discard. Each gives None where it is not true, or not to the point."""

from dataclasses import replace

from engine.cards import FIRSTS, Card, cards_in, mask_of, without
from engine.coach.costs import is_close
from engine.coach.exceptions import against_a_cut, against_a_throw
from engine.coach.outlook import Outlook
from engine.coach.reasons import Advice, Why
from engine.coach.usual import Usual, is_lone, usual_instead_of
from engine.computers.expert.prospects import wants
from engine.computers.normal import wilds_to_keep
from engine.melds import arrange
from engine.moves import CUT, DISCARD
from engine.view import View


def explain_throw(view: View, card: Card) -> Advice:
    throw = _Throw(view, card)
    if usual := usual_instead_of(card, view, throw.outlook):
        return replace(throw.exception(usual), despite=usual.tip)
    return (
        throw.for_chinchon()
        or throw.safe()
        or throw.dead()
        or throw.lone()
        or throw.costliest()
        or throw.keeps()
    )


class _Throw:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card, self.move, self.outlook = view, card, DISCARD[card], Outlook(view)
        self.pack, self.memory = self.outlook.pack, self.outlook.memory
        self.cost, self.seven = self.pack.cost[card], without(view.held, card.bit)
        self.loose = mask_of(arrange(view.hand, view.rules).loose)

    def exception(self, usual: Usual) -> Advice:
        """Only what is better than after the usual move is a reason to go against a tip."""
        view, card = self.view, self.card
        if usual.tip == "cut":
            reason = self.for_chinchon() or against_a_cut(view, card, usual.card, self.outlook)
        else:
            as_near = self.outlook.to_chinchon(without(view.held, usual.card.bit))
            reason = (
                self.spare_wild()
                or (None if as_near else self.for_chinchon())
                or (self.dead() if usual.tip == "pair" else None)
                or against_a_throw(view, card, usual.card, self.outlook)
            )
        if reason:
            return reason
        instead = (CUT if usual.tip == "cut" else DISCARD)[usual.card]
        why: Why = "close-call" if is_close(view, self.move, instead) else "on-balance"
        return Advice(self.move, why, card)

    def for_chinchon(self) -> Advice | None:
        outs = self.outlook.to_chinchon(self.seven)
        return Advice(self.move, "wait-for-chinchon", self.card, outs) if outs else None

    def spare_wild(self) -> Advice | None:
        pack, held = self.pack, self.view.held
        if not self.card.bit & pack.wilds & ~wilds_to_keep(held, pack):
            return None
        return Advice(self.move, "throw-spare-wild", self.card, count=pack.wilds_in(held))

    def safe(self) -> Advice | None:
        """A costlier card, of no use to this hand, stays because the next player may want it."""
        rival = self.memory.rivals[0]
        wanted = self.outlook.kindred(rival.known)
        if self.card.bit & wanted:
            return None
        for held in cards_in(self.loose & wanted):
            if (
                self.pack.cost[held] > self.cost
                and DISCARD[held] in self.view.moves
                and self._lone(held)
            ):
                return Advice(self.move, "throw-safe", self.card, (held,), seat=rival.seat)
        return None

    def dead(self) -> Advice | None:
        view, outs = self.view, 0
        if self._lone(self.card):
            return None
        for group, more in wants(view.held, self.pack).items():
            if group & self.card.bit:
                outs |= more | self.pack.wilds & without(self.pack.mask, view.held)
        # A stock that is about to run out will be made of the pile.
        lasts = view.stock_size > len(self.memory.rivals)
        if not outs or outs & (self.memory.fresh if lasts else self.outlook.may_come):
            return None
        return Advice(self.move, "throw-dead", self.card, cards_in(outs), self.cost)

    def lone(self) -> Advice | None:
        if not self._lone(self.card):
            return None
        return Advice(self.move, "throw-lone", self.card, points=self.cost)

    def costliest(self) -> Advice | None:
        plain = cards_in(self.loose & FIRSTS & ~self.pack.wilds)
        if any(self.pack.cost[c] > self.cost for c in plain if DISCARD[c] in self.view.moves):
            return None
        return Advice(self.move, "throw-costliest", self.card, points=self.cost)

    def keeps(self) -> Advice:
        points, outs = self.pack.least(self.seven)[0], self.outlook.to_meld(self.seven)
        return Advice(self.move, "throw-keeps", self.card, points=points, count=len(outs))

    def _lone(self, card: Card) -> bool:
        return is_lone(card, self.loose, self.outlook)
