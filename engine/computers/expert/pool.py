"""Sharing unseen cards out among the places where they may be."""

from operator import add, mul

from engine.cards import cards_in


class Pool:
    """Cards that may be in the same places: the stock, and then each rival's hand."""

    def __init__(self, cards: int, sizes: list[int], odds: list[dict[int, float]]) -> None:
        """`sizes` says how many of the cards each place holds."""
        self.bits, self._sizes = [card.bit for card in cards_in(cards)], sizes
        self.odds = [[1.0] * len(self.bits), *([hand[bit] for bit in self.bits] for hand in odds)]

    def balance(self) -> None:
        """One step towards each place holding its number of cards, and each card one place."""
        if not any(self._sizes):
            return
        for place, size in enumerate(self._sizes):
            held = 0.0
            for chance in self.odds[place]:
                held += chance
            scale = size / held if size else 0.0
            self.odds[place] = [chance * scale for chance in self.odds[place]]
        self.share_out()

    def share_out(self) -> None:
        """Make each card's chances add up to one."""
        totals = self.odds[0]
        for row in self.odds[1:]:
            totals = [*map(add, totals, row)]
        scales = [1 / total for total in totals]
        self.odds = [[*map(mul, row, scales)] for row in self.odds]

    def favour(self, place: int, parts: dict[int, float], hand: dict[int, float]) -> None:
        """Raise the odds of the cards that a meld in this hand is likely to hold."""
        odds = self.odds[place]
        for at, bit in enumerate(self.bits if parts else ()):
            if bit in parts:
                part = parts[bit] * odds[at] / hand[bit]
                odds[at] += part / (1.05 - part)
