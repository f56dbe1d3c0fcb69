"""Who has come and gone at a table that has been dealt. Anybody may know it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from data.model.table import BaseTable, Seat

Happening = Literal["left", "removed", "timed-out", "away", "cut-off", "back", "took"]
BEFORE_THE_DEAL = -1


class Event(NamedTuple):
    round: int
    turn: int
    """How many of the round's turns had ended, or `BEFORE_THE_DEAL`."""
    seat: int
    kind: Happening


@dataclass(frozen=True, slots=True, kw_only=True)
class DealtTable(BaseTable):
    former: tuple[tuple[int, Seat], ...] = ()
    """Each seat that a latecomer took, with its holder until then, oldest first."""
    waiting: tuple[Seat, ...] = ()
    """The latecomers who get a seat at the next deal."""
    events: tuple[Event, ...] = ()
    unreachable: bool = False
    """It is paused, as its players can be neither shown nor told whose turn it is."""
    displaced: bool = False
    """It is paused, as its tournament waits, or its channel was taken while it was unreadable."""
    last_round: int | None = None
    """The round after which it ends, whatever its rules."""

    @property
    def holders(self) -> tuple[tuple[int, Seat], ...]:
        """Whoever has held a seat, and its number, oldest first."""
        return (*self.former, *enumerate(self.seats))

    @property
    def founders(self) -> tuple[Seat, ...]:
        """Those who began the game, and whose game it is for the records."""
        return self.holders_in(1)

    def held_by(self, user: int) -> tuple[int, Seat] | None:
        """The last seat that they have held, and how they held it."""
        held = sorted(
            (each for each in self.holders if each[1].user == user), key=lambda e: e[1].since
        )
        return held[-1] if held else None

    def holders_in(self, round_number: int) -> tuple[Seat, ...]:
        if not self.former:
            return self.seats
        held = {n: seat for n, seat in self.holders if seat.since <= max(round_number, 1)}
        return tuple(held[n] for n in range(len(self.seats)))

    def as_at(self, round_number: int, turn: int) -> Self:
        """The table with its seats as they were during that turn."""
        if not self.events:
            return self
        seats = list(self.holders_in(round_number - (turn == BEFORE_THE_DEAL)))
        for number in {event.seat for event in self.events}:
            own = (e for e in self.events if e.seat == number and e[:2] <= (round_number, turn))
            kinds = [e.kind for e in own if e.kind != "timed-out" or e[:2] == (round_number, turn)]
            last = kinds[-1] if kinds else None
            if seats[number].user is not None:
                away, left = last in ("away", "timed-out", "cut-off"), last in ("left", "removed")
                seats[number] = seats[number]._replace(left=left, away=away)
        return replace(self, seats=tuple(seats))

    @property
    def every_seat(self) -> tuple[Seat, ...]:
        return (*self.seats, *self.waiting, *(seat for _, seat in self.former))

    def has_place_for(self, user: int) -> bool:
        return self.seat_of(user) is not None or any(seat.user == user for seat in self.waiting)

    def with_every_seat(self, change: Callable[[Seat], Seat]) -> Self:
        return replace(
            self,
            seats=tuple(map(change, self.seats)),
            waiting=tuple(map(change, self.waiting)),
            former=tuple((number, change(seat)) for number, seat in self.former),
        )
