"""A time of day as people type it, in any language that we ship."""

import re

from bot.words.names import folded

_TIME = re.compile(
    r"(?:alas?|at)?(?P<hour>\d\d?)(?:[:.,h']?(?P<minute>[0-5]\d))?(?P<clock>h|hs|hrs?|horas)?"
    r"(?:(?P<am>am?|del?a?(?:manana|madrugada))|(?P<pm>pm?|dela(?:tarde|noche)))?"
)
_NAMED = {
    "noon": 12,
    "midday": 12,
    "mediodia": 12,
    "midnight": 0,
    "medianoche": 0,
    "12delanoche": 0,
}


def minutes_meant(typed: str) -> list[int]:
    """The minutes of the day that it could mean: none, one, or two for a bare "9"."""
    text = re.sub(r"\s|\.(?!\d)", "", re.sub(r"(?<=\d) +(?=\d)", ":", folded(typed)))
    if text in _NAMED:
        return [60 * _NAMED[text]]
    if not (found := _TIME.fullmatch(text)):
        return []
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or (hour > 12 and found["am"]) or (hour == 24 and minute):
        return []
    if found["am"] or found["pm"]:
        hour = hour % 12 + 12 * bool(found["pm"])
    elif 0 < hour <= 12 and not (found["minute"] or found["clock"] or found["hour"][0] == "0"):
        return [hour % 12 * 60, (hour % 12 + 12) * 60]
    return [hour % 24 * 60 + minute]


def written(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
