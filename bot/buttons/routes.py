"""From a button's id to its action.

Taps are routed here by id, not through views, so they work after any restart and an id that
nothing knows still gets an answer. Ids live on in old messages: add routes, never change one.
"""

from collections.abc import Callable
from typing import Any, cast

import discord

from bot.actions.request import Request
from bot.dispatcher import Action
from bot.screens.boards import BOARDS
from bot.screens.ids import read_rules
from bot.services import Services
from bot.words.refusal import Refusal
from engine import Move
from engine.computers import LEVELS


def _number(text: str) -> int:
    if len(text) > 18:
        raise ValueError(text)
    return int(text)


def _level(text: str) -> str:
    return {level: level for level in LEVELS}[text]


def _board(text: str) -> str:
    return {name: name for name in BOARDS}[text]


async def _unknown(_: Request) -> None:
    raise Refusal("unknown-button")


Route = tuple[Action, *tuple[Callable[[str], object] | None, ...]]
"""An action, then a reader for each argument in the id and for a menu's choice; None skips one."""


def routes(services: Services) -> dict[str, Route]:
    playing, seats, starting = services.playing, services.seats, services.starting
    learning, records = services.learning, services.records
    settings, privacy = services.server_settings, services.privacy
    return {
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
        "lobby-rules": (seats.set_rules, _number, None, read_rules),
        "play": (starting.play,),
        "solo": (starting.solo,),
        "daily": (starting.daily,),
        "again": (starting.again, _number),
        "new": (starting.new_game, _number, _level),
        "solo-rules": (starting.new_game, _number, _level, None, read_rules),
        "solo-level": (starting.choose_level, _number, read_rules, _level),
        "deal": (starting.deal, _number, _level, read_rules),
        "rules": (learning.table_rules, _number),
        "language": (learning.choose_language, read_rules, str),
        "hint": (learning.hint, _number, _number),
        "review": (learning.review, _number),
        "share": (records.share, _number),
        "boards": (records.leaderboard, _board),
        "board": (records.turn_page, _board, _number),
        "board-menu": (records.turn_page, _board),
        "settings": (settings.show,),
        "set": (settings.choose, str),
        "server-rules": (settings.house_rules, None, read_rules),
        "export": (privacy.export,),
        "forget": (privacy.ask_to_forget,),
        "forget-sure": (privacy.forget,),
    }


def read_tap(
    interaction: discord.Interaction, known: dict[str, Route]
) -> tuple[Action, list[object]]:
    data = cast(dict[str, Any], interaction.data)
    verb, *texts = data["custom_id"].split(":")
    texts += data.get("values", ())
    try:
        action, readers = known[verb][0], known[verb][1:]
        return action, [read(text) for read, text in zip(readers, texts, strict=False) if read]
    except (LookupError, ValueError):
        return _unknown, []
