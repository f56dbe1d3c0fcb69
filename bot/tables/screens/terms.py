"""The menus in which a game's terms are chosen."""

from bot.transport.parts import Menu, Option
from bot.words.catalogue import Words
from data.model.table import TURN_TIMES
from engine.computers import LEVELS
from engine.rules import SEATS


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
