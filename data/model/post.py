"""What has been put in a channel for one subject, and what is still to be cleared away."""

from dataclasses import dataclass, field
from typing import NamedTuple

Sheet = tuple[int, int]
"""Which of a subject's messages one is. A new sheet is a new message."""


class Leftover(NamedTuple):
    channel: int
    message: int
    sheet: Sheet | None = None
    """With one it stays, as a line without buttons. With None it is deleted."""


class Posted(NamedTuple):
    """A ping, and the calls for which it stays."""

    channel: int
    message: int
    calls: list[str]


@dataclass(slots=True)
class Post:
    channel: int = 0
    message: int | None = None
    sheet: Sheet = (0, 0)
    digest: str = ""
    """Of what it shows while its subject rests, so that a restart need not touch it."""
    done: bool = False
    """Its subject's end has been shown."""
    leftovers: list[Leftover] = field(default_factory=list)
    pings: list[Posted] = field(default_factory=list)
    called: list[str] = field(default_factory=list)
    """The reasons for which somebody has been pinged, while they last."""
    pinged: int = 0
    """How many pings there have been."""
    strays: set[int] = field(default_factory=set)
    """Messages of its subject that were heard of, and may be twins."""

    @property
    def owed(self) -> bool:
        return bool(not self.done or self.leftovers or self.pings or self.strays)

    @property
    def messages(self) -> set[int | None]:
        return {self.message, *(message for _, message, _ in (*self.leftovers, *self.pings))}
