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
    """The name and username of all who finished."""
    streak: int
    week: tuple[Row, ...] = ()
    """The week's winners, after a Sunday."""


@naming
def day_podium(report: DayReport, words: Words) -> Screen:
    names = words.names(report.players[:_NAMED])
    played = ", ".join(bold(shortened(name or words("player"))) for name in names)
    played += " …" * (len(report.players) > _NAMED)
    day: Screen = [
        lines(words("podium-title", number=str(report.number)), *_medals(report.top, words)),
        board_picture("yesterday", day_of(report.number), Page(report.top), words),
        lines(
            small(words("podium-players", count=len(report.players), names=played)),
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
        lines(words("season-champion", month=month, names=names), *_medals(top, words)),
        podium(words("board-season-title"), month, places, words),
    ]


def _medals(rows: tuple[Row, ...], words: Words) -> list[str]:
    cast = cast_of(rows, words)
    return [f"{'🥇🥈🥉'[row.place - 1]} {bold(cast[row.user].name)}" for row in rows]


def _names(rows: tuple[Row, ...], words: Words) -> str:
    return words.joined(bold(player.name) for player in cast_of(rows, words).values())
