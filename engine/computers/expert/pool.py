"""Sharing unseen cards out among the places where they may be."""

from operator import add, mul

from engine.cards import indices_in


class Pool:
    """Cards that may be in the same places: the stock, and then each rival's hand."""

    def __init__(self, cards: int, sizes: list[int], odds: list[list[float]]) -> None:
        """`sizes` says how many of the cards each place holds."""
        self.cards, self._sizes = indices_in(cards), sizes
        self.odds = [[1.0] * len(self.cards), *([hand[at] for at in self.cards] for hand in odds)]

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

    def favour(self, place: int, parts: dict[int, float], hand: list[float]) -> None:
        """Raise the odds of the cards that a meld in this hand is likely to hold."""
        odds = self.odds[place]
        for at, card in enumerate(self.cards if parts else ()):
            if card in parts:
                part = parts[card] * odds[at] / hand[card]
                odds[at] += part / (1.05 - part)
