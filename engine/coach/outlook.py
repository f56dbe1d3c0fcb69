"""What the next card could do for a hand of seven, as far as one seat can tell."""

from engine.cards import FIRSTS, Card, cards_in, joined, mask_of, without
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import recall
from engine.melds import cut_score, cuts
from engine.pack import pack_of
from engine.view import View


class Outlook:
    """Hands and sets of cards are masks."""

    def __init__(self, view: View) -> None:
        self.rules, self.pack, self.memory = view.rules, pack_of(view.rules), recall(view)
        self.kin = kin_of(self.pack)
        self.stock = self.memory.fresh if view.stock_size else mask_of(view.pile)
        """What the stock may hold at this seat's next draw."""
        self.may_come = joined(self.memory.fresh, mask_of(view.pile)) if view.drawn else self.stock
        """After a throw there is the pile too, since it will be reshuffled."""

    def to_chinchon(self, seven: int) -> tuple[Card, ...]:
        outs = 0
        for run in self.kin.chinchones:
            if (run & ~seven).bit_count() == 1:
                outs |= run & ~seven & self.may_come
        return cards_in(outs)

    def longest_run(self, seven: int) -> int:
        """The most cards that it has of a chinchón whose other cards may all still come."""
        runs = (run for run in self.kin.chinchones if not run & ~seven & ~self.may_come)
        return max(((run & seven).bit_count() for run in runs), default=0)

    def to_clean(self, seven: int) -> tuple[Card, ...]:
        return self.to_cut_for_less(seven, 0, self.may_come & FIRSTS)

    def to_cut(self, seven: int) -> tuple[Card, ...]:
        return self.to_cut_for_less(seven, self.rules.cut_max + 1, self.stock)

    def to_cut_for_less(self, seven: int, than: int, among: int) -> tuple[Card, ...]:
        """The cards that would take the place of another, in a cut that scores less."""

        def serves(out: Card) -> bool:
            eight = joined(seven, out.bit)
            face_down = cards_in(cuts(eight, self.rules) & ~out.bit)
            return any(
                (cut_score(without(eight, card.bit), self.rules) or 0) < than for card in face_down
            )

        return tuple(filter(serves, cards_in(among)))

    def to_meld(self, seven: int) -> tuple[Card, ...]:
        """The cards of the stock that would make or grow a meld."""
        return tuple(card for card in cards_in(self.stock) if self.melds(seven, card))

    def melds(self, hand: int, card: Card) -> bool:
        return any(meld & card.bit for meld in self.pack.melds(joined(hand, card.bit)))

    def kindred(self, cards: int) -> int:
        """The cards of the same rank as one of these, or next to one. Wilds have none."""
        alike, beside, _ = self.kin.around(cards & ~self.pack.wilds)
        return (alike | beside) & ~self.pack.wilds
