"""House rules: naming them, and the menu and form that change them."""

from dataclasses import replace
from typing import Any

from bot.live.buttons import rules_code
from bot.transport.parts import Button, Choice, Form, Menu, Option, Screen, lines
from bot.words.catalogue import Words
from engine.rules import OPTIONS, PRESETS, Rules

_SWITCHES = tuple(name for name, values in OPTIONS.items() if len(values) == 2)
_OF_THE_LIMIT = "limit", "conga", "come_back"
_ONLY_LENGTHS = "quick", "three"
_IN_ORDER = (
    *("pack", "packs", "wilds", "rounds", *_OF_THE_LIMIT, "cut_max", "cut_sum"),
    *("first_lap_cut", "figures_ten", "lay_off_on_clean", "lay_off_on_all"),
)


def summary(rules: Rules, seats: int, words: Words) -> str:
    """One line that says what a preset means, or how these rules differ from the classic game."""
    name = _preset(rules)
    told = [words(f"preset-{name}-about")] if name else _notable(rules, seats, words)
    if name and rules.for_seats(seats) != rules:
        told.insert(0, _option("packs", 2, words))
    title = words(f"preset-{name or 'custom'}")
    return words("rules-summary", name=title, options=", ".join(told))


def editor(
    rules: Rules, seats: int, words: Words, menu: str, form: Button, played: Rules | None = None
) -> Screen:
    """A menu whose values are whole sets of rules, and the button for the form.

    `played` is given where the game's length is not the chooser's.
    """
    presets = tuple(
        Option(
            words(f"preset-{name}"),
            rules_code(preset),
            preset == rules,
            None if played else _capital(words(f"preset-{name}-about")),
        )
        for name, preset in PRESETS.items()
        if not played or name not in _ONLY_LENGTHS
    )
    told = [*_notable(played or rules, seats, words), *_idle(played or rules, seats, words)]
    return [
        lines(*(f"- {_capital(each)}" for each in told)),
        Menu(f"{menu}:preset", words("menu-preset"), presets),
        [form],
    ]


def form(identity: str, rules: Rules, words: Words, *, with_length: bool = True) -> Form:
    """Every rule with its present value. Its id must hold `rules`, for `with_answers`."""

    def option(name: str, value: object, key: object) -> Option:
        label = _capital(_option(name, value, words))
        return Option(label, str(key), getattr(rules, name) == value)

    names = [name for name in _IN_ORDER if with_length or name not in ("rounds", *_OF_THE_LIMIT)]
    choices = (
        Choice(
            name,
            words(f"form-{name.replace('_', '-')}"),
            tuple(option(name, value, place) for place, value in enumerate(OPTIONS[name])),
        )
        for name in names
        if name not in _SWITCHES
    )
    switches = tuple(option(name, OPTIONS[name][1], name) for name in names if name in _SWITCHES)
    last = Choice("switches", words("form-switches"), switches, several=True)
    return Form(identity, words("form-title"), (*choices, last))


def with_answers(now: Rules, shown: Rules, answers: dict[str, list[str]]) -> Rules:
    """Only what was changed in the form is taken, so that it undoes nobody else's change."""
    wanted: dict[str, Any] = {
        name: values[int(answers[name][0])] for name, values in OPTIONS.items() if answers.get(name)
    }
    if "switches" in answers:
        asked = (name for name in _SWITCHES if "limit" in answers or name not in _OF_THE_LIMIT)
        wanted |= {name: OPTIONS[name][name in answers["switches"]] for name in asked}
    return replace(now, **{name: v for name, v in wanted.items() if v != getattr(shown, name)})


def _preset(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def _notable(rules: Rules, seats: int, words: Words) -> list[str]:
    """The pack, the game's length, and all else that differs and can matter at this table."""
    rules, told = rules.for_seats(seats), {"pack": True, **_in_effect(rules, seats)}
    return [
        _option(name, getattr(rules, name), words, rules.packs)
        for name in _IN_ORDER
        if told.get(name, getattr(rules, name) != OPTIONS[name][0])
    ]


def _idle(rules: Rules, seats: int, words: Words) -> list[str]:
    """Those that were chosen, but have no effect beside the others."""
    return [
        words("no-effect", rule=_option(name, getattr(rules, name), words))
        for name, matters in _in_effect(rules, seats).items()
        if not matters and getattr(rules, name) != OPTIONS[name][0]
    ]


def _in_effect(rules: Rules, seats: int) -> dict[str, bool]:
    knocks_out = rules.knocks_out(seats)
    return {"limit": rules.has_limit, "conga": knocks_out, "come_back": knocks_out}


def _option(name: str, value: object, words: Words, packs: int = 1) -> str:
    told = value if type(value) is int else str(value).lower()
    return words(f"option-{name.replace('_', '-')}", value=told, packs=packs)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
