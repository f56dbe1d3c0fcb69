"""What anybody at a real table could have remembered of this round."""

from bot.tables.screens.players import named
from bot.tables.view import TableView
from bot.transport.parts import lines, small
from bot.words.catalogue import Words
from engine import Card

_SPELT_OUT = 45
"""After so many turns cards are written short, or the message would not hold them."""


def discards(table: TableView, words: Words) -> str:
    turns = table.game.turns
    if not any(turn.threw for turn in turns):
        return words("discards-none")

    def listed(cards: list[Card]) -> str:
        return words.cards(cards) if len(turns) <= _SPELT_OUT else " ".join(map(str, cards))

    told = []
    for seat in range(table.size):
        threw = [turn.threw for turn in turns if turn.seat == seat and turn.threw]
        took = [turn.offered for turn in turns if turn.seat == seat and turn.took]
        facts = [words("discards-threw", thrown=listed(threw))] * bool(threw)
        facts += [words("discards-took", taken=listed(took))] * bool(took)
        told += [f"- {named(table, seat, words)} {' '.join(facts)}"] * bool(facts)
    reshuffled = any(turn.reshuffled for turn in turns)
    return lines(words("discards-title"), *told, small(words("reshuffled")) * reshuffled)
