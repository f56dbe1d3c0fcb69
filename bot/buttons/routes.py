"""From a button's id to its action.

Taps are routed here by id, not through views, so they work after any restart and an id that
nothing knows still gets an answer. Ids live on in old messages: add routes, never change one.
"""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord

from bot.actions import learning, opening, playing, privacy, records, seats, settings
from bot.actions.visit import Visit, attend
from bot.screens.boards import BOARDS
from bot.screens.ids import read_rules
from bot.words.refusal import Refusal
from engine import Move, Rules
from engine.computers import LEVELS


def _number(text: str) -> int:
    if len(text) > 18:
        raise ValueError(text)
    return int(text)


def _level(text: str) -> str:
    return {level: level for level in LEVELS}[text]


def _board(text: str) -> str:
    return {name: name for name in BOARDS}[text]


async def _lobby_rules(visit: Visit, number: int, _menu: str, rules: Rules) -> None:
    await seats.set_rules(visit, number, rules)


async def _solo_rules(visit: Visit, number: int, level: str, _menu: str, rules: Rules) -> None:
    await opening.new_game(visit, number, level, rules)


async def _solo_level(visit: Visit, number: int, rules: Rules, level: str) -> None:
    await opening.new_game(visit, number, level, rules)


async def _server_rules(visit: Visit, _menu: str, rules: Rules | None = None) -> None:
    await settings.house_rules(visit, rules)


async def _turn_page(visit: Visit, name: str, number: int = 0) -> None:
    await records.leaderboard(visit, name, number, in_place=True)


async def _unknown(_: Visit) -> None:
    raise Refusal("unknown-button")


Route = tuple[Callable[..., Awaitable[None]], *tuple[Callable[[str], object], ...]]
"""An action, then a reader for each argument in the id and, last, for a menu's choice."""

ROUTES: dict[str, Route] = {
    "move": (playing.tap_move, _number, _number, Move.parse),
    "sure": (playing.sure_move, _number, _number, Move.parse),
    "cut": (playing.choose_cut, _number, _number),
    "next": (playing.next_round, _number, _number),
    "hand": (playing.show_hand, _number),
    "back": (playing.come_back, _number),
    "join": (seats.join, _number),
    "start": (seats.start, _number),
    "leave": (seats.tap_leave, _number),
    "leave-sure": (seats.leave, _number),
    "close": (seats.tap_close, _number),
    "close-sure": (seats.close, _number),
    "cancel": (seats.cancel,),
    "house": (seats.offer_rules, _number),
    "lobby-rules": (_lobby_rules, _number, str, read_rules),
    "play": (opening.play,),
    "solo": (opening.solo,),
    "daily": (opening.daily,),
    "again": (opening.again, _number),
    "new": (opening.new_game, _number, _level),
    "solo-rules": (_solo_rules, _number, _level, str, read_rules),
    "solo-level": (_solo_level, _number, read_rules, _level),
    "deal": (opening.deal, _number, _level, read_rules),
    "rules": (learning.table_rules, _number),
    "language": (learning.choose_language, read_rules, str),
    "hint": (learning.hint, _number, _number),
    "review": (learning.review, _number),
    "share": (records.share, _number),
    "boards": (records.leaderboard, _board),
    "board": (_turn_page, _board, _number),
    "board-menu": (_turn_page, _board),
    "settings": (settings.show,),
    "set": (settings.choose, str),
    "server-rules": (_server_rules, str, read_rules),
    "export": (privacy.export,),
    "forget": (privacy.ask_to_forget,),
    "forget-sure": (privacy.forget,),
}


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    verb, *texts = data["custom_id"].split(":")
    texts += data.get("values", ())
    try:
        action, readers = ROUTES[verb][0], ROUTES[verb][1:]
        arguments = [read(text) for read, text in zip(readers, texts, strict=False)]
    except (LookupError, ValueError):
        action, arguments = _unknown, []
    await attend(interaction, action, *arguments)
