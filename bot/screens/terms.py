"""The screens on which a game's terms are chosen."""

from bot.screens.house_rules import editor
from bot.screens.ids import action
from bot.screens.parts import Button, Menu, Option, Screen, lines, small
from bot.tables.view import TableView, Visible
from bot.words.catalogue import Words
from data.table import TURN_TIMES, Terms
from engine.computers import LEVELS
from engine.rules import SEATS


def lobby_rules(table: Visible, words: Words) -> Screen:
    ids = action("lobby-rules", table.id, "preset"), action("lobby-form", table.id)
    return [words("house-title"), *editor(table.terms.rules, table.size, words, *ids)]


def new_game(old: TableView, terms: Terms, words: Words, *, free: bool) -> Screen:
    """The choices for a new solo game; also the one question before an old one is given up."""
    level, rules, size = terms.level, terms.rules, terms.size
    deal = action("deal" if free else "deal-sure", old.id, level, rules, size)
    warning = words("new-game-warning" if old.ranked else "new-game-unranked")
    uncounted = "" if terms.counted else small(words("new-game-uncounted"))
    presets = action("solo-rules-at", old.id, level, size, "preset")
    return [
        lines(words("new-game-title"), "" if free else warning, uncounted),
        *editor(rules, size, words, presets, action("solo-form", old.id, level, rules, size)),
        level_menu(action("solo-level-at", old.id, rules, size), level, words),
        Menu(action("solo-size", old.id, level, rules), words("menu-size"), sizes(size, words)),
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


def clock_menu(
    identity: str, chosen: int | None, words: Words, times: tuple[int, ...] = TURN_TIMES
) -> Menu:
    options = (Option(words("turn-time", seconds=t), str(t), t == chosen) for t in times)
    return Menu(identity, words("menu-turn-time"), tuple(options))


def sizes(chosen: int | None, words: Words) -> tuple[Option, ...]:
    return tuple(Option(words("seats", count=size), str(size), size == chosen) for size in SEATS)
