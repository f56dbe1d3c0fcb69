"""Days, weeks and months in one time zone. A day is a date's ordinal."""

from collections.abc import Callable
from datetime import date, datetime, time
from itertools import count
from zoneinfo import ZoneInfo

from bot.ops.clock import system_time
from data.model.choices import Date, GuildSettings
from data.model.table import Terms

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY
GRACE = HOUR
_SHORTEST_DAY = 12 * HOUR
"""On the way to a zone that is far ahead."""
_IN_STEP_AFTER = 4 * DAY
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


class Calendar:
    """A zone takes over when a date ends in the one before, so that none is cut short."""

    def __init__(
        self, zone: str, now: Callable[[], float] = system_time, after: Date | None = None
    ) -> None:
        self.zone, self.now, self._after = ZoneInfo(zone), now, after

    def take_over(self, after: Date | None) -> None:
        """From the last run of the bot, whose zone may have been another."""
        self._after = after if after and after.began <= self.now() else None

    def of(self, server: GuildSettings) -> "Calendar":
        """A server's, given the host's."""
        changing = server.zone_after and self.now() < server.zone_after.ends + _IN_STEP_AFTER
        if not changing:
            return self.in_zone(server.zone)
        return Calendar(server.zone or self.zone.key, self.now, server.zone_after)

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
        now = self.now()
        day = datetime.fromtimestamp(now, self.zone).toordinal()
        return next(each for each in count(day - 2) if now < self.end_of(each))

    def present_date(self) -> Date:
        day = self.today()
        return Date(day, self.end_of(day - 1), self.end_of(day))

    def end_of(self, day: int) -> float:
        """The next midnight; where clocks skip it, the moment at which they jump."""
        midnight = datetime.combine(date.fromordinal(day + 1), time(), self.zone).timestamp()
        if self._after is None:
            return midnight
        last, began, ends = self._after
        if day > last:
            return max(midnight, ends + (day - last) * _SHORTEST_DAY)
        return ends if day == last else began - (last - 1 - day) * DAY

    def moment(self, day: int, minute: int) -> float:
        """When the clocks show this minute of a day. One that they skip comes an hour later."""
        shown = time(*divmod(minute, 60))
        return datetime.combine(date.fromordinal(day), shown, self.zone).timestamp()

    def closes(self, day: int) -> float:
        """When an attempt begun on this day can no longer be finished."""
        return self.end_of(day) + GRACE

    def closing_of(self, daily: Terms) -> float:
        return daily.closes or self.in_zone(daily.zone).closes(daily.day or 0)

    def first_open_day(self) -> int:
        today = self.today()
        return today - 1 if self.now() < self.closes(today - 1) else today
