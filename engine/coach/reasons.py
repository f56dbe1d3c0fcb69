"""What the coach can say. The engine knows no language, so each reason is a code."""

from dataclasses import dataclass
from typing import Literal

from engine.cards import Card
from engine.moves import Move

Why = Literal[
    # Take the {card}: it gives you a chinchón.
    "take-to-win",
    # Take the {card}: it lets you cut.
    "take-to-cut",
    # Take the {card}: it is wild.
    "take-wild",
    # Take the {card}: it makes a meld with {cards}.
    "take-to-meld",
    # Take the {card}: with {cards}, it is one card short of a meld.
    "take-to-pair",
    # Take the {card} and throw {cards}: that lowers your loose points to {points}.
    "take-to-swap",
    # Draw from the stock and put that card down: you hold a chinchón.
    "stock-to-win",
    # Draw from the stock: the {card} makes no meld with your cards.
    "stock-no-meld",
    # Draw from the stock: taking the {card} would not lower your {points} loose points.
    "stock-no-gain",
    # Leave the {card} and draw: any of {cards} would give you a chinchón.
    "stock-for-chinchon",
    # Leave the {card} and draw: any of {cards} would meld all seven.
    "stock-for-clean",
    # Leave the {card} and draw: a cut could end the game while you are {count} behind the lead.
    "stock-behind",
    # Draw from the stock: the {card} adds no new meld, and any of {cards} would.
    "stock-for-meld",
    # Put down the {card}: your other seven are a chinchón, which wins the game.
    "chinchon",
    # Cut with the {card} face down: all seven are in melds, which scores {points}.
    "cut-clean",
    # Cut with the {card} face down: you score only {points}, before the others can improve.
    "cut-now",
    # Throw the {card} and play on: you are one card from a chinchón, with any of {cards}.
    "wait-for-chinchon",
    # Throw the {card} and play on: any of {cards} would meld all seven.
    "wait-for-clean",
    # Throw the {card} and play on: {seat} has {points}, so a cut could end the game while you
    # are {count} behind the lead.
    "wait-behind",
    # Throw the {card} and play on: this is the last round, so a cut would end the game while you
    # are {count} behind the lead.
    "wait-last-round",
    # Throw the {card} and play on: a cut would bring you to {points}, which reaches the limit.
    "wait-at-limit",
    # Throw the {card} and play on: if another player cuts you score {points} at most, and the
    # stock may hold {count} cards that would let you cut for less than now.
    "wait-for-less",
    # Throw the {card}: you hold {count} wilds, and seven cards make two melds at most, with one
    # wild in each.
    "throw-spare-wild",
    # Throw the {card} and hold on to {cards}: {seat}, who plays next, took a card that goes
    # with that.
    "throw-safe",
    # Throw the {card}: it costs {points}, and what would meld it is not in the stock: {cards}.
    "throw-dead",
    # Throw the {card}: it costs {points}, and none of your other loose cards goes with it.
    "throw-lone",
    # Throw the {card}: at {points}, no loose card that you can spare costs more.
    "throw-costliest",
    # Throw the {card}: that leaves {points} loose points, and {count} cards that the stock may
    # hold would make or grow a meld.
    "throw-keeps",
    # Throw the {card}, not {cards}: you keep {count} of the seven cards of a chinchón.
    "rather-long-run",
    # Throw the {card}, not {cards}: then {count} cards that the stock may hold would let you cut,
    # against {otherwise}.
    "rather-to-cut",
    # The same, of cards that would make or grow a meld.
    "rather-to-meld",
    # Throw the {card}, not {cards}: if somebody cuts, you are left with {points} loose points,
    # against {otherwise}.
    "rather-fewer-points",
    # Throw the {card}, and keep {cards}: it is low enough to stay loose when you cut.
    "rather-keep-low",
    # Throw the {card}, and keep {cards}: {seat} took a card that goes with that, so you may be
    # able to lay it off.
    "rather-lay-off",
    # Throw the {card}, not {cards}: {seat}, who plays next, threw or passed over a card like it.
    "rather-unwanted",
    # Throw the {card}, and keep {cards}: your meld is long enough to spare a card.
    "rather-long-meld",
    # The move, and that the usual one is about as good.
    "close-call",
    # The move, and that no single reason decides it.
    "on-balance",
    # Come back at {points}: it costs nothing, and you can still win.
    "rejoin",
]

Tip = Literal["cut", "wild", "meld", "figure", "pair", "watch", "take"]
"""Cut when you can; keep wilds; keep melds; shed figures; keep pairs; do not feed the next
player; take a card that melds."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Why
    card: Card | None = None
    """The card that the reason is about; only "rejoin" has none."""
    cards: tuple[Card, ...] = ()
    """The other cards that it names: at least one, where its sentence has them."""
    points: int = 0
    count: int = 0
    seat: int | None = None
    otherwise: int = 0
    """The points or the count after the usual throw."""
    despite: Tip | None = None
    """The tip that the move goes against. The reason then says why this is an exception."""
