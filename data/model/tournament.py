"""A tournament: who is in it, and how far it has got."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from data.model.table import Terms

Phase = Literal["signup", "stage", "break", "final", "over", "off"]
Presence = Literal["in", "away", "left", "removed"]
Stopped = Literal["called-off", "too-few", "expired", "unplayed"]


class Entrant(NamedTuple):
    user: int
    name: str
    username: str
    presence: Presence = "in"

    @property
    def entered(self) -> bool:
        return self.presence in ("in", "away")


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    guild: int
    channel: int
    parent: int | None = None
    host: int | None
    terms: Terms
    stages: int
    seed: int
    """For drawing lots. Every table has a secret seed of its own for its deals."""
    entrants: tuple[Entrant, ...]
    id: int = 0
    version: int = 0
    phase: Phase = "signup"
    stopped: Stopped | None = None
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

    @property
    def ended(self) -> bool:
        return self.phase in ("over", "off")

    @property
    def present(self) -> list[int]:
        return [entrant.user for entrant in self.entrants if entrant.presence == "in"]

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def has_entered(self, user: int) -> bool:
        return any(entrant.user == user and entrant.entered for entrant in self.entrants)

    def with_presence(self, user: int, presence: Presence) -> Self:
        entrants = (e._replace(presence=presence) if e.user == user else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))
