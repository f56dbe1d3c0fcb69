"""A tournament's public messages and pings, its host's choices, and its people's panels."""

from collections.abc import Sequence

from bot.live.buttons import Verb
from bot.live.calls import Call
from bot.tables.screens.controls import Additions
from bot.tables.screens.house_rules import editor, summary
from bot.tables.screens.terms import clock_menu
from bot.tables.view import TableView, Visible
from bot.tournaments import buttons
from bot.tournaments.entries import takes_entries
from bot.tournaments.standings import cast_of, podium_picture, top_ten
from bot.tournaments.view import TournamentView, stage_terms
from bot.transport.parts import (
    Ping,
    Row,
    Screen,
    UserMenu,
    countdown,
    lines,
    mentions,
    naming,
    small,
)
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.table import FULL_TABLE, QUICK_TIMES
from data.model.tournament import Tournament
from engine.tournament import points_for

_NAMED = 40
"""As many names as fit a message, however long they are."""


@naming
def public_message(view: TournamentView, words: Words) -> Screen:
    tournament, number = view.tournament, view.tournament.id
    if tournament.phase == "signup":
        return _signup(view, words)
    if tournament.phase == "off":
        return [words(f"tournament-{tournament.stopped}-ending")]
    if tournament.phase == "over":
        champion = view.standings[:1]
        names = words.joined(bold(cast_of(view, words)[row.user].name) for row in champion)
        how = words("champion-by-final" if view.had_final else "champion-by-standings")
        return [
            lines(words("champion", name=names), small(how)),
            podium_picture(view, words),
            [buttons.STANDINGS(words, number)],
        ]
    first = [buttons.HAND(words, number), *_join(tournament, words)]
    if any(entrant.presence == "away" for entrant in tournament.entrants):
        first.append(buttons.BACK(words, number))
    if tournament.phase == "break":
        first.append(buttons.START(words, number, tournament.stage))
    rest = _row(number, words, buttons.STANDINGS, buttons.WATCH, buttons.LEAVE, buttons.OPTIONS)
    return [top_ten(view, words), _progress(tournament, words), first, rest]


def left_behind(page: int, words: Words) -> Screen:
    return [small(words("stage-passed", number=page) if page else words("signup-passed"))]


def waiting_panel(tournament: Tournament, user: int, words: Words) -> Screen:
    entrant = tournament.entrant(user)
    if tournament.phase == "off":
        return [words(f"tournament-{tournament.stopped}-ending")]
    if tournament.ended:
        return [words("tournament-ended"), [buttons.STANDINGS(words, tournament.id)]]
    begun = (buttons.STANDINGS, buttons.WATCH) if tournament.stage else ()
    row = _row(tournament.id, words, *begun, buttons.RULES, buttons.LEAVE)
    if entrant and entrant.presence == "away":
        return [words("sitting-out"), [buttons.BACK(words, tournament.id), *row]]
    return [words("no-more-games" if tournament.phase == "final" else "entered"), row]


def additions(table: Visible, words: Words) -> Additions:
    heading, ending = words("picture-final"), ""
    if table.kind == "stage":
        heading = words("heading-stage", stage=table.stage, number=table.table_number + 1)
    if not (isinstance(table, TableView) and table.status == "over"):
        return Additions(heading)
    away = table.seats[table.seat].away
    if table.kind == "stage":
        points = words.number(points_for(table.places)[table.seat])
        ending = words("sitting-out") if away else words("stage-points", points=points)
    row = _row(
        table.tournament or 0, words, *[buttons.BACK] * away, buttons.STANDINGS, buttons.WATCH
    )
    return Additions(heading, ending, before=row)


def call(number: int, calls: Sequence[Call], words: Words) -> Ping:
    arriving = sorted(each.user for each in calls if each.reason.startswith("come"))
    on_turn = sorted(each.user for each in calls if each.user not in arriving)
    text = lines(
        words("stage-ping", mentions=mentions(arriving)) if arriving else "",
        words("turns-ping", mentions=mentions(on_turn)) if on_turn else "",
    )
    return Ping(text, (*arriving, *on_turn), buttons.HAND(words, number))


def pointer(tournament: Tournament, link: str, words: Words) -> Screen:
    row = [*_join(tournament, words), buttons.HAND(words, tournament.id)]
    return [words("tournament-exists", link=link), row]


def rules(tournament: Tournament, words: Words) -> Screen:
    """No preset changes a stage's length."""
    controls = buttons.PRESET.id(tournament.id), buttons.FORM(words, tournament.id)
    played = stage_terms(tournament).rules
    shown = editor(tournament.terms.rules, FULL_TABLE, words, *controls, played=played)
    return [words("tournament-rules-title"), *shown]


def options(tournament: Tournament, note: str, words: Words) -> Screen:
    number, seconds = tournament.id, tournament.terms.turn_time
    clock = clock_menu(buttons.CLOCK.id(number), seconds, words, QUICK_TIMES)
    return [
        lines(words("tournament-options-title"), note),
        clock if tournament.phase == "signup" else "",
        UserMenu(buttons.REMOVE.id(number), words("menu-remove-player")),
        [buttons.CALL_OFF(words, number)],
    ]


def _signup(view: TournamentView, words: Words) -> Screen:
    tournament, number, cast = view.tournament, view.tournament.id, cast_of(view, words)
    names = {user: bold(shortened(cast[user].name)) for user in tournament.present}
    listed = " · ".join(
        words("tournament-host", name=name) if user == tournament.host else name
        for user, name in list(names.items())[:_NAMED]
    )
    terms = (
        summary(stage_terms(tournament).rules, FULL_TABLE, words),
        words("turn-time", seconds=stage_terms(tournament).turn_time or 0),
    )
    return [
        lines(words("tournament-title"), words("tournament-about", stages=tournament.stages)),
        lines(words("tournament-entered", count=len(names)), listed + " …" * (len(names) > _NAMED)),
        lines(_progress(tournament, words), small(" · ".join(terms))),
        [*_join(tournament, words), buttons.LEAVE(words, number), buttons.START(words, number, 0)],
        _row(number, words, buttons.RULES, buttons.HOUSE, buttons.OPTIONS),
    ]


def _join(tournament: Tournament, words: Words) -> Row:
    return [buttons.JOIN(words, tournament.id)] * takes_entries(tournament)


def _row(number: int, words: Words, *verbs: Verb[int]) -> Row:
    return [verb(words, number) for verb in verbs]


def _progress(tournament: Tournament, words: Words) -> str:
    when = countdown(tournament.due or 0)
    if tournament.waiting:
        return words("tournament-waiting")
    if tournament.phase == "signup":
        return words(
            "tournament-starts" if tournament.starts_itself else "tournament-waits", when=when
        )
    if tournament.phase == "final":
        return words("final-under-way")
    if tournament.phase == "break":
        last = tournament.stage == tournament.stages
        return words("final-next" if last else "stage-next", when=when)
    return words(
        "stage-last-round" if tournament.last_round_called else "stage-under-way", when=when
    )
