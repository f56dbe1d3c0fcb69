"""What people and servers have chosen."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine import Rules
from engine.rules import DEFAULT_RULES

Off = Literal["left", "removed"] | None
"""Why somebody is off a server's boards."""


class SoloChoices(NamedTuple):
    """None for what they have never chosen."""

    rules: Rules | None = None
    level: str | None = None
    size: int | None = None


class Preferences(NamedTuple):
    language: str | None = None
    last_table: int | None = None
    """The panel that they saw last: 0 is the lesson's, and a negative number a tournament's."""
    lesson: int = 0
    newcomer: bool = True
    solo: SoloChoices = SoloChoices()


class Date(NamedTuple):
    """A date, with its first moment and the first after it."""

    day: int
    began: float
    ends: float


@dataclass(frozen=True, slots=True)
class GuildSettings:
    turn_time: int = 90
    level: str = "normal"
    language: str | None = None
    rules: Rules = DEFAULT_RULES
    channels: tuple[int, ...] = ()
    """Where games may be opened; anywhere, if empty."""
    home: int | None = None
    """The channel of the day's post."""
    post_hour: int = 9
    home_language: str = "en"
    """That of whoever chose the home, for a server that sets none."""
    rules_chosen: bool = False
    """Tells a server that chose the classic game from one that chose nothing."""
    threads: bool = False
    """Every table gets a thread."""
    moderated_tournaments: bool = False
    """Opening one takes Manage Messages."""
    zone: str | None = None
    """The host's holds, if none is chosen."""
    zone_after: Date | None = None
    """The last date of the zone before."""
