"""Cards as people type them, in any language that we ship."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from bot.words.catalogue import LANGUAGES, words_in
from bot.words.refusal import Refusal
from engine import Card
from engine.cards import JOKER, SUITS

LONGEST = 60

Meaning = int | str | None
"""A rank, a suit, or a word such as "de" that says nothing."""


def _tokens(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return tuple(re.findall(r"[^\W\d_]+|[0-9]+", bare))


@cache
def _vocabulary() -> dict[tuple[str, ...], Meaning]:
    keys: dict[str, Meaning] = {"typed-filler": None, "typed-joker": JOKER}
    keys |= {f"typed-{meaning}": meaning for meaning in (*range(1, 13), *SUITS)}
    known: dict[tuple[str, ...], Meaning] = {
        _tokens(phrase): meaning
        for language in LANGUAGES
        for key, meaning in keys.items()
        for phrase in words_in(language)(key).split(",")
    }
    return known | {(str(meaning),): meaning for meaning in (*range(1, 13), *SUITS, JOKER)}


def matches(text: str, cards: Sequence[Card], wilds: int = 0) -> list[Card] | None:
    """The cards that the text could mean, or None if it names no card, rank or suit."""
    tokens, known = _tokens(text), _vocabulary()
    ranks, suits = set(), set()
    while tokens:
        # The longest phrase first: "kumi na moja" is 11, not 10 and 1.
        size = next((n for n in range(len(tokens), 0, -1) if tokens[:n] in known), 0)
        if not size:
            return None
        meaning, tokens = known[tokens[:size]], tokens[size:]
        if isinstance(meaning, int):
            ranks.add(meaning)
        elif meaning:
            suits.add(meaning)
    if len(ranks) > 1 or len(suits) > 1 or not (ranks or suits):
        return None
    if JOKER in suits and not ranks:
        return [card for card in cards if card.is_joker or card.bit & wilds]
    if JOKER in suits:
        return [card for card in cards if card.is_joker and ranks <= {int(card.name[1:])}]
    return [card for card in cards if ranks <= {card.rank} and suits <= {card.suit}]


def read_card(text: str, hand: Sequence[Card], choices: Sequence[Card], wilds: int = 0) -> Card:
    """The one card of the hand that the text means; `choices` are the legal ones.

    "Joker" also names any card in the mask `wilds`.
    """
    if len(text.strip()) > LONGEST:
        raise Refusal("typed-too-long", limit=LONGEST, cards=tuple(choices))
    found = matches(text, hand, wilds)
    if found is None:
        raise Refusal("typed-unknown", cards=tuple(choices))
    if not found:
        raise Refusal("typed-not-held", cards=tuple(choices))
    if all(card.is_joker for card in found):
        return next((card for card in found if card in choices), found[0])
    if len(found) > 1:
        raise Refusal("typed-ambiguous", cards=tuple(found))
    return found[0]


def suggest(text: str, cards: Sequence[Card], language: str) -> list[Card]:
    """The cards that fit what has been typed so far."""
    typed = _tokens(text[:LONGEST])
    begun = [
        card
        for card in cards
        if " ".join(_tokens(words_in(language).card(card))).startswith(" ".join(typed))
    ]
    if found := [card for card in cards if card in begun + (matches(text[:LONGEST], cards) or [])]:
        return found
    finished = (
        " ".join(typed[:start] + phrase)
        for start in range(len(typed))
        for phrase in _vocabulary()
        if " ".join(phrase).startswith(" ".join(typed[start:]))
    )
    likely = {card for each in finished for card in matches(each, cards) or ()}
    return [card for card in cards if card in likely]
