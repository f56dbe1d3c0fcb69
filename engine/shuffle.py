"""The shuffle. Stored games and the daily challenge depend on it: it must never change."""

from collections.abc import Iterable
from hashlib import shake_256

from engine.cards import Card


def shuffled(cards: Iterable[Card], seed: int, round_number: int, pass_: int) -> tuple[Card, ...]:
    """Fisher-Yates over SHAKE-256. Pass 0 is a round's deal, and later ones its reshuffles."""
    order = sorted(cards, key=lambda card: card.bit)
    key = f"chinchon/{seed}/{round_number}/{pass_}".encode()
    # 50! is under 2**215 and 100! under 2**525, so neither length leaves a bias worth the name.
    chance = int.from_bytes(shake_256(key).digest(64 if len(order) <= 50 else 128))
    for last in range(len(order) - 1, 0, -1):
        chance, pick = divmod(chance, last + 1)
        order[last], order[pick] = order[pick], order[last]
    return tuple(order)
