"""Cards as people type them, in any language that we ship."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from bot.words.catalogue import ENGLISH, LANGUAGES, words_in
from bot.words.names import folded
from bot.words.refusal import Refusal
from engine import Card
from engine.cards import CARDS, JOKER, SUITS

LONGEST = 60

Tokens = tuple[str, ...]
Meaning = int | str | None
"""A rank, a suit, or a word such as "de" that says nothing."""
Vocabulary = dict[Tokens, Meaning]

_SUIT_EMOJI = {"🪙": "o", "🍷": "c", "🏆": "c", "⚔": "e", "🗡": "e", "🪵": "b", "🃏": JOKER}
_COURTS = {"q": 11, "k": 12}
_JACK_OR_JOKER = ("j",), ("j", "o")
_CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")
"""Read as its name: the bot's own are named after the suits."""
_SEPARATORS = {"Cf", "Pc", "Pd", "Pe", "Pf", "Pi", "Ps"}
_PUNCTUATION = ".,:;!¡?¿'\"`*/\\#·、。"


def _tokens(text: str) -> Tokens:
    """Words, numbers and single symbols. Only accents, spaces and punctuation are dropped."""
    bare = folded(_CUSTOM_EMOJI.sub(r" \1 ", text))
    return tuple(
        token
        for token in re.findall(r"\b[jqk](?=[oceb]\b)|[^\W\d_]+|\d+|\S", bare)
        if token not in _PUNCTUATION and unicodedata.category(token[0]) not in _SEPARATORS
    )


@cache
def _vocabulary(*languages: str) -> Vocabulary:
    keys: dict[str, Meaning] = {"typed-filler": None, "typed-joker": JOKER}
    keys |= {f"typed-{meaning}": meaning for meaning in (*range(1, 13), *SUITS)}
    known: Vocabulary = {
        _tokens(phrase): meaning
        for language in languages
        for key, meaning in keys.items()
        for phrase in words_in(language)(key).split(",")
    }
    known |= {(letter,): rank for letter, rank in _COURTS.items()}
    known |= {(emoji,): suit for emoji, suit in _SUIT_EMOJI.items()}
    return known | {(str(meaning),): meaning for meaning in (*range(1, 13), *SUITS, JOKER)}


def _named(tokens: Tokens, known: Vocabulary, wilds: int) -> set[Card]:
    """Every card that the tokens could mean, held or not."""
    if sum(token.isdigit() for token in tokens) > 1:  # "1 1" is not an ace
        return set()
    if "j" in tokens and not any(token.isdigit() for token in tokens):  # "j2" is a joker's name
        ten = _named(tuple("10" if token == "j" else token for token in tokens), known, wilds)
        return ten | {card for card in CARDS if card.is_joker and tokens in _JACK_OR_JOKER}
    ranks, suits = set(), set()
    while tokens:
        # The longest phrase first: "kumi na moja" is 11, not 10 and 1.
        size = next((n for n in range(len(tokens), 0, -1) if tokens[:n] in known), 0)
        if not size:
            return set()
        meaning, tokens = known[tokens[:size]], tokens[size:]
        if isinstance(meaning, int):
            ranks.add(meaning)
        elif meaning:
            suits.add(meaning)
    if len(ranks) > 1 or len(suits) > 1 or not (ranks or suits):
        return set()
    if JOKER in suits and not ranks:
        return {card for card in CARDS if card.is_joker or card.bit & wilds}
    if JOKER in suits:
        return {card for card in CARDS if card.is_joker and ranks <= {int(card.name[1:])}}
    return {card for card in CARDS if ranks <= {card.rank} and suits <= {card.suit}}


def _completed(tokens: Tokens, known: Vocabulary, wilds: int) -> set[Card]:
    """Every card that the tokens could mean once their last word is finished."""
    cards = set()
    for start in range(len(tokens)):
        head, begun = tokens[:start], " ".join(tokens[start:])
        for phrase, meaning in known.items():
            if " ".join(phrase).startswith(begun):
                named = _named(head + phrase, known, wilds)
                # Nobody says a thing twice: "10 s" is not on its way to "10 sota".
                if meaning is None or named != _named(head, known, wilds):
                    cards |= named
    return cards


def matches(text: str, cards: Sequence[Card], wilds: int = 0) -> list[Card] | None:
    """The cards that the text could mean, twins once, or None if it names no card at all."""
    named = _named(_tokens(text), _vocabulary(*LANGUAGES), wilds)
    return [card for card in dict.fromkeys(cards) if card in named] if named else None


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
    if _tokens(text) in _JACK_OR_JOKER and any(card.is_joker for card in found):
        raise Refusal("typed-jack-or-joker")
    if all(card.is_joker for card in found):
        return next((card for card in found if card in choices), found[0])
    if len(found) > 1:
        raise Refusal("typed-ambiguous", cards=tuple(found))
    return found[0]


def needs_choosing(text: str, hand: Sequence[Card], offered: Sequence[Card], wilds: int) -> bool:
    """Whether the first suggestion, which Enter takes, would only be a guess."""
    try:
        read_card(text, hand, offered, wilds)
    except Refusal as refusal:
        unfinished = refusal.key == "typed-unknown"
        return bool(_tokens(text)) and len(offered) > unfinished
    return False


def suggest(text: str, choices: Sequence[Card], language: str, wilds: int = 0) -> list[Card]:
    """The legal cards that fit what has been typed so far, those that it names first.

    Enter takes the first suggestion. So there is none if the text names only cards that are not
    among the choices: it is then sent as typed, and refused with the reason.
    """
    named = matches(text, choices, wilds)
    if named == [] or len(text.strip()) > LONGEST:
        return []
    tokens = _tokens(text)
    likely = set() if tokens else set(choices)
    if tokens[:1] in (("j",), ("q",), ("k",)):  # and not on its way to "kumi"
        likely = set(named or ())
    # "10 s" is swords in English and coins in Swahili: the first language that fits decides.
    for languages in (language,), (ENGLISH,), *zip(LANGUAGES), LANGUAGES:
        likely = likely or _completed(tokens, _vocabulary(*languages), wilds)
    jokers_first = sorted(named or (), key=lambda card: not card.is_joker)
    return list(dict.fromkeys(jokers_first + [card for card in choices if card in likely]))
