"""The day's post, and the reminder. Neither names a card."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.champion import named_rows
from bot.boards.screens import board_picture, cast_of
from bot.club.calendar import day_number
from bot.live.buttons import Verb
from bot.live.calls import Call
from bot.live.request import Request
from bot.tables.buttons import CALL_ME, DAILY
from bot.transport.parts import Ping, Screen, lines, local_time, mentions, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.records import Page, Row

STOP = Verb[()]("remind-off", who=Request.need_server)
_NAMED = 15

Names = Sequence[tuple[str, str]]
"""The name and username of all who finished a day, best first."""


class Night(NamedTuple):
    title: str
    starts_at: float
    channel: int


class DayReport(NamedTuple):
    day: int
    today: Names = ()
    top: tuple[Row, ...] = ()
    """Yesterday's podium."""
    yesterday: Names = ()
    streak: int = 0
    week: tuple[Row, ...] = ()
    season: tuple[Row, ...] = ()
    """On a Monday, the week's winners and the season's best."""
    night: Night | None = None


@naming
def days_post(report: DayReport, words: Words) -> Screen:
    today = words("post-finished", names=_listed(report.today, words)) if report.today else ""
    return [
        lines(
            words("post-title", number=str(day_number(report.day))), today or words("post-about")
        ),
        [DAILY(words), CALL_ME(words)],
        *_yesterday(report, words),
        lines(*_week(report, words), _night(report.night, words)),
    ]


def reminder(calls: Sequence[Call], words: Words) -> Ping:
    users = tuple(call.user for call in calls)
    return Ping(words("reminder", mentions=mentions(users)), users, [DAILY(words), STOP(words)])


def reminding(home: int, moment: float, words: Words) -> Screen:
    return [words("remind-on", channel=f"<#{home}>", time=local_time(moment)), [STOP(words)]]


def _yesterday(report: DayReport, words: Words) -> Screen:
    if not report.top:
        return []
    winners, others = (
        tuple(r for r in report.top if r.place == 1),
        report.yesterday[len(report.top) :],
    )
    return [
        words("post-yesterday", names=named_rows(winners, words)),
        board_picture("yesterday", report.day - 1, Page(report.top), words),
        lines(
            small(words("podium-players", names=_listed(others, words))) if others else "",
            small(words("podium-streak", days=report.streak)) if report.streak > 1 else "",
        ),
    ]


def _week(report: DayReport, words: Words) -> list[str]:
    cast = cast_of(report.season, words)
    best = [
        f"{row.place}\\. {bold(shortened(cast[row.user].name))} · {words.number(row.facts[0])}"
        for row in report.season
    ]
    week = words("podium-week", names=named_rows(report.week, words)) if report.week else ""
    return [week, words("post-season") * bool(best), *best]


def _night(night: Night | None, words: Words) -> str:
    if night is None:
        return ""
    title = bold(words.names([(night.title, "")])[0] or words("picture-tournament"))
    when = local_time(night.starts_at, dated=True)
    return words("post-night", title=title, when=when, channel=f"<#{night.channel}>")


def _listed(people: Names, words: Words) -> str:
    names = (bold(shortened(name or words("player"))) for name in words.names(people[:_NAMED]))
    return ", ".join(names) + f" +{len(people) - _NAMED}" * (len(people) > _NAMED)
