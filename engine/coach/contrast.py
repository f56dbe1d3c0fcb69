"""A move beside a better one, on the one measure where they differ most."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from engine.cards import FIRSTS, Card, cards_in, joined, mask_of, without
from engine.coach.draws import after_taking
from engine.coach.outlook import Outlook
from engine.coach.totals import about_to_end_it, behind_the_lead, is_last_round
from engine.computers.expert import Expert
from engine.melds import arrange, cut_score, cuts
from engine.moves import PILE, REJOIN, STOCK, Move
from engine.view import View

Measure = Literal[
    "chinchon",  # The better move leads straight to one.
    "cut",  # It cuts, and scores {better}. Mine played on.
    "cut-score",  # Both cut: it scores {better}, and mine {mine}.
    "at-limit",  # My cut brought my total to {mine}, which reaches the limit.
    "behind",  # My cut could end the game while I was {mine} behind the lead.
    "wild",  # It has the wild in {cards}, and mine has not.
    "meld",  # It has the meld {cards}, and {better} loose points against {mine}.
    "points",  # It has {better} loose points against {mine}.
    "feeds",  # My card goes with {cards}, which {seat}, who plays next, took. Its card does not.
    "no-meld",  # The card that I took melds nothing, and the unseen {cards} would.
    "for-chinchon",  # It waits for the unseen {cards}, and mine for {others}: to make a chinchón,
    "for-clean",  # to meld all seven,
    "for-cut",  # to cut,
    "for-meld",  # or to meld more cards.
    "rejoin",
]
_WORTH = {"for-chinchon": 12.0, "for-cut": 3.0, "for-meld": 1.5, "points": 0.5, "feeds": 1.6}
"""Of a difference of one in each measure. Below `_TELLING`, a difference explains nothing."""
_TELLING = 1.5


@dataclass(frozen=True, slots=True)
class Contrast:
    measure: Measure
    better: int = 0
    mine: int = 0
    cards: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    gone: tuple[Card, ...] = ()
    """Cards that only one of the hands would wait for, but that are on the pile or were taken."""
    pair: tuple[Card, ...] = ()
    """The card that I threw, and the one with which it was waiting for a meld."""
    either_breaks: bool = False
    """The better throw breaks a pair as well."""
    example: tuple[Card, ...] = ()
    """One of the cards that only the better hand waits for, and then the six that stay with it."""
    then: Move | None = None
    """How the turn ends, if the better move is to take the pile's card."""
    seat: int | None = None


def contrast(view: View, played: Move, better: Move) -> Contrast | None:
    """None if no simple measure favours the better move."""
    if better == REJOIN:
        return Contrast("rejoin")
    scales = _Scales(view)
    if better == STOCK:
        return scales.against_taking()
    if better != PILE:
        return scales.of_endings(played, better)
    taken = after_taking(view)
    then = Expert().choose(taken)
    found = _ending(taken, then) or scales.of_hands(view.held, _kept(taken, then))
    return found and replace(found, then=then)


def _kept(view: View, move: Move) -> int:
    return without(view.held, move.card.bit if move.card else 0)


def _ending(view: View, move: Move) -> Contrast | None:
    if move.card and view.leaves_chinchon(move.card):
        return Contrast("chinchon")
    if move.card and move.kind == "cut":
        return Contrast("cut", view.cut_score(move.card) or 0)
    return None


