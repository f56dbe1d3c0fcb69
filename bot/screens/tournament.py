"""A tournament's public messages, its pings, and the panel of somebody between games."""

from collections.abc import Sequence

from bot.screens.house_rules import summary
from bot.screens.ids import action
from bot.screens.parts import Button, Ping, Row, Screen, Style, countdown, lines, mentions, small
from bot.screens.tournament_standings import cast_of, podium_picture, top_ten
from bot.tournaments.view import TournamentView
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.table import FULL_TABLE
from data.tournament import Tournament

_NAMED = 40
"""As many names as fit a message, however long they are."""


def public_message(view: TournamentView, words: Words) -> Screen:
    tournament = view.tournament
    if tournament.phase == "signup":
        return _signup(view, words)
    if tournament.phase == "off":
        return [words(f"tournament-{tournament.stopped}-ending")]
    standings = button(tournament.id, "standings", words)
    if tournament.phase == "over":
        champion = view.standings[:1]
        names = words.joined(bold(cast_of(view, words)[row.user].name) for row in champion)
        how = words("champion-by-final" if view.had_final else "champion-by-standings")
        return [
            lines(words("champion", name=names), small(how)),
            podium_picture(view, words),
            [standings],
        ]
    first = [button(tournament.id, "hand", words, "primary"), *_join(view, words)]
    if any(entrant.presence == "away" for entrant in tournament.entrants):
        first.append(button(tournament.id, "im-back", words, "success"))
    if tournament.phase == "break":
        first.append(_start(tournament, words))
    rest = (button(tournament.id, verb, words) for verb in ("watch", "leave", "options"))
    return [top_ten(view, words), _progress(tournament, words), first, [standings, *rest]]


def left_behind(page: int, words: Words) -> Screen:
    return [small(words("stage-passed", number=page) if page else words("signup-passed"))]


def waiting_panel(tournament: Tournament, user: int, words: Words) -> Screen:
    entrant = tournament.entrant(user)
    if tournament.phase == "off":
        return [words(f"tournament-{tournament.stopped}-ending")]
    standings = button(tournament.id, "standings", words)
    if tournament.ended:
        return [words("tournament-ended"), [standings]]
    row = [button(tournament.id, verb, words) for verb in ("rules", "leave")]
    if tournament.stage:
        row = [standings, button(tournament.id, "watch", words), *row]
    if entrant and entrant.presence == "away":
        return [words("sitting-out"), [button(tournament.id, "im-back", words, "success"), *row]]
    return [words("no-more-games" if tournament.phase == "final" else "entered"), row]


def call(number: int, arriving: Sequence[int], on_turn: Sequence[int], words: Words) -> Ping:
    text = lines(
        words("stage-ping", mentions=mentions(arriving)) if arriving else "",
        words("turns-ping", mentions=mentions(on_turn)) if on_turn else "",
    )
    return Ping(text, (*arriving, *on_turn), button(number, "hand", words, "primary"))


def pointer(view: TournamentView, link: str, words: Words) -> Screen:
    row = [*_join(view, words), button(view.tournament.id, "hand", words, "primary")]
    return [words("tournament-exists", link=link), row]


def button(number: int, verb: str, words: Words, style: Style = "secondary") -> Button:
    return Button(words(f"button-{verb}"), action(f"t-{verb}", number), style)


def _signup(view: TournamentView, words: Words) -> Screen:
    tournament, cast = view.tournament, cast_of(view, words)
    names = {user: bold(shortened(cast[user].name)) for user in tournament.present}
    listed = " · ".join(
        words("tournament-host", name=name) if user == tournament.host else name
        for user, name in list(names.items())[:_NAMED]
    )
    when = countdown(tournament.due or 0)
    terms = (
        summary(view.terms.rules, FULL_TABLE, words),
        words("turn-time", seconds=view.terms.turn_time or 0),
    )
    return [
        lines(words("tournament-title"), words("tournament-about", stages=tournament.stages)),
        lines(words("tournament-entered", count=len(names)), listed + " …" * (len(names) > _NAMED)),
        lines(
            words(
                "tournament-starts" if tournament.starts_itself else "tournament-waits", when=when
            ),
            small(" · ".join(terms)),
        ),
        [*_join(view, words), button(tournament.id, "leave", words), _start(tournament, words)],
        [button(tournament.id, verb, words) for verb in ("rules", "house", "options")],
    ]


def _join(view: TournamentView, words: Words) -> Row:
    return [button(view.tournament.id, "join", words, "success")] * view.takes_entries


def _start(tournament: Tournament, words: Words) -> Button:
    return Button(
        words("button-start"), action("t-start", tournament.id, tournament.stage), "primary"
    )


def _progress(tournament: Tournament, words: Words) -> str:
    when = countdown(tournament.due or 0)
    if tournament.phase == "final":
        return words("final-under-way")
    if tournament.phase == "break":
        last = tournament.stage == tournament.stages
        return words("final-next" if last else "stage-next", when=when)
    return words(
        "stage-last-round" if tournament.last_round_called else "stage-under-way", when=when
    )
