"""A tournament: who is in it, and how far it has got."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from data.model.table import Terms

Phase = Literal["signup", "stage", "break", "final", "over", "off"]
Presence = Literal["in", "away", "left", "removed"]
Stopped = Literal["called-off", "too-few", "expired", "unplayed", "missed"]
Notice = Literal["none", "due", "given"]


class Entrant(NamedTuple):
    user: int
    """Negative for somebody who has been forgotten. They keep their place, without a name."""
    name: str
    username: str
    presence: Presence = "in"
    removed_by: int | None = None
    removed_as: Presence = "in"
    """What undoing their removal gives back."""
    entered_at: float = 0
    summons: int = 0
    """Their number in the call before the start, if they were in it."""

    @property
    def entered(self) -> bool:
        return self.presence in ("in", "away")


class Slot(NamedTuple):
    """A time of the week, in its server's zone."""

    weekday: int
    """Monday is 0."""
    minute: int
    """Of the day."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    guild: int
    channel: int
    parent: int | None = None
    host: int | None
    handovers: int = 0
    """How often the host has changed."""
    terms: Terms
    stages: int
    seed: int
    """For drawing lots. Every table has a secret seed of its own for its deals."""
    entrants: tuple[Entrant, ...]
    id: int = 0
    version: int = 0
    phase: Phase = "signup"
    stopped: Stopped | None = None
    """Why it is off, or was over early."""
    stage: int = 0
    """The latest to have begun. The final follows the last."""
    tables: tuple[int, ...] = ()
    """Those of that stage."""
    settled: tuple[int, ...] = ()
    """Those of them whose end has been taken into account."""
    took_part: int = 0
    """How many have sat at a table, whoever has been forgotten since."""
    due: float | None = None
    """When the phase next moves on by itself. None in a stage or a break: now."""
    waiting: bool = False
    """It stands still, as it lacks its channel or one of its games cannot be read."""
    starts_itself: bool = False
    last_round_called: bool = False
    title: str = ""
    starts_at: float | None = None
    notice: Notice = "none"
    """Whether its entrants are called before the start, or have been."""
    slot: Slot | None = None
    """One that was booked for a time of the week holds no channel until it starts."""
    weekly: bool = False
    last_held: float = 0
    """The start of its series' last tournament; of a new series, a week before the first."""
    previous: int | None = None
    following: int | None = None
    """Those of its series' weeks before and after."""

    @property
    def booked(self) -> bool:
        return self.slot is not None and self.phase == "signup"

    @property
    def ended(self) -> bool:
        return self.phase in ("over", "off")

    @property
    def present(self) -> list[int]:
        return [entrant.user for entrant in self.entrants if entrant.presence == "in"]

    @property
    def entered(self) -> list[int]:
        return [entrant.user for entrant in self.entrants if entrant.entered]

    @property
    def known_people(self) -> set[int]:
        named = (user for each in self.entrants for user in (each.user, each.removed_by))
        return {user for user in (*named, self.host) if user and user > 0}

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def has_entered(self, user: int) -> bool:
        return any(entrant.user == user and entrant.entered for entrant in self.entrants)

    def with_entrant(self, user: int, /, **changes: Any) -> Self:
        entrants = (e._replace(**changes) if e.user == user else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))