class _Scales:
    """Hands and sets of cards are masks."""

    def __init__(self, view: View) -> None:
        self.view, self.outlook = view, Outlook(view)
        self.pack, self.next = self.outlook.pack, self.outlook.memory.rivals[0]
        # A pile that is about to be shuffled may come again, so then nothing is counted.
        lasts = view.stock_size > len(self.outlook.memory.rivals)
        self.unseen = self.outlook.memory.unseen * lasts

    def against_taking(self) -> Contrast | None:
        view, top = self.view, self.view.pile[-1]
        if view.holds_chinchon:
            return Contrast("chinchon")
        melding = self._melding(view.held)
        outs = tuple(filter(melding, cards_in(self.unseen)))
        useless = not (self.outlook.melds(view.held, top) or top.bit & self.pack.wilds)
        return Contrast("no-meld", len(outs), cards=outs) if outs and useless else None

    def of_endings(self, played: Move, better: Move) -> Contrast | None:
        view, mine, kept = self.view, _kept(self.view, played), _kept(self.view, better)
        ending, score = _ending(view, better), cut_score(mine, view.rules) or 0
        if played.kind != "cut":
            return ending or self.of_hands(mine, kept, played.card, better.card)
        if ending and ending.measure == "cut":
            return Contrast("cut-score", ending.better, score) if ending.better < score else None
        return ending or self._against_cutting(score, kept)

    def of_hands(
        self, mine: int, kept: int, threw: Card | None = None, instead: Card | None = None
    ) -> Contrast | None:
        pack = self.pack
        if pack.wilds_in(kept) > pack.wilds_in(mine):
            return Contrast("wild", cards=cards_in(without(kept, kept & mine) & pack.wilds))
        own, best = (arrange(cards_in(hand), self.view.rules) for hand in (mine, kept))
        if len(best.loose) < len(own.loose) and best.points < own.points:
            meld = next(meld for meld in best.melds if meld not in own.melds)
            return Contrast("meld", best.points, own.points, meld)
        found = [*self._waits(mine, kept), Contrast("points", best.points, own.points)]
        found += self._feeding(threw, instead) if threw and instead else []
        if _weight(most := max(found, key=_weight)) < _TELLING:
            return None
        if not most.measure.startswith("for-"):
            return most
        pair = self._pair(threw, best.loose, most) if threw else ()
        other_way = replace(most, cards=most.others, others=most.cards)
        either = bool(pair and instead and self._pair(instead, own.loose, other_way))
        return replace(
            most, pair=pair, either_breaks=either, example=self._example(kept, most, pair)
        )

    def _against_cutting(self, score: int, kept: int) -> Contrast | None:
        view = self.view
        if view.rules.reaches_limit(total := view.scores[view.seat] + score):
            return Contrast("at-limit", mine=total)
        may_end = is_last_round(view) or about_to_end_it(view) is not None
        if may_end and (behind := behind_the_lead(view)) > 0:
            return Contrast("behind", mine=behind)
        chinchon = self._waiting("for-chinchon", self._winning(kept), lambda _: False)
        clean = self._waiting("for-clean", self._cutting(kept, 0), lambda _: False)
        found = chinchon if chinchon.cards else clean if clean.cards and score > 0 else None
        return found and replace(found, example=self._example(kept, found, ()))

    def _waits(self, mine: int, kept: int) -> Iterator[Contrast]:
        yield self._waiting("for-chinchon", self._winning(kept), self._winning(mine))
        yield self._waiting("for-cut", self._cutting(kept), self._cutting(mine))
        # A hand with fewer cards in melds has more to wait for, and is no better for that.
        if self._melded(kept) >= self._melded(mine):
            yield self._waiting("for-meld", self._melding(kept), self._melding(mine))

    def _waiting(
        self, measure: Measure, serves: Callable[[Card], bool], served: Callable[[Card], bool]
    ) -> Contrast:
        cards, others = (tuple(filter(test, cards_in(self.unseen))) for test in (serves, served))
        seen = without(without(self.pack.mask, self.view.held), self.outlook.memory.unseen)
        seen = without(seen, 0 if self.view.drawn else self.view.pile[-1].bit)  # that is on offer
        gone = tuple(card for card in cards_in(seen) if serves(card) != served(card))
        return Contrast(measure, len(cards), len(others), cards, others, gone)

    def _feeding(self, threw: Card, instead: Card) -> list[Contrast]:
        taken, kindred = cards_in(self.next.known & FIRSTS), self.outlook.kindred
        fed = tuple(card for card in taken if threw.bit & kindred(card.bit))
        safe = not instead.bit & (kindred(self.next.known) | self.next.known | self.pack.wilds)
        return [Contrast("feeds", len(fed), cards=fed, seat=self.next.seat)] * safe

    def _pair(self, threw: Card, loose: tuple[Card, ...], waits: Contrast) -> tuple[Card, ...]:
        """With a loose card if there is one, else with one that a meld can spare."""
        outs = [c for c in waits.cards if c not in waits.others and not c.bit & self.pack.wilds]
        rest = cards_in(without(self.view.held, threw.bit) & ~self.pack.wilds & FIRSTS)
        for other in sorted(rest, key=lambda card: card not in loose):
            if any(not self.pack.least(mask_of((threw, other, out)))[1] for out in outs):
                return threw, other
        return ()

    def _example(self, kept: int, waits: Contrast, pair: tuple[Card, ...]) -> tuple[Card, ...]:
        """With a card that completes the pair if there is one, and if it can be with no wild."""
        pack, outs = self.pack, (card for card in waits.cards if card not in waits.others)
        out = min(
            outs, key=lambda c: (c.bit & pack.wilds, bool(pack.least(mask_of((*pair, c)))[1]))
        )

        def worth(six: int) -> tuple[bool, int, int]:
            seven = joined(six, out.bit)
            score = cut_score(seven, self.view.rules)
            loose = 100 + pack.least(seven)[0] if score is None else score
            melded = self._melded(seven) * (waits.measure == "for-meld")
            return seven not in pack.chinchones, -melded, loose

        return out, *cards_in(min((without(kept, card.bit) for card in cards_in(kept)), key=worth))

    def _winning(self, seven: int) -> Callable[[Card], bool]:
        runs = [run for run in self.pack.chinchones if (run & ~seven).bit_count() == 1]
        return lambda card: any(run & ~seven == card.bit for run in runs)

    def _cutting(self, seven: int, under: int = 100) -> Callable[[Card], bool]:
        rules = self.view.rules

        def serves(card: Card) -> bool:
            eight = joined(seven, card.bit)
            face_down = cards_in(cuts(eight, rules))
            return any((cut_score(without(eight, c.bit), rules) or 0) < under for c in face_down)

        return serves

    def _melding(self, seven: int) -> Callable[[Card], bool]:
        now = self._melded(seven)
        return lambda card: self._melded(joined(seven, card.bit)) > now

    def _melded(self, hand: int) -> int:
        return hand.bit_count() - min(loose.bit_count() for _, loose in self.pack.splits(hand))


def _weight(each: Contrast) -> float:
    gain = each.mine - each.better if each.measure == "points" else each.better - each.mine
    slight = each.measure.startswith("for-") and 5 * gain < each.better  # 14 against 12
    return 0 if slight else gain * _WORTH[each.measure]
