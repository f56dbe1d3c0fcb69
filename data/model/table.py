"""What anybody may know of a table: its terms, its people, and where it stands."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from engine import Rules
from engine.rules import SEATS

Kind = Literal["table", "solo", "daily", "practice", "challenge", "lesson", "stage", "final"]
Status = Literal["lobby", "playing", "paused", "over", "closed"]
Closing = Literal[
    "empty",
    "expired",
    "replaced",
    "moderator",
    "channel",
    "abandoned",
    "late",
    "swapped",
    "called-off",
]
FULL_TABLE = 4
SLOW = 86400
QUICK_TIMES = 30, 90, 300
TURN_TIMES = (*QUICK_TIMES, SLOW)


@dataclass(frozen=True, slots=True)
class Terms:
    kind: Kind
    rules: Rules
    level: str = "normal"
    size: int = FULL_TABLE
    turn_time: int | None = None
    language: str = "en"
    day: int | None = None
    zone: str | None = None
    """That in which a daily closes, if it was stored without `closes`; None for the host's."""
    closes: float | None = None
    """When a daily can no longer be finished."""
    counted: bool = True
    """False for a solo game that was had for free in place of a counted one."""
    grows: bool = False
    """The table takes as many people as can play, and computers only fill it to `size`."""
    defaulted: tuple[str, ...] = ()
    """The names of the terms that the host left to the server's defaults."""
    latecomers: bool = True
    games_before: int = 0
    """How many games of its evening had been finished when it was opened."""

    @property
    def slow(self) -> bool:
        return self.turn_time == SLOW

    @property
    def has_hints(self) -> bool:
        return self.kind in ("solo", "challenge")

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
    since: int = 0
    """For a latecomer, the first round that they play."""
    wins: int = 0
    """Their wins earlier this evening."""
    awaited: bool = False
    """They were called to the table, and have not looked at it yet."""
    spared: int = 0
    """Turns that a computer played for them after the game's time was up."""
    last_seat: int | None = None
    """In a rematch's lobby, where they sat in the game before."""
    unseen: bool = False
    """They were dealt in while not looking, and have not looked since."""

    @property
    def seated(self) -> bool:
        return self.user is not None and not self.left

    @property
    def present(self) -> bool:
        return self.seated and not self.away

    def sat_in(self, round_number: int) -> bool:
        """Whether they held the seat for all of that round."""
        return self.since <= round_number < ((self.gone_in or 0) if self.left else math.inf)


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
    barred: tuple[int, ...] = ()
    """The people who have been removed."""
    evening: int | None = None
    """For a rematch, the id of the table that began the series."""
    tokens: bool = False
    """The bot is not where the table is, and reaches it through its players' interactions."""
    outside: int = 0
    """The server of such a table, if it is in one. It serves only for links."""
    commands_only: bool = False
    """That server has added the app's commands without its bot."""
    tournament: int | None = None
    stage: int = 0
    table_number: int = 0
    stage_began: float = 0
    """Since when those who were called have been waited for; in a lobby, its host."""

    @property
    def kind(self) -> Kind:
        return self.terms.kind

    @property
    def evening_id(self) -> int:
        return self.evening or self.id

    @property
    def size(self) -> int:
        return max(self.terms.size, len(self.seats))

    @property
    def rules(self) -> Rules:
        """As they are played at this many seats; `terms.rules` are as they were chosen."""
        return self.terms.rules.for_seats(self.size)

    @property
    def public(self) -> bool:
        return self.kind in ("table", "final")

    @property
    def pauses(self) -> bool:
        """Whether it may wait for its people: not if other tables wait for it."""
        return self.kind not in ("stage", "final")

    @property
    def shared(self) -> bool:
        """Whether it can seat several people."""
        return self.public or self.kind == "stage"

    @property
    def ended(self) -> bool:
        return self.status in ("over", "closed")

    def seat_of(self, user: int) -> int | None:
        return next((n for n, s in enumerate(self.seats) if s.user == user and not s.left), None)

    @property
    def known_people(self) -> set[int]:
        """Everybody of whom it holds anything."""
        return {seat.user for seat in self.every_seat if seat.user is not None} | {*self.barred}

    @property
    def every_seat(self) -> tuple[Seat, ...]:
        return self.seats

    def has_place_for(self, user: int) -> bool:
        """Whether they sit here, or will from the next deal."""
        return self.seat_of(user) is not None

    def with_every_seat(self, change: Callable[[Seat], Seat]) -> Self:
        return replace(self, seats=tuple(map(change, self.seats)))

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = self.seats[number]._replace(**changes)
        if seat == self.seats[number]:
            return self
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def fields_of(self, kind: "type[BaseTable]") -> dict[str, Any]:
        return {name: getattr(self, name) for name in kind.__dataclass_fields__}


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby(BaseTable):
    """A table before its deal. Its seats are those who have joined, the host first."""

    asked: tuple[Seat, ...] = ()
    """The last game's people, whose seats are kept until they answer."""
    last_first: int = -1
    """The seat that began that game."""
    held: bool = False
    """Its seats are all taken, and its host keeps it from starting."""
    host_answered: bool = False
    """Its host has tapped it since the first guest came."""

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.terms.capacity

    @property
    def starts_itself(self) -> bool:
        return self.full and not (self.held or self.terms.slow)

    @property
    def every_seat(self) -> tuple[Seat, ...]:
        return (*self.seats, *self.asked)

    def with_every_seat(self, change: Callable[[Seat], Seat]) -> Self:
        seats, asked = tuple(map(change, self.seats)), tuple(map(change, self.asked))
        return replace(self, seats=seats, asked=asked)

    def has_room_for(self, user: int) -> bool:
        others = sum(seat.user != user for seat in self.every_seat)
        return others < self.terms.capacity and user not in self.barred
