"""House rules: naming them, and the menus that change them."""

from dataclasses import replace
from typing import Any

from bot.screens.ids import action, rules_code
from bot.screens.parts import Button, Menu, Option, Screen, lines, small
from bot.tables.view import TableView, Visible
from bot.words.catalogue import Words
from data.table import Terms
from engine.computers import LEVELS
from engine.rules import DEFAULT_RULES, OPTIONS, Rules

PRESETS = {
    "classic": DEFAULT_RULES,
    "quick": Rules(limit=50),
    "argentine": Rules(pack=48, wilds="jokers"),
    "conga": Rules(conga=True),
}


def summary(rules: Rules, words: Words) -> str:
    """One line: the pack, the limit, and whatever else differs from the classic game."""
    name = next((name for name, preset in PRESETS.items() if preset == rules), "custom")
    return words("rules-summary", name=words(f"preset-{name}"), options=_notable(rules, words))


def editor(rules: Rules, words: Words, verb: str, *arguments: object) -> Screen:
    """Two menus whose values are whole sets of rules, so that choosing needs no state."""
    presets = tuple(
        Option(
            words(f"preset-{name}"), rules_code(preset), preset == rules, _notable(preset, words)
        )
        for name, preset in PRESETS.items()
    )
    changes: list[dict[str, Any]] = [
        {name: value}
        for name, values in OPTIONS.items()
        for value in values
        if value != getattr(rules, name)
    ]
    options = tuple(
        Option(_capital(_option(name, value, words)), rules_code(replace(rules, **change)))
        for change in changes
        for name, value in change.items()
    )
    return [
        lines(*(f"- {_capital(_option(name, getattr(rules, name), words))}" for name in OPTIONS)),
        Menu(action(verb, *arguments, "preset"), words("menu-preset"), presets),
        Menu(action(verb, *arguments, "option"), words("menu-option"), options),
    ]


def lobby_editor(table: Visible, words: Words) -> Screen:
    return [words("house-title"), *editor(table.rules, words, "lobby-rules", table.id)]


def new_game(old: TableView, terms: Terms, words: Words, *, free: bool) -> Screen:
    """The choices for a new solo game; also the one question before an old one is given up."""
    level, rules = terms.level, terms.rules
    deal = action("deal" if free else "deal-sure", old.id, level, rules)
    warning = words("new-game-warning" if old.ranked else "new-game-unranked")
    uncounted = "" if terms.counted else small(words("new-game-uncounted"))
    return [
        lines(words("new-game-title"), "" if free else warning, uncounted),
        *editor(rules, words, "solo-rules", old.id, level),
        level_menu(action("solo-level", old.id, rules), level, words),
        [
            Button(words("button-back"), action("hand", old.id)),
            Button(words("button-deal"), deal, "success" if free else "danger"),
        ],
    ]


def level_menu(identity: str, chosen: str, words: Words) -> Menu:
    options = tuple(
        Option(words(f"level-{level}"), level, level == chosen, words(f"level-{level}-about"))
        for level in LEVELS
    )
    return Menu(identity, words("menu-level"), options)


def _notable(rules: Rules, words: Words) -> str:
    return ", ".join(
        _option(name, getattr(rules, name), words)
        for name, values in OPTIONS.items()
        if name in ("pack", "limit") or getattr(rules, name) != values[0]
    )


def _option(name: str, value: object, words: Words) -> str:
    return words(f"option-{name.replace('_', '-')}", value=str(value).lower())


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
