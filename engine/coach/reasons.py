"""What the coach can say. The engine knows no language, so each reason is a code."""

from dataclasses import dataclass
from typing import Literal

from engine.cards import Card
from engine.moves import Move

Why = Literal[
    # Take the {card}: it lets you cut.
    "take-to-cut",
    # Take the {card}: it is wild.
    "take-wild",
    # Take the {card}: it makes a meld with {cards}.
    "take-to-meld",
    # Take the {card}: with {cards}, it is one card short of a meld.
    "take-to-pair",
    # Take the {card} and throw {cards}: that leaves you {points} loose points.
    "take-to-swap",
    # Draw from the stock: the {card} makes no meld with your cards.
    "stock-no-meld",
    # Draw from the stock: it offers more than the {card}, which leaves {points} loose at best.
    "stock-better",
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
    # Come back at {points}: it costs nothing, and you can still win.
    "rejoin",
]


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
