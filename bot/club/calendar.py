"""Days, weeks and months in one time zone. A day is a date's ordinal."""

import unicodedata
from collections.abc import Callable
from datetime import date, datetime, time
from zoneinfo import ZoneInfo, available_timezones

from bot.ops.clock import system_time

HOUR = 3600
DAY = 24 * HOUR
GRACE = HOUR
_DAY_ZERO = date(2024, 12, 31).toordinal()


def day_number(day: int) -> int:
    """The number under which a day is shown and shared."""
    return day - _DAY_ZERO


def month_of(day: int) -> str:
    return f"{date.fromordinal(day):%Y-%m}"


def day_of(number: int) -> int:
    return number + _DAY_ZERO


def monday_of(day: int) -> int:
    return day - date.fromordinal(day).weekday()


def zone_named(text: str) -> str | None:
    """From a zone's name or its city alone, in any case and with or without accents."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    parts = letters.strip(" \t\"'.").lower().replace("/", " / ").split()
    wanted = "_".join(parts).replace("_/_", "/")
    # Etc/GMT+3 is three hours behind, which nobody who types it means.
    zones = sorted(zone for zone in available_timezones() if not zone.startswith(("Etc/", "GMT")))
    return next((zone for zone in zones if f"/{zone.lower()}".endswith(f"/{wanted}")), None)


class Calendar:
    def __init__(self, zone: str, now: Callable[[], float] = system_time) -> None:
        self.zone, self.now = ZoneInfo(zone), now

    def in_zone(self, zone: str | None) -> "Calendar":
        return Calendar(zone, self.now) if zone else self

    @property
    def first_zone(self) -> "Calendar":
        """Where a date begins first."""
        return self.in_zone("Etc/GMT-14")

    @property
    def last_zone(self) -> "Calendar":
        return self.in_zone("Etc/GMT+12")

    def today(self) -> int:
        return datetime.fromtimestamp(self.now(), self.zone).toordinal()

    def end_of(self, day: int) -> float:
        """The next midnight; where clocks skip it, the moment at which they jump."""
        return datetime.combine(date.fromordinal(day + 1), time(), self.zone).timestamp()

    def closes(self, day: int) -> float:
        """When an attempt begun on this day can no longer be finished."""
        return self.end_of(day) + GRACE

    def first_open_day(self) -> int:
        today = self.today()
        return today - 1 if self.now() < self.closes(today - 1) else today
