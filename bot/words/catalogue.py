"""The Fluent catalogues. Adding a folder to `catalogues/` adds a language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

from bot.words.names import distinct
from engine import Card

ENGLISH = "en"
_FOLDER = files("bot.words") / "catalogues"
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))

Argument = str | int | Card | tuple[Card, ...]


class Words:
    """One language. Get it from `words_in`, and call it with a message's id and arguments."""

    def __init__(self, language: str, picker: str | None, hides_names: bool = False) -> None:
        self.language, self._hides_names = language, hides_names
        self.picker = picker
        """The language in which the reader's Discord lists commands; None if it lists none."""
        self._locale = Locale.parse(language, sep="-")
        functions: dict[str, Any] = {
            "ORDINAL": self._locale.ordinal_form,
            "COMMAND": lambda name: f"`{self.command(name)}`",
        }
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        for each in dict.fromkeys((language, ENGLISH)):  # the first to have a message wins
            self._bundle.add_resource(_resource(each))
        self._format = lru_cache(maxsize=8192)(self._resolve)
        self.card = cache(self._card)

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return self._format(key, *arguments.items())

    @property
    def nameless(self) -> "Words":
        """The same words, for a place that refuses people's names."""
        return _shared(self.language, self.picker, True)

    def names(self, people: Iterable[tuple[str, str]]) -> tuple[str, ...]:
        """From display names and usernames, names that tell people apart. Some may be empty."""
        return distinct(tuple(("", "") if self._hides_names else each for each in people))

    def person(self, name: str, username: str) -> str:
        return self.names([(name, username)])[0] or self("player")

    def command(self, name: str) -> str:
        """As the reader types it."""
        return "/" + words_in(self.picker or self.language)(f"command-{name}")

    def _card(self, card: Card) -> str:
        if card.is_joker:
            return self("card-joker")
        return self("card", rank=card.rank, suit=card.suit)

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards))

    def joined(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(list(items), style, self._locale)

    def decimal(self, number: float) -> str:
        return self("decimal", whole=f"{number:.1f}"[:-2], tenth=f"{number:.1f}"[-1])

    def number(self, number: float) -> str:
        """With a decimal only if it needs one."""
        return str(int(number)) if number == int(number) else self.decimal(number)

    def _resolve(self, key: str, *arguments: tuple[str, Argument]) -> str:
        """A message's `.commands` follow it, for readers who have commands."""
        message = self._bundle.get_message(key)
        patterns = [message.value, self.picker and message.attributes.get("commands")]
        values = {name: self._worded(value) for name, value in arguments}
        texts = []
        for pattern in filter(None, patterns):
            text, errors = self._bundle.format_pattern(pattern, values)  # type: ignore[arg-type]
            if errors:
                raise ValueError(f"{self.language}: {key}: {errors[0]}")
            texts.append(str(text))
        return " ".join(texts)

    def _worded(self, value: Argument) -> str | int:
        if isinstance(value, Card):
            return self.card(value)
        if isinstance(value, tuple):
            return self.joined(self("the-card", card=card) for card in value)
        return value


@cache
def _resource(language: str) -> Resource:
    return FluentResource(source(language))


def source(language: str) -> str:
    topics = (file for file in (_FOLDER / language).iterdir() if file.name.endswith(".ftl"))
    return "\n".join(file.read_text(encoding="utf-8-sig") for file in topics)


@lru_cache(maxsize=64)
def nearest(locale: str) -> str:
    """The language that we ship for a Discord locale such as `en-GB` or `es-419`."""
    if locale in LANGUAGES:
        return locale
    tongue = locale.partition("-")[0]
    kin = [code for code in LANGUAGES if code.partition("-")[0] == tongue]
    if locale == tongue:  # a bare "es" is the Spanish of Spain
        kin.sort(key=lambda code: code.lower() != f"{tongue}-{tongue}")
    return kin[0] if kin else ENGLISH


_shared = cache(Words)


def words_in(locale: str) -> Words:
    """For a public message, whose readers' own languages are not known."""
    return words_for(locale, locale)


def words_for(locale: str, picker: str | None) -> Words:
    """For one reader. `picker` is their Discord's locale, or None if they have no commands."""
    return _shared(nearest(locale), picker and nearest(picker))
