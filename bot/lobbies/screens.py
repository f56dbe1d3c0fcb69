"""What a lobby's host can change, and the answer to a second /play."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from bot.live.buttons import Number, Picker, RulesCode, Verb, among
from bot.live.calls import Call
from bot.tables.buttons import (
    CALL_ME,
    CLOSE,
    HAND,
    HOUSE,
    JOIN,
    OPTIONS,
    PRIVACY,
    RULES,
    SEAT,
    Level,
    TableId,
    TurnTime,
)
from bot.tables.screens.house_rules import editor, summary
from bot.tables.screens.players import others, players
from bot.tables.screens.table import removed
from bot.tables.screens.terms import clock_menu, level_menu, sizes
from bot.tables.view import Visible
from bot.transport.parts import Menu, Option, Ping, Row, Screen, UserMenu, lines, mentions, small
from bot.words.catalogue import Words
from data.model.table import QUICK_TIMES, TURN_TIMES, Lobby
from engine.computers import LEVELS
from engine.rules import SEATS

MOST_INVITED = 7

NEW_TABLE = Verb[
    Annotated[int | None, among((*SEATS, None))],
    Annotated[str | None, among((*LEVELS, None))],
    Annotated[int | None, among((*TURN_TIMES, None))],
]("table", "new-table")
PRESET = Picker[TableId, RulesCode]("lobby-rules")
FORM = Verb[TableId]("lobby-form", "single-rules")
FORM_SENT = Verb[TableId, RulesCode]("lobby-form-sent")
SIZE = Picker[TableId, Annotated[int | str, among((*SEATS, "any"))]]("lobby-size")
CLOCK = Picker[TableId, TurnTime]("lobby-clock")
LEVEL = Picker[TableId, Level]("lobby-level")
LATECOMERS = Verb[TableId, Number]("latecomers")
INVITE = Verb[TableId]("invite")
REMOVE = Picker[TableId, Number]("remove")
REMOVE_SURE = Verb[TableId, Number]("remove-sure", "remove", "danger")
LET_BACK = Verb[TableId, Number]("let-back", "undo")


def lobby_rules(table: Lobby, words: Words) -> Screen:
    controls = PRESET.id(table.id), FORM(words, table.id)
    return [
        words("house-title"),
        *editor(table.terms.rules, table.size, words, *controls),
        [OPTIONS(words, table.id, label="back")],
    ]


def options(table: Lobby, note: str, words: Words, *, host: bool, moderator: bool) -> Screen:
    """The host can change them. Anybody else sees what was chosen."""
    terms, title = table.terms, lines(words("options-title"), note)
    rules = summary(terms.rules, table.size, words)
    # A chat has no moderator, and its guests have no other way to their data.
    last = [PRIVACY(words)] if table.tokens else [CLOSE(words, table.id)] * moderator
    row = [RULES(words, table.id), *last]
    if not host:
        chosen = (
            rules,
            words("seats-any") if terms.grows else words("seats", count=terms.size),
            words("turn-time", seconds=terms.turn_time or 0),
            words(f"level-{terms.level}"),
            words(f"button-latecomers-{'on' if terms.latecomers else 'off'}"),
        )
        return [lines(title, *(f"- {each}" for each in chosen), small(words("host-chooses"))), row]
    grows = Option(words("seats-any"), "any", terms.grows, words("seats-any-about"))
    seats = (grows, *sizes(None if terms.grows else terms.size, words))
    names = [player.name for player in players(table, words)] + others(table, table.asked, words)
    guests = tuple(
        Option(name, str(seat.user)) for name, seat in zip(names, table.every_seat, strict=True)
    )[1:]
    times = QUICK_TIMES if table.tokens else TURN_TIMES
    latecomers = "latecomers-on" if terms.latecomers else "latecomers-off"
    return [
        lines(title, rules),
        [HOUSE(words, table.id)],
        Menu(SIZE.id(table.id), words("menu-size"), seats),
        clock_menu(CLOCK.id(table.id), terms.turn_time, words, times),
        small(words("no-slow-here")) * table.tokens,
        level_menu(LEVEL.id(table.id), terms.level, words),
        UserMenu(INVITE.id(table.id), words("menu-invite"), MOST_INVITED),
        Menu(REMOVE.id(table.id), words("menu-remove"), guests) if guests else "",
        *removed(table.barred, partial(LET_BACK, words, table.id), words),
        [LATECOMERS(words, table.id, int(not terms.latecomers), label=latecomers)],
        row,
    ]


def ask_to_remove(number: int, guest: int, words: Words) -> Screen:
    row = [OPTIONS(words, number, label="cancel"), REMOVE_SURE(words, number, guest)]
    return [words("ask-remove-guest", mention=f"<@{guest}>"), row]


def pointer(table: Visible, user: int, text: str, more: Row, words: Words) -> Screen:
    row = []
    if table.has_place_for(user):
        row.append(HAND(words, table.id))
    elif isinstance(table, Lobby) and table.has_room_for(user):
        row.append(JOIN(words, table.id))
    elif not isinstance(table, Lobby) and table.offers_seat:
        row.append(SEAT(words, table.id))
    return [text, row + more]


def call(table: Lobby, calls: Sequence[Call], words: Words) -> Ping:
    """To those on the list, or to the server's home. It names no host, as it is never edited."""
    users = tuple(each.user for each in calls if each.user)
    text = words("call-to-table", channel=f"<#{table.channel}>")
    return Ping(lines(text, mentions(users)), users, [JOIN(words, table.id), CALL_ME(words)])
