"""A tournament's options: what its organisers can choose, and what others see of that."""

from functools import partial

from bot.live.buttons import Verb
from bot.tables.screens.house_rules import editor, summary
from bot.tables.screens.table import removed
from bot.tables.screens.terms import clock_menu
from bot.tournaments import buttons
from bot.tournaments.schedule import LONGEST_TITLE
from bot.tournaments.view import stage_terms
from bot.transport.parts import (
    Button,
    Choice,
    Form,
    Option,
    Screen,
    TextField,
    UserMenu,
    countdown,
    lines,
    local_time,
    small,
)
from bot.words.catalogue import Words
from bot.words.times import written
from data.model.table import FULL_TABLE, QUICK_TIMES
from data.model.tournament import Tournament


def rules(tournament: Tournament, words: Words) -> Screen:
    """No preset changes a stage's length."""
    controls = buttons.PRESET.id(tournament.id), buttons.FORM(words, tournament.id)
    played = stage_terms(tournament).rules
    shown = editor(tournament.terms.rules, FULL_TABLE, words, *controls, played=played)
    return [
        words("tournament-rules-title"),
        *shown,
        [buttons.OPTIONS(words, tournament.id, label="back")],
    ]


def options(tournament: Tournament, note: str, words: Words, *just_removed: int) -> Screen:
    number, seconds = tournament.id, tournament.terms.turn_time
    clock = clock_menu(buttons.CLOCK.id(number), seconds, words, QUICK_TIMES)
    return [
        lines(
            words("tournament-options-title"),
            note,
            appointment(tournament, words),
            terms_in_words(tournament, words)[0],
        ),
        [
            *[buttons.HOUSE(words, number)] * (tournament.phase == "signup"),
            buttons.RULES(words, number),
        ],
        clock if tournament.phase == "signup" else "",
        UserMenu(buttons.REMOVE.id(number), words("menu-remove-player")),
        *removed(just_removed, partial(buttons.LET_BACK, words, number), words),
        [buttons.WHEN(words, number)] * (tournament.booked and tournament.notice != "given"),
        [
            call_off(buttons.CALL_OFF, tournament, words),
            *[buttons.END_SERIES(words, number)] * tournament.weekly,
        ],
    ]


def call_off(verb: Verb[int], tournament: Tournament, words: Words) -> Button:
    skips = tournament.weekly and tournament.booked
    return verb(words, tournament.id, label="skip" if skips else "call-off")


def when_form(tournament: Tournament, words: Words) -> Form:
    weekday, minute = tournament.slot or (0, 0)
    days = tuple(Option(words("weekday", day=n), str(n), n == weekday) for n in range(7))
    fields = (
        TextField(
            "title",
            words("form-night-title"),
            tournament.title,
            words("picture-tournament"),
            LONGEST_TITLE,
        ),
        Choice("weekday", words("form-weekday"), days),
        TextField("time", words("form-time"), written(minute), "21:00"),
    )
    return Form(buttons.WHEN_SENT.id(tournament.id), words("button-when"), fields)


def appointment(tournament: Tournament, words: Words) -> str:
    """When one that starts by itself does so."""
    moment = max(tournament.starts_at or 0, tournament.due or 0)
    if tournament.phase != "signup" or not tournament.starts_itself:
        return ""
    if not tournament.slot:
        return words("tournament-starts", when=countdown(moment))
    told = words("night-starts", date=local_time(moment, dated=True), when=countdown(moment))
    return lines(told, small(words("night-weekly")) * tournament.weekly)


def chosen(tournament: Tournament, words: Words) -> Screen:
    """For somebody who can change nothing."""
    told = (f"- {each}" for each in terms_in_words(tournament, words))
    title, note = (
        words("tournament-options-title"),
        small(words("series-staff-only" if tournament.weekly else "host-chooses")),
    )
    return [lines(title, *told, note), [buttons.RULES(words, tournament.id)]]


def terms_in_words(tournament: Tournament, words: Words) -> tuple[str, str]:
    terms = stage_terms(tournament)
    return summary(terms.rules, FULL_TABLE, words), words("turn-time", seconds=terms.turn_time or 0)


def ask_to_remove(tournament: Tournament, user: int, by: int, words: Words) -> Screen:
    number, keeps = tournament.id, "yes" if tournament.stage and tournament.entrant(by) else "no"
    row = [buttons.OPTIONS(words, number, label="cancel"), buttons.REMOVE_SURE(words, number, user)]
    return [words("ask-remove-player", mention=f"<@{user}>", keeps=keeps), row]
