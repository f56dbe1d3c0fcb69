"""From a button's id to its action.

Taps are routed here by id, not through views, so they work after any restart and an id that
nothing knows still gets an answer. Ids live on in old messages: add routes, never change one.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

import discord

from bot.actions.request import Request
from bot.dispatcher import Action
from bot.screens.boards import BOARDS, PAST
from bot.screens.ids import read_rules
from bot.screens.lobby import ANY_SIZE
from bot.services import Services
from bot.words.refusal import Refusal
from data.table import TURN_TIMES
from engine import Move
from engine.computers import LEVELS
from engine.rules import SEATS


def _number(text: str) -> int:
    if not -(2**63) <= int(text) < 2**63:
        raise ValueError(text)
    return int(text)


def _table(text: str) -> int:
    """A table's id. The router checks that the tap was made where that table is."""
    return _number(text)


def _tournament(text: str) -> int:
    """A tournament's id, which the router checks likewise."""
    return _number(text)


def _level(text: str) -> str:
    return {level: level for level in LEVELS}[text]


def _size(text: str) -> int:
    return {str(size): size for size in SEATS}[text]


def _size_or_any(text: str) -> int | None:
    return None if text == ANY_SIZE else _size(text)


def _clock(text: str) -> int:
    return {str(seconds): seconds for seconds in TURN_TIMES}[text]


def _optional(read: Callable[[str], object]) -> Callable[[str], object]:
    return lambda text: read(text) if text else None


def _board(text: str) -> str:
    return {name: name for name in (*BOARDS, PAST)}[text]


async def _unknown(_: Request) -> None:
    raise Refusal("unknown-button")


Route = tuple[Action, *tuple[Callable[[str], object] | None, ...]]
"""An action, then a reader for each argument in the id and for a menu's choice; None skips one."""


