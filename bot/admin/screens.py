"""A server's settings."""

from typing import Annotated

from bot.admin import zones
from bot.live.buttons import Number, Picker, RulesCode, Text, Verb, among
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
from bot.words.times import written
from data.model.choices import GuildSettings
from data.model.table import FULL_TABLE

SETTINGS = Verb[()]("settings", "back", who=Request.need_manager)
SET = Verb[Text]("set", who=Request.need_manager)
MORE = Verb[()]("settings-more", "more-settings", who=Request.need_manager)
SET_MORE = Verb[Text]("set-more", who=Request.need_manager)
MAKE_HOME = Verb[()]("make-home", who=Request.need_manager)
HOUR_MENU = Picker[Annotated[int, among(range(24))]]("post-hour", who=Request.need_manager)
ZONE_MENU = Picker[Text]("zone-menu", who=Request.need_manager)
HOURS = Verb[()]("hours", who=Request.need_manager)
ZONE = Verb[()]("zone", who=Request.need_manager)
ZONE_SENT = Verb[()]("zone-sent", who=Request.need_manager)
OFF_BOARDS = Picker[Number]("off-boards", who=Request.need_manager)
HOUSE = Verb[()]("server-house", "house", who=Request.need_manager)
PRESET = Picker[RulesCode]("server-rules", who=Request.need_manager)
FORM = Verb[()]("server-form", "single-rules", who=Request.need_manager)
FORM_SENT = Verb[RulesCode]("server-form-sent", who=Request.need_manager)


def server_settings(chosen: GuildSettings, note: str, words: Words) -> Screen:
    home = (chosen.home,) if chosen.home else ()
    return [
        lines(words("settings-title"), small(words("settings-about")), words("settings-tables")),
        clock_menu(SET.id("turn_time"), chosen.turn_time, words),
        level_menu(SET.id("level"), chosen.level, words),
        words("settings-language"),
        language_menu(SET.id("language"), chosen.language, "language-hosts", words),
        words("settings-channels"),
        ChannelMenu(SET.id("channels"), words("menu-channels"), chosen.channels, 25),
        words("settings-home"),
        ChannelMenu(SET.id("home"), words("menu-home"), home, 1),
        [MAKE_HOME(words)],
        lines(summary(chosen.rules, FULL_TABLE, words), note),
        [HOUSE(words), MORE(words)],
    ]


def more_settings(
    chosen: GuildSettings, zone: str, now: float, removed: list[int], note: str, words: Words
) -> Screen:
    return [
        lines(words("settings-title"), note),
        words("settings-threads"),
        _switch("threads", chosen.threads, words),
        words("settings-tournaments"),
        _switch("moderated_tournaments", chosen.moderated_tournaments, words),
        lines(words("settings-boards"), mentions(removed[:50])),
        UserMenu(OFF_BOARDS.id(), words("menu-off-boards")),
        _zone(chosen, zone, now, words),
        [ZONE(words), HOURS(words)],
        [SETTINGS(words)],
    ]


def hours(chosen: GuildSettings, zone: str, now: float, note: str, words: Words) -> Screen:
    """The server's home, the hour of its post, and the zone of that hour."""
    options = tuple(
        Option(words("post-hour", time=written(60 * hour)), str(hour), hour == chosen.post_hour)
        for hour in range(24)
    )
    home = (
        words("home-is", channel=f"<#{chosen.home}>", time=written(60 * chosen.post_hour))
        if chosen.home
        else words("no-home")
    )
    return [
        lines(home, note),
        Menu(HOUR_MENU.id(), words("button-hours"), options),
        _zone(chosen, zone, now, words),
        [ZONE(words, style="secondary" if chosen.zone else "primary"), SETTINGS(words)],
        small(words("home-night")),
    ]


def zone_menu(fitting: list[str], now: float, words: Words) -> Screen:
    options = tuple(
        Option(f"{zones.clock_in(zone, now)} · {zones.label(zone, words.language)}", zone)
        for zone in fitting[:25]
    )
    return [words("which-zone"), Menu(ZONE_MENU.id(), words("button-zone"), options), [ZONE(words)]]


def _zone(chosen: GuildSettings, zone: str, now: float, words: Words) -> str:
    change = chosen.zone_after.ends if chosen.zone_after else 0
    coming = words("zone-applies", when=countdown(change)) if change > now else ""
    name, time = zones.label(zone, words.language), zones.clock_in(zone, now)
    fixed = words("zone-fixed") * zone.startswith("Etc/GMT")
    return lines(words("settings-zone", zone=name, time=time), small(coming), small(fixed))


def zone_form(chosen: GuildSettings, words: Words) -> Form:
    zone = chosen.zone or ""
    shown = zones.label(zone, words.language) if zone.startswith("Etc/GMT") else zone
    field = TextField("zone", words("form-zone"), shown, "Uruguay, Madrid, GMT-3")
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
