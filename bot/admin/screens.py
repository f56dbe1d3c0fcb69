"""A server's settings."""

from bot.live.buttons import Number, Picker, RulesCode, Text, Verb
from bot.live.request import Request
from bot.tables.screens.house_rules import editor, summary
from bot.tables.screens.rules import language_menu
from bot.tables.screens.terms import clock_menu, level_menu
from bot.transport.parts import (
    ChannelMenu,
    Form,
    Menu,
    Option,
    Screen,
    TextField,
    UserMenu,
    countdown,
    lines,
    mentions,
    small,
)
from bot.words.catalogue import Words
from data.model.choices import GuildSettings
from data.model.table import FULL_TABLE

SETTINGS = Verb[()]("settings", "back", who=Request.need_manager)
SET = Verb[Text]("set", who=Request.need_manager)
MORE = Verb[()]("settings-more", "more-settings", who=Request.need_manager)
SET_MORE = Verb[Text]("set-more", who=Request.need_manager)
ZONE = Verb[()]("zone", who=Request.need_manager)
ZONE_SENT = Verb[()]("zone-sent", who=Request.need_manager)
OFF_BOARDS = Picker[Number]("off-boards", who=Request.need_manager)
HOUSE = Verb[()]("server-house", "house", who=Request.need_manager)
PRESET = Picker[RulesCode]("server-rules", who=Request.need_manager)
FORM = Verb[()]("server-form", "single-rules", who=Request.need_manager)
FORM_SENT = Verb[RulesCode]("server-form-sent", who=Request.need_manager)


def server_settings(chosen: GuildSettings, note: str, words: Words) -> Screen:
    podium = (chosen.podium,) if chosen.podium else ()
    return [
        lines(words("settings-title"), small(words("settings-about")), words("settings-tables")),
        clock_menu(SET.id("turn_time"), chosen.turn_time, words),
        level_menu(SET.id("level"), chosen.level, words),
        words("settings-language"),
        language_menu(SET.id("language"), chosen.language, "language-hosts", words),
        words("settings-channels"),
        ChannelMenu(SET.id("channels"), words("menu-channels"), chosen.channels, 25),
        words("settings-podium"),
        ChannelMenu(SET.id("podium"), words("menu-podium"), podium, 1),
        lines(summary(chosen.rules, FULL_TABLE, words), note),
        [HOUSE(words), MORE(words)],
    ]


def more_settings(
    chosen: GuildSettings, zone: str, now: float, removed: list[int], note: str, words: Words
) -> Screen:
    change = chosen.zone_after.ends if chosen.zone_after else 0
    coming = words("zone-applies", when=countdown(change)) if change > now else ""
    return [
        lines(words("settings-title"), note),
        words("settings-threads"),
        _switch("threads", chosen.threads, words),
        words("settings-tournaments"),
        _switch("moderated_tournaments", chosen.moderated_tournaments, words),
        lines(words("settings-boards"), mentions(removed[:50])),
        UserMenu(OFF_BOARDS.id(), words("menu-off-boards")),
        lines(words("settings-zone", zone=f"`{zone}`"), small(coming)),
        [ZONE(words), SETTINGS(words)],
    ]


def zone_form(chosen: GuildSettings, words: Words) -> Form:
    field = TextField("zone", words("form-zone"), chosen.zone or "", "Buenos Aires, Europe/Madrid")
    return Form(ZONE_SENT.id(), words("button-zone"), (field,))


def _switch(name: str, on: bool, words: Words) -> Menu:
    options = (Option(words(f"setting-{name}", on=each), str(each), each == on) for each in (0, 1))
    return Menu(SET_MORE.id(name), words(f"setting-{name}", on=0), tuple(options))


def server_rules(chosen: GuildSettings, words: Words) -> Screen:
    return [
        words("settings-rules-title"),
        *editor(chosen.rules, FULL_TABLE, words, PRESET.id(), FORM(words)),
        [SETTINGS(words)],
    ]
