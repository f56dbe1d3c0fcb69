"""A server's settings."""

from bot.screens.house_rules import editor, summary
from bot.screens.ids import action
from bot.screens.parts import (
    Button,
    ChannelMenu,
    Form,
    Menu,
    Option,
    Screen,
    TextField,
    UserMenu,
    lines,
    mentions,
    small,
)
from bot.screens.rules import language_menu
from bot.screens.terms import clock_menu, level_menu
from bot.words.catalogue import Words
from data.guilds import GuildSettings
from data.table import FULL_TABLE


def server_settings(chosen: GuildSettings, note: str, words: Words) -> Screen:
    podium = (chosen.podium,) if chosen.podium else ()
    return [
        lines(words("settings-title"), small(words("settings-about")), words("settings-tables")),
        clock_menu(action("set", "turn_time"), chosen.turn_time, words),
        level_menu(action("set", "level"), chosen.level, words),
        words("settings-language"),
        language_menu(action("set", "language"), chosen.language, "language-hosts", words),
        words("settings-channels"),
        ChannelMenu(action("set", "channels"), words("menu-channels"), chosen.channels, 25),
        words("settings-podium"),
        ChannelMenu(action("set", "podium"), words("menu-podium"), podium, 1),
        lines(summary(chosen.rules, FULL_TABLE, words), note),
        [
            Button(words("button-house"), action("server-rules", "open")),
            Button(words("button-more-settings"), action("settings-more")),
        ],
    ]


def more_settings(
    chosen: GuildSettings, zone: str, removed: list[int], note: str, words: Words
) -> Screen:
    return [
        lines(words("settings-title"), note),
        _switch("threads", chosen.threads, words),
        _switch("moderated_tournaments", chosen.moderated_tournaments, words),
        lines(words("settings-boards"), mentions(removed[:50])),
        UserMenu(action("off-boards"), words("menu-off-boards")),
        words("settings-zone", zone=f"`{zone}`"),
        [
            Button(words("button-zone"), action("zone")),
            Button(words("button-back"), action("settings")),
        ],
    ]


def zone_form(chosen: GuildSettings, words: Words) -> Form:
    field = TextField("zone", words("form-zone"), chosen.zone or "", "Buenos Aires, Europe/Madrid")
    return Form(action("zone-sent"), words("button-zone"), (field,))


def _switch(name: str, on: bool, words: Words) -> Menu:
    options = (Option(words(f"setting-{name}", on=each), str(each), each == on) for each in (0, 1))
    return Menu(action("set-more", name), words(f"setting-{name}", on=0), tuple(options))


def server_rules(chosen: GuildSettings, words: Words) -> Screen:
    return [
        words("settings-rules-title"),
        *editor(chosen.rules, FULL_TABLE, words, action("server-rules", "preset"), "server-form"),
        [Button(words("button-back"), action("settings"))],
    ]
