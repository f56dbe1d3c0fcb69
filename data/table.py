"""A table: a game together with who sits at it, where, and on what terms."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from engine import Game, Rules

Kind = Literal["table", "solo", "daily", "practice"]
Status = Literal["lobby", "playing", "paused", "over", "closed"]
Closing = Literal["empty", "expired", "replaced", "moderator", "channel", "abandoned", "late"]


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

    @property
    def seated(self) -> bool:
        return self.user is not None and not self.left

    @property
    def present(self) -> bool:
        return self.seated and not self.away


class Post(NamedTuple):
    """What a public table has in its channel."""

    message: int | None = None
    first: int = 0
    """The message shows the showdowns `game.rounds[first:last]`."""
    last: int = 0
    ping: int | None = None
    ping_step: int = -1
    """The step at which the latest ping was sent."""
    final: bool = False
    """The table has ended, and its channel needs nothing more."""


@dataclass(frozen=True, slots=True)
class Table:
    kind: Kind
    guild: int
    channel: int
    seats: tuple[Seat, ...]
    """In a lobby, those who have joined, the host first."""
    rules: Rules
    id: int = 0
    status: Status = "lobby"
    parent: int | None = None
    """The channel that holds the table's thread."""
    size: int = 4
    level: str = "normal"
    turn_time: int | None = None
    language: str = "en"
    day: int | None = None
    game: Game | None = None
    deadline: float | None = None
    """When the turn, or the lobby, runs out."""
    hinted: bool = False
    covered: tuple[int, ...] = ()
    """The steps that a computer played in a person's seat."""
    closing: Closing | None = None
    post: Post = Post()

    @property
    def public(self) -> bool:
        return self.kind == "table"

    @property
    def ended(self) -> bool:
        return self.status in ("over", "closed")

    @property
    def dealt(self) -> Game:
        """The game, for callers who know that the table has one."""
        if self.game is None:
            raise ValueError(f"table {self.id} has not been dealt")
        return self.game

    @property
    def step(self) -> int:
        """The number of the game's state, which a move's button must name."""
        return len(self.game.history) if self.game else 0

    @property
    def turn_step(self) -> int:
        """The step at which the current turn began."""
        return self.step - bool(self.game and self.game.round.drawn)

    def seat_of(self, user: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.user == user and not seat.left:
                return number
        return None

    def seat_once_of(self, user: int) -> int:
        """The seat of somebody who was dealt in or is waiting to be, though they may have left."""
        return [seat.user for seat in self.seats].index(user)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seat = self.seats[number]._replace(**changes)
        if seat == self.seats[number]:
            return self
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
