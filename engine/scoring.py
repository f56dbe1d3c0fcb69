"""The end of a round: hands laid down and scored."""

from collections.abc import Callable
from itertools import product
from typing import Literal, NamedTuple

from engine.cards import Card, cards_in, mask_of, without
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


class Shown(NamedTuple):
    """A meld on the table, with all that was laid off on it."""

    owner: int
    place: int
    """Its index among the owner's `Laid.melds`."""
    cards: Meld
    seats: tuple[int | None, ...]
    """For each card, who laid it off; None for those of the meld as it was laid down."""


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
    grown: tuple[Shown, ...] = ()
    """The melds that took lay-offs, in turn order from the closer."""

    def melds_of(self, seat: int) -> tuple[Shown, ...]:
        """Each of a seat's melds as it ended up."""
        grown = {meld.place: meld for meld in self.grown if meld.owner == seat}
        return tuple(grown.get(meld.place, meld) for meld in _shown(seat, self.hands[seat]))


def score(ended: Round, ending: Ending, totals: tuple[int, ...], rules: Rules) -> Showdown:
    seats = range(len(ended.hands))
    closer = None if ending == "blocked" else ended.turn
    table: list[Shown] = []
    if ending == "cut":
        hands, table = score_cut(ended.hands, ended.turn, rules)
    else:
        hands = tuple(_laid(hand, hand, rules) for hand in ended.hands)
    if ending == "chinchon":
        hands = tuple(hand._replace(points=0) for hand in hands)
        table = _shown(ended.turn, hands[ended.turn])
    return Showdown(
        ended.number,
        ending,
        closer,
        hands,
        tuple(meld.cards for meld in table if meld.owner == closer),
        tuple(totals[seat] + hands[seat].points for seat in seats),
        tuple(sum(turn.seat == seat for turn in ended.turns) for seat in seats),
        ended.turns[-len(seats) :],
        tuple(meld for meld in table if any(seat is not None for seat in meld.seats)),
    )


def score_cut(
    hands: tuple[int, ...], closer: int, rules: Rules
) -> tuple[tuple[Laid, ...], list[Shown]]:
    """Every seat's hand after a cut, and the melds that were open to lay-offs."""
    pack, others = pack_of(rules), seats_after(closer, len(hands))[:-1]
    laid = {closer: closing_hand(hands[closer], rules)}
    table, allowed = _shown(closer, laid[closer]), laid[closer].loose or rules.lay_off_on_clean
    for seat in others:
        kept = hands[seat]
        if allowed:
            table, kept = _lay_off(seat, kept, table, rules, lambda rest: pack.least(rest)[0])
        laid[seat] = _laid(hands[seat], kept, rules)
    if allowed and rules.lay_off_on_all:
        table += [meld for seat in others for meld in _shown(seat, laid[seat])]
        for seat in others:
            melds, given, loose, _ = laid[seat]
            table, kept = _lay_off(seat, mask_of(loose), table, rules, pack.points)
            given = cards_in(without(mask_of((*given, *loose)), kept))
            laid[seat] = Laid(melds, given, by_rank(kept), pack.points(kept))
    return tuple(laid[seat] for seat in range(len(hands))), table


def closing_hand(seven: int, rules: Rules) -> Laid:
    """The closer's best split; of equal ones, the first that is open to the fewest lay-offs."""
    pack = pack_of(rules)

    def merit(hand: Laid) -> tuple[int, int]:
        fits = 0
        for meld in hand.melds:
            fits |= openings(meld, rules)
        return hand.points, (fits & ~seven).bit_count()

    ways = (
        Laid(laid_out, (), by_rank(loose), closing_score(melds, loose, pack))
        for melds, loose in pack.splits(seven)
        if pack.may_stay_loose(loose, rules)
        for laid_out in product(*(readings(meld, pack) for meld in melds))
    )
    return min(ways, key=merit)


def _laid(hand: int, kept: int, rules: Rules) -> Laid:
    best = arrange(cards_in(kept), rules)
    return Laid(best.melds, cards_in(without(hand, kept)), best.loose, best.points)


def _shown(seat: int, laid: Laid) -> list[Shown]:
    return [Shown(seat, place, meld, (None,) * len(meld)) for place, meld in enumerate(laid.melds)]


def _lay_off(
    seat: int, hand: int, table: list[Shown], rules: Rules, cost: Callable[[int], int]
) -> tuple[list[Shown], int]:
    growths, kept = lay_off(hand, [meld.cards for meld in table], rules, cost)
    return [
        Shown(
            owner, place, below + cards + above, (seat,) * len(below) + seats + (seat,) * len(above)
        )
        for (owner, place, cards, seats), (below, above) in zip(table, growths, strict=True)
    ], kept
