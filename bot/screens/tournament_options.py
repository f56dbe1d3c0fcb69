"""What a tournament's host can change."""

from bot.screens.house_rules import editor
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, UserMenu, lines
from bot.screens.terms import clock_menu
from bot.words.catalogue import Words
from data.table import FULL_TABLE, QUICK_TIMES
from data.tournament import Tournament
from engine import Rules


def rules(tournament: Tournament, played: Rules, words: Words) -> Screen:
    """`played` are its rules with a stage's length, which no preset changes."""
    ids = action("t-preset", tournament.id, "preset"), action("t-form", tournament.id)
    shown = editor(tournament.terms.rules, FULL_TABLE, words, *ids, played=played)
    return [words("tournament-rules-title"), *shown]


def options(tournament: Tournament, note: str, words: Words) -> Screen:
    clock = clock_menu(
        action("t-clock", tournament.id), tournament.terms.turn_time, words, QUICK_TIMES
    )
    return [
        lines(words("tournament-options-title"), note),
        clock if tournament.phase == "signup" else "",
        UserMenu(action("t-remove", tournament.id), words("menu-remove-player")),
        [Button(words("button-call-off"), action("t-off", tournament.id), "danger")],
    ]
