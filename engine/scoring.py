"""The end of a round: hands laid down and scored."""

from itertools import product
from typing import Literal, NamedTuple

from engine.cards import Card, cards_in
from engine.layoffs import lay_off, openings
from engine.melds import Meld, arrange, by_rank, closing_score, readings
from engine.pack import pack_of
from engine.round import Round, Turn, seats_after
from engine.rules import Rules

Ending = Literal["cut", "chinchon", "blocked"]


class Laid(NamedTuple):
    """One player's seven cards at a showdown; empty for a seat that was out."""

    melds: tuple[Meld, ...] = ()
    laid_off: tuple[Card, ...] = ()
    loose: tuple[Card, ...] = ()
    points: int = 0

    @property
    def played(self) -> bool:
        return bool(self.melds or self.laid_off or self.loose)


class Showdown(NamedTuple):
    """A finished round. All of it is public."""

    number: int
    ending: Ending
    closer: int | None
    hands: tuple[Laid, ...]
    spread: tuple[Meld, ...]
    """The closer's melds, in their order, with all that was laid off on them."""
    totals: tuple[int, ...]
    turns_taken: tuple[int, ...]
    last_lap: tuple[Turn, ...]


def score(ended: Round, ending: Ending, totals: tuple[int, ...], rules: Rules) -> Showdown:
    seats = range(len(ended.hands))
    closer = None if ending == "blocked" else ended.turn
    spread: tuple[Meld, ...] = ()
    if ending == "cut":
        hands, spread = score_cut(ended.hands, ended.turn, rules)
    else:
        hands = tuple(_laid(hand, hand, rules) for hand in ended.hands)
    if ending == "chinchon":
        hands = tuple(hand._replace(points=0) for hand in hands)
        spread = hands[ended.turn].melds
    return Showdown(
        ended.number,
        ending,
        closer,
        hands,
        spread,
        tuple(totals[seat] + hands[seat].points for seat in seats),
        tuple(sum(turn.seat == seat for turn in ended.turns) for seat in seats),
        ended.turns[-len(seats) :],
    )


def score_cut(
    hands: tuple[int, ...], closer: int, rules: Rules
) -> tuple[tuple[Laid, ...], tuple[Meld, ...]]:
    """Every seat's hand after a cut, and the closer's melds with the lay-offs on them."""
    pack = pack_of(rules)
    closing = closing_hand(hands[closer], rules)
    laid, spread = {closer: closing}, closing.melds
    for seat in seats_after(closer, len(hands))[:-1]:
        kept = hands[seat]
        if closing.loose or rules.lay_off_on_clean:
            spread, kept = lay_off(kept, spread, pack)
        laid[seat] = _laid(hands[seat], kept, rules)
    return tuple(laid[seat] for seat in range(len(hands))), spread


def closing_hand(seven: int, rules: Rules) -> Laid:
    """The closer's best split; of equal ones, the first that is open to the fewest lay-offs."""
    pack = pack_of(rules)

    def merit(hand: Laid) -> tuple[int, int]:
        fits = 0
        for meld in hand.melds:
            fits |= openings(meld, pack)
        return hand.points, (fits & ~seven).bit_count()

    ways = (
        Laid(laid_out, (), by_rank(loose), closing_score(melds, loose, pack))
        for melds, loose in pack.splits(seven)
        if pack.may_stay_loose(loose, rules.cut_max)
        for laid_out in product(*(readings(meld, pack) for meld in melds))
    )
    return min(ways, key=merit)


def _laid(hand: int, kept: int, rules: Rules) -> Laid:
    best = arrange(cards_in(kept), rules)
    return Laid(best.melds, cards_in(hand ^ kept), best.loose, best.points)
