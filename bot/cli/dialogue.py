"""Talking with the host at a terminal, in English or Spanish."""

import locale
import os
import re
from collections.abc import Callable
from getpass import getpass
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "es")
_YES, _NO = ("", "y", "yes", "s", "si", "sí"), ("n", "no")


def system_language() -> str:
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls its locale Spanish_Spain.
    chosen = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    return "es" if re.match(r"(?i)es(?![a-z])|spanish", chosen) else "en"


class Dialogue:
    def __init__(self, language: str) -> None:
        source = files("bot.cli").joinpath("setup_words", f"{language}.ftl")
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(source.read_text(encoding="utf-8")))

    def words(self, message: str, **values: str) -> str:
        pattern = self._bundle.get_message(message).value
        assert pattern
        return str(self._bundle.format_pattern(pattern, values)[0])

    def say(self, message: str, **values: str) -> None:
        print(f"\n{self.words(message, **values)}")

    def agrees(self, question: str, **values: str) -> bool:
        prompt = f"\n{self.words(question, **values)} {self.words('yes-or-no')} "
        while (answer := _typed(input, prompt).strip().lower()) not in _YES + _NO:
            self.say("answer-yes-or-no")
        return answer in _YES

    def secret(self, prompt: str) -> str:
        return _typed(getpass, f"\n{self.words(prompt)} ")


def _typed(ask: Callable[[str], str], prompt: str) -> str:
    try:
        return ask(prompt)
    except UnicodeDecodeError:
        return "\N{REPLACEMENT CHARACTER}"
