"""What a server is told when a day, a week or a season has ended."""

from typing import NamedTuple

from bot.boards.screens import board_picture, cast_of, month_name
from bot.club.calendar import day_of
from bot.club.podium import podium
from bot.tables.buttons import DAILY
from bot.transport.parts import Screen, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.records import Page, Row
from render.scenes import PodiumPlace

_NAMED = 25


class DayReport(NamedTuple):
    number: int
    top: tuple[Row, ...]
    players: tuple[tuple[str, str], ...]
    """The name and username of all who finished, best first."""
    streak: int
    week: tuple[Row, ...] = ()
    """The week's winners, after a Sunday."""


@naming
def day_podium(report: DayReport, words: Words) -> Screen:
    others = report.players[len(report.top) :]
    played = ", ".join(bold(shortened(n or words("player"))) for n in words.names(others[:_NAMED]))
    played += " …" * (len(others) > _NAMED)
    winners = _names(tuple(row for row in report.top if row.place == 1), words)
    day: Screen = [
        lines(words("podium-title", number=str(report.number)), f"🥇 {winners}"),
        board_picture("yesterday", day_of(report.number), Page(report.top), words),
        lines(
            small(words("podium-players", names=played)) if others else "",
            words("podium-streak", days=report.streak),
        ),
    ]
    week = words("podium-week", names=_names(report.week, words)) if report.week else ""
    return [*day * bool(report.top), lines(week, words("podium-invitation")), [DAILY(words)]]


@naming
def season_podium(month: str, top: tuple[Row, ...], words: Words) -> Screen:
    cast, champions = cast_of(top, words), tuple(row for row in top if row.place == 1)
    places = [
        PodiumPlace(cast[r.user], words("picture-points", points=words.number(r.facts[0])), r.place)
        for r in top
    ]
    month, names = month_name(month, words), _names(champions, words)
    return [
        words("season-champion", month=month, names=names),
        podium(words("board-season-title"), month, places, words),
    ]


def _names(rows: tuple[Row, ...], words: Words) -> str:
    return words.joined(bold(player.name) for player in cast_of(rows, words).values())
