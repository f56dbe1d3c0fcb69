"""The Fluent catalogues. Adding a folder to `catalogues/` adds a language."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from engine import Card

ENGLISH = "en"
_FOLDER = files("bot.words") / "catalogues"
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))

_VARIANT_KEY = re.compile(r"[\w.-]*")

Argument = str | int | Card | tuple[Card, ...]


class Words:
    """One language. Get it from `words_in`, and call it with a message's id and arguments."""

    def __init__(self, language: str, commands: bool) -> None:
        self.language, self.commands = language, commands
        self._locale = Locale.parse(language, sep="-")
        self._bundle = _bundle_of(language)
        self._format = lru_cache(maxsize=8192)(self._fill)
        self._template = lru_cache(maxsize=4096)(self._resolve)
        self.card = cache(self._card)

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return self._format(key, *arguments.items())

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

    def _fill(self, key: str, *arguments: tuple[str, Argument]) -> str:
        """Fluent is slow. Text that cannot pick a variant is put into a template that is kept."""
        texts = {n: v for n, v in arguments if isinstance(v, str) and not _VARIANT_KEY.fullmatch(v)}
        marked = [(name, f"\0{name}\0" if name in texts else value) for name, value in arguments]
        parts = self._template(key, *marked).split("\0")
        parts[1::2] = [texts[name] for name in parts[1::2]]
        text = "".join(parts)
        return text if self.commands else _without_commands(text)

    def _resolve(self, key: str, *arguments: tuple[str, Argument]) -> str:
        if not self._bundle.has_message(key) and self.language != ENGLISH:
            return words_in(ENGLISH)._resolve(key, *arguments)
        pattern = self._bundle.get_message(key).value
        values = {name: self._worded(value) for name, value in arguments}
        text, errors = self._bundle.format_pattern(pattern, values)  # type: ignore[arg-type]
        if errors:
            raise ValueError(f"{self.language}: {key}: {errors[0]}")
        return str(text)

    def _worded(self, value: Argument) -> str | int:
        if isinstance(value, Card):
            return self.card(value)
        if isinstance(value, tuple):
            return self.joined(self("the-card", card=card) for card in value)
        return value


@cache
def _bundle_of(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"ORDINAL": Locale.parse(language, sep="-").ordinal_form}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource(source(language)))
    return bundle


def _without_commands(text: str) -> str:
    """A name in the text cannot pass for a command, as `names.escaped` breaks its backticks."""
    if "`/" not in text:
        return text
    sentences = (re.split(r"(?<=[.!?]) ", line) for line in text.split("\n"))
    return "\n".join(" ".join(s for s in line if "`/" not in s) for line in sentences).strip()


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


def words_in(locale: str, *, commands: bool = True) -> Words:
    """Without `commands`, for readers who have none, each sentence that names one is left out."""
    return _shared(nearest(locale), commands)
