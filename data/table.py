"""What anybody may know of a table: its terms, its people, and where it stands."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from engine import Rules
from engine.rules import SEATS

Kind = Literal["table", "solo", "daily", "practice", "lesson"]
Status = Literal["lobby", "playing", "paused", "over", "closed"]
Closing = Literal[
    "empty", "expired", "replaced", "moderator", "channel", "abandoned", "late", "swapped"
]
FULL_TABLE = 4
TURN_TIMES = (30, 90, 300, 86400)


@dataclass(frozen=True, slots=True)
class Terms:
    kind: Kind
    rules: Rules
    level: str = "normal"
    size: int = FULL_TABLE
    turn_time: int | None = None
    language: str = "en"
    day: int | None = None
    counted: bool = True
    """False for a solo game that was had for free in place of a counted one."""
    grows: bool = False
    """The table takes as many people as can play, and computers only fill it to `size`."""

    @property
    def capacity(self) -> int:
        return SEATS[-1] if self.grows else self.size


class Seat(NamedTuple):
    user: int | None = None
    """None for a computer, and for somebody who left and asked to be forgotten."""
    name: str = ""
    left: bool = False
    away: bool = False
    gone_in: int | None = None
    """The round in which they left or went away."""
    misses: int = 0
    """Turns in a row that the clock took from them."""
    stood_in: int = 0
    """Turns in all that a computer finished for them."""
    seen: int = 0
    """How many showdowns they have got past."""
    username: str = ""
    """Discord's, which is unique and can always be drawn."""
    excused: bool = False
    """They went only after all the others had gone in the first round."""

    @property
    def seated(self) -> bool:
        return self.user is not None and not self.left

    @property
    def present(self) -> bool:
        return self.seated and not self.away


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseTable:
    """What a lobby, a game's record and a view of that record have in common."""

    terms: Terms
    guild: int
    channel: int
    parent: int | None = None
    """The channel that holds the table's thread."""
    seats: tuple[Seat, ...]
    id: int = 0
    version: int = 0
    """How often it has been saved."""
    status: Status = "lobby"
    closing: Closing | None = None
    deadline: float | None = None
    """When the turn, or the lobby, runs out."""

    @property
    def kind(self) -> Kind:
        return self.terms.kind

    @property
    def size(self) -> int:
        return max(self.terms.size, len(self.seats))

    @property
    def rules(self) -> Rules:
        """As they are played at this many seats; `terms.rules` are as they were chosen."""
        return self.terms.rules.for_seats(self.size)

    @property
    def public(self) -> bool:
        return self.kind == "table"

    @property
    def ended(self) -> bool:
        return self.status in ("over", "closed")

    def seat_of(self, user: int) -> int | None:
        return next((n for n, s in enumerate(self.seats) if s.user == user and not s.left), None)

    def seat_once_of(self, user: int) -> int:
        """The seat of somebody who was dealt in or is waiting to be, though they may have left."""
        return [seat.user for seat in self.seats].index(user)

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = self.seats[number]._replace(**changes)
        if seat == self.seats[number]:
            return self
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def shared_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in BaseTable.__dataclass_fields__}


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby(BaseTable):
    """A table before its deal. Its seats are those who have joined, the host first."""