def _routes(services: Services) -> dict[str, Route]:
    playing, seats, starting = services.playing, services.seats, services.starting
    learning, records, solo = services.learning, services.records, services.solo
    settings, privacy, lobbies = services.server_settings, services.privacy, services.lobbies
    organising, tournaments = services.organising, services.tournaments
    return {
        "move": (playing.tap_move, _table, _number, Move.parse),
        "sure": (playing.sure_move, _table, _number, Move.parse),
        "cut": (playing.choose_cut, _table, _number),
        "next": (playing.next_round, _table, _number),
        "hand": (playing.show_hand, _table),
        "back": (seats.come_back, _table),
        "join": (lobbies.join, _table),
        "start": (lobbies.start, _table),
        "leave": (seats.tap_leave, _table),
        "leave-sure": (seats.leave, _table),
        "leave-free": (seats.leave_if_free, _table),
        "close": (seats.tap_close, _table),
        "close-sure": (seats.close, _table),
        "close-leaving": (seats.close_and_leave, _table),
        "cancel": (seats.cancel,),
        "house": (lobbies.offer_rules, _table),
        "lobby-rules": (lobbies.set_rules, _table, None, read_rules),
        "lobby-form": (lobbies.offer_form, _table),
        "lobby-form-sent": (lobbies.take_form, _table, read_rules),
        "options": (lobbies.offer_options, _table),
        "lobby-size": (lobbies.set_size, _table, _size_or_any),
        "lobby-clock": (lobbies.set_clock, _table, _clock),
        "lobby-level": (lobbies.set_level, _table, _level),
        "latecomers": (lobbies.set_latecomers, _table, _number),
        "invite": (lobbies.invite, _table),
        "remove": (lobbies.remove, _table, _number),
        "seat": (seats.take, _table),
        "pick": (playing.pick_game, _table),
        "table": (starting.new_table, _optional(_size), _optional(_level), _optional(_clock)),
        "play": (starting.play,),
        "solo": (solo.start,),
        "daily": (services.dailies.play,),
        "again": (starting.again, _table),
        "easy": (solo.easy_game,),
        "new": (solo.new_game, _table, _level),
        "solo-rules": (solo.new_game, _table, _level, None, read_rules),
        "solo-rules-at": (solo.choose_rules, _table, _level, _size, None, read_rules),
        "solo-level": (solo.choose_level, _table, read_rules, _level),
        "solo-level-at": (solo.choose_level_at, _table, read_rules, _size, _level),
        "solo-size": (solo.new_game, _table, _level, read_rules, _size),
        "solo-form": (solo.offer_form, _table, _level, read_rules, _size),
        "solo-form-sent": (solo.take_form, _table, _level, read_rules, _size),
        "deal": (solo.deal, _table, _level, read_rules, _size),
        "deal-sure": (solo.give_up_and_deal, _table, _level, read_rules, _size),
        "t-open": (organising.open,),
        "t-start": (organising.start, _tournament, _number),
        "t-house": (organising.offer_rules, _tournament),
        "t-preset": (organising.set_rules, _tournament, None, read_rules),
        "t-form": (organising.offer_form, _tournament),
        "t-form-sent": (organising.take_form, _tournament, read_rules),
        "t-options": (organising.offer_options, _tournament),
        "t-clock": (organising.set_clock, _tournament, _clock),
        "t-remove": (organising.remove, _tournament, _number),
        "t-off": (organising.ask_to_call_off, _tournament),
        "t-off-sure": (organising.call_off, _tournament),
        "t-join": (tournaments.join, _tournament),
        "t-im-back": (tournaments.come_back, _tournament),
        "t-hand": (tournaments.show_hand, _tournament),
        "t-leave": (tournaments.tap_leave, _tournament),
        "t-leave-sure": (tournaments.leave, _tournament),
        "t-standings": (tournaments.standings, _tournament),
        "t-page": (tournaments.standings, _tournament, _number),
        "t-watch": (tournaments.offer_tables, _tournament),
        "t-rules": (learning.tournament_rules, _tournament),
        "watch": (tournaments.watch, _table),
        "rules": (learning.table_rules, _table),
        "language": (learning.choose_language, read_rules, str),
        "language-at": (learning.choose_language_at, read_rules, _size, str),
        "learn": (services.lesson.open,),
        "lesson": (services.lesson.tap, _number, str),
        "hint": (learning.hint, _table, _number),
        "hint-sure": (learning.sure_hint, _table, _number),
        "review": (learning.review, _table),
        "share": (records.share, _table),
        "boards": (records.leaderboard, _board),
        "board": (records.turn_page, _board, _number),
        "board-menu": (records.turn_page, _board),
        "past": (records.past, str, _number),
        "share-board": (records.share_board, str),
        "practise": (services.dailies.practise, _number),
        "discards": (playing.show_discards, _table),
        "zone": (settings.offer_zone,),
        "zone-sent": (settings.take_zone,),
        "off-boards": (settings.switch_off_boards, _number),
        "settings": (settings.show,),
        "set": (settings.choose, str),
        "settings-more": (settings.show_more,),
        "set-more": (settings.choose_more, str),
        "server-rules": (settings.house_rules, None, read_rules),
        "server-form": (settings.offer_form,),
        "server-form-sent": (settings.take_form, read_rules),
        "privacy": (privacy.notice,),
        "my-hand": (playing.typed_hand,),
        "export": (privacy.export,),
        "forget": (privacy.ask_to_forget,),
        "forget-sure": (privacy.forget,),
    }


class Router:
    def __init__(self, services: Services) -> None:
        self._routes, self._tables, self._run = (
            _routes(services),
            services.tables,
            services.dispatcher.run,
        )

        self._chats, self._tournaments = services.token_tables, services.tournament_store

    async def route(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data)
        verb, *texts = data["custom_id"].split(":")
        texts += data.get("values", ())
        try:
            action, readers = self._routes[verb][0], self._routes[verb][1:]
            values = [read(text) for read, text in zip(readers, texts, strict=False) if read]
        except (LookupError, ValueError):
            action, readers, values = _unknown, (), []
        if _table in readers:
            action = self._placed(action)
        elif _tournament in readers:
            action = self._in_its_server(action)
        await self._run(interaction, action, *values)

    def _in_its_server(self, action: Action) -> Action:
        @wraps(action)
        async def checked(request: Request, number: int, *values: object) -> None:
            tournament = await self._tournaments.get(number)
            theirs = tournament.entrant(request.user) and request.reply.private_source
            if tournament.guild != request.caller.guild and not theirs:
                raise Refusal("other-server")
            await action(request, number, *values)

        return checked

    def _placed(self, action: Action) -> Action:
        """A table's buttons work in its own server, and a player's panel anywhere."""

        @wraps(action)
        async def checked(request: Request, number: int, *values: object) -> None:
            if table := await self._tables.find(number):
                theirs = any(seat.user == request.user for seat in table.every_seat)
                if not (theirs and request.reply.private_source):
                    request.need_place_of(table)
                caller = request.caller
                if table.terms.tokens and table.channel == caller.channel and not caller.tokens:
                    await self._chats.begin(request.reply, caller)  # the bot was added since
            await action(request, number, *values)

        return checked
