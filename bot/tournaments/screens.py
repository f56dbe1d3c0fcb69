"""A tournament's public messages and pings, and its people's panels."""

from collections.abc import Sequence

from bot.live.buttons import Verb
from bot.live.calls import Call
from bot.tables.screens.controls import Additions
from bot.tables.view import TableView, Visible
from bot.tournaments import buttons
from bot.tournaments.entries import FEWEST, takes_entries
from bot.tournaments.option_screens import appointment, terms_in_words
from bot.tournaments.standings import cast_of, podium_picture, seating, title_of, top_ten
from bot.tournaments.view import FEWEST_FOR_A_FINAL, TournamentView, points_of
from bot.transport.parts import (
    Ping,
    Row,
    Screen,
    countdown,
    lines,
    mentions,
    naming,
    small,
)
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.tournament import Tournament

_NAMED = 40
"""As many names as fit a message, however long they are."""


@naming
def public_message(view: TournamentView, words: Words) -> Screen:
    tournament, number = view.tournament, view.tournament.id
    stopped = small(words("series-stopped")) * (tournament.weekly and not tournament.following)
    if tournament.phase == "off":
        return [lines(words(f"tournament-{tournament.stopped}-ending"), stopped)]
    if not tournament.stage:
        return _signup(view, words)
    if tournament.phase == "over":
        champion, following = view.standings[:1], tournament.following or 0
        names = words.joined(bold(cast_of(view, words)[row.user].name) for row in champion)
        how = words("champion-by-final" if view.had_final else "champion-by-standings")
        early = words("ended-early") if tournament.stopped else ""
        return [
            lines(words("champion", name=names), small(how), small(early)),
            podium_picture(view, words),
            words("next-week") * bool(following),
            [
                *[buttons.JOIN_NEXT(words, following)] * bool(following),
                buttons.STANDINGS(words, number),
            ],
        ]
    first = [buttons.HAND(words, number), *_join(tournament, words)]
    if any(entrant.presence == "away" for entrant in tournament.entrants):
        first.append(buttons.BACK(words, number))
    if tournament.phase == "break":
        first.append(buttons.START(words, number, tournament.stage))
    rest = _row(number, words, buttons.STANDINGS, buttons.WATCH, buttons.LEAVE, buttons.OPTIONS)
    host = cast_of(view, words).get(tournament.host or 0)
    hosted = small(words("hosted-by", name=bold(host.name))) if host else ""
    told = lines(_progress(tournament, words), hosted)
    return [top_ten(view, words), "" if view.scored else seating(view, words), told, first, rest]


def waiting_panel(tournament: Tournament, user: int, words: Words) -> Screen:
    text, row = _what_is_next(tournament, user, words)
    more = () if tournament.ended else (buttons.RULES, buttons.LEAVE)
    return [text, row + _row(tournament.id, words, *more)]


def additions(table: Visible, tournament: Tournament | None, user: int, words: Words) -> Additions:
    """The tournament is given once the table has ended."""
    heading, points = words("picture-final"), ""
    if table.kind == "stage":
        heading = words("heading-stage", stage=table.stage, number=table.table_number + 1)
    if not (tournament and isinstance(table, TableView)) or table.closing == "called-off":
        return Additions(heading)
    if table.kind == "stage" and table.status == "over":
        (own,) = (verdict for verdict in table.verdicts if verdict.seat == table.seat)
        points = words("stage-points", points=words.number(points_of(own, table.places)))
    text, row = _what_is_next(tournament, user, words)
    return Additions(heading, ending=lines(points, text), instead=bool(points), before=row)


def _what_is_next(tournament: Tournament, user: int, words: Words) -> tuple[str, Row]:
    """For an entrant who has no game just now."""
    number, entrant = tournament.id, tournament.entrant(user)
    if tournament.phase == "off":
        return words(f"tournament-{tournament.stopped}-ending"), []
    if tournament.ended:
        return words("tournament-over"), [buttons.STANDINGS(words, number)]
    row = _row(number, words, buttons.STANDINGS, buttons.WATCH) if tournament.stage else []
    if not (entrant and entrant.entered):
        return words("not-entered"), row
    if tournament.phase == "final":
        return words("no-more-games"), row
    last = tournament.stage == tournament.stages
    alone = len(tournament.entered) < FEWEST
    if last and (alone or len(tournament.entrants) < FEWEST_FOR_A_FINAL):
        return words("champion-follows"), row
    if entrant.presence == "away" and not tournament.stage:
        return words("confirm-now"), [buttons.HERE(words, number)]
    if entrant.presence == "away":
        return words("sitting-out"), [buttons.BACK(words, number), *row]
    if tournament.notice == "due" and tournament.phase == "signup":
        return lines(words("entered-early"), appointment(tournament, words)), row
    if tournament.stage and alone:
        return words("you-are-alone"), row
    return words("final-may-follow" if last else "entered"), row


def call(tournament: Tournament, calls: Sequence[Call], words: Words) -> Ping:
    called: dict[str, list[int]] = {"soon": [], "confirm": [], "come": [], "turn": [], "host": []}
    for each in sorted(calls, key=lambda each: each.user):
        unsure = each.kind == "soon" and each.user not in tournament.present
        called["confirm" if unsure else each.kind].append(each.user)
    when = countdown(tournament.starts_at or 0)
    told = (
        words(f"call-{why}", mentions=mentions(who), when=when)
        for why, who in called.items()
        if who
    )
    users = tuple(dict.fromkeys(each.user for each in calls))
    way = buttons.HERE if called["soon"] or called["confirm"] else buttons.HAND
    return Ping(lines(*told), users, [way(words, tournament.id)])


def pointer(tournament: Tournament, told: str, words: Words) -> Screen:
    way = buttons.OPTIONS if tournament.booked else buttons.HAND
    return [told, [*_join(tournament, words), way(words, tournament.id)]]


def _signup(view: TournamentView, words: Words) -> Screen:
    tournament, number, cast = view.tournament, view.tournament.id, cast_of(view, words)
    names = {user: bold(shortened(cast[user].name)) for user in tournament.entered}
    unsure, title = {*names} - {*tournament.present}, title_of(tournament, words)
    listed = " · ".join(
        "⏳ " * (user in unsure)
        + (words("tournament-host", name=name) if user == tournament.host else name)
        for user, name in list(names.items())[:_NAMED]
    )
    heading = f"### 🏆 {bold(title)}" if title else words("tournament-title")
    start = [buttons.START(words, number, 0)] * (tournament.phase == "signup")
    return [
        lines(heading, words("tournament-about", stages=tournament.stages)),
        lines(words("tournament-entered", count=len(names)), listed + " …" * (len(names) > _NAMED)),
        small(words("unconfirmed")) * bool(unsure),
        lines(_progress(tournament, words), small(" · ".join(terms_in_words(tournament, words)))),
        [*_join(tournament, words), *[buttons.HERE(words, number)] * bool(unsure), *start],
        _row(number, words, buttons.LEAVE, buttons.OPTIONS),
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
        return appointment(tournament, words) or words("tournament-waits", when=when)
    if tournament.phase == "final":
        return words("final-under-way")
    if tournament.phase == "break":
        last = tournament.stage == tournament.stages
        if len(tournament.entered) < FEWEST:
            return words("tournament-ends", when=when, entries="closed" if last else "open")
        return words("final-next" if last else "stage-next", when=when)
    return words(
        "stage-last-round" if tournament.last_round_called else "stage-under-way", when=when
    )
