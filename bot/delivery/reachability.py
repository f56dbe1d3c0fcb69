"""When a table's players could not have played. Times are monotonic."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from bot.tables.deadlines import stage
from data.record import Table

Scope = tuple[Literal["start", "calls", "shard", "silence", "guild", "table"], int]
"""What is out of reach, and its number. A table is so until its turn has been shown."""
START: Scope = "start", 0
CALLS: Scope = "calls", 0
_NOTICEABLE = 1


class Outage(NamedTuple):
    began: float
    ended: float = math.inf


class Reachability:
    def __init__(self, shard_of: Callable[[int], int]) -> None:
        self.shard_of = shard_of
        self.watchers: list[Callable[[Scope], None]] = []
        """Each is told of the end of an outage."""
        self.answered = -math.inf
        """When Discord last answered a call."""
        self._down: dict[Scope, float] = {}
        self._past: dict[Scope, deque[Outage]] = defaultdict(lambda: deque(maxlen=50))
        self._unshown: dict[int, object] = {}

    def lost(self, scope: Scope, ago: float = 0) -> None:
        self._down.setdefault(scope, time.monotonic() - ago)

    def regained(self, scope: Scope) -> None:
        now = time.monotonic()
        if scope == CALLS:
            self.answered = now
        if now - (began := self._down.pop(scope, now)) >= _NOTICEABLE:
            self._past[scope].append(Outage(began, now))
            for watcher in self.watchers:
                watcher(scope)

    def await_showing(self, table: Table) -> None:
        self._unshown[table.id] = stage(table)
        self.lost(("table", table.id))

    def shown(self, table: Table) -> None:
        """The player on turn can see that they are, in their panel or in the channel."""
        if self._unshown.get(table.id) == stage(table):
            self.regained(("table", table.id))

    def forget(self, number: int) -> None:
        self._unshown.pop(number, None)
        self._down.pop(("table", number), None)
        self._past.pop(("table", number), None)

    @property
    def connected(self) -> bool:
        """Whether nothing is down but, perhaps, single servers and tables."""
        return all(kind in ("guild", "table") for kind, _ in self._down)

    def scopes(self, guild: int, number: int) -> tuple[Scope, ...]:
        shard = self.shard_of(guild)
        return (
            START,
            CALLS,
            ("shard", shard),
            ("silence", shard),
            ("guild", guild),
            ("table", number),
        )

    def lost_since(self, guild: int, since: float) -> tuple[float, bool]:
        """The seconds in which a server was out of reach, and whether it still is."""
        lost = 0.0
        for began, ended in self.outages(guild, 0):
            if ended == math.inf:
                return lost, True
            lost, since = lost + max(ended - max(began, since), 0), max(since, ended)
        return lost, False

    def outages(self, guild: int, number: int) -> list[Outage]:
        """A table's recent outages, which may overlap, in the order in which they began."""
        scopes = self.scopes(guild, number)
        going_on = [Outage(self._down[scope]) for scope in scopes if scope in self._down]
        return sorted([*going_on, *(each for s in scopes for each in self._past.get(s, ()))])
