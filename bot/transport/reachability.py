"""When people could not have played. Times are monotonic."""

import math
import time
from collections import defaultdict, deque
from typing import NamedTuple

import discord

from bot.ops.signals import Signal

Scope = tuple[str, int]
"""What is out of reach, and its number: the start, calls, a shard, a server, or one record."""
START: Scope = "start", 0
CALLS: Scope = "calls", 0
_CONNECTION = "start", "calls", "shard", "silence"
_NOTICEABLE = 1


class Outage(NamedTuple):
    began: float
    ended: float = math.inf


class Reachability:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.outage_ended = Signal[Scope]()
        self.answered = -math.inf
        """When Discord last answered a call."""
        self._down: dict[Scope, float] = {}
        self._past: dict[Scope, deque[Outage]] = defaultdict(lambda: deque(maxlen=50))

    def lost(self, scope: Scope, ago: float = 0) -> None:
        self._down.setdefault(scope, time.monotonic() - ago)

    def regained(self, scope: Scope) -> None:
        now = time.monotonic()
        if scope == CALLS:
            self.answered = now
        if now - (began := self._down.pop(scope, now)) >= _NOTICEABLE:
            self._past[scope].append(Outage(began, now))
            self.outage_ended(scope)

    def forget(self, scope: Scope) -> None:
        self._down.pop(scope, None)
        self._past.pop(scope, None)

    @property
    def connected(self) -> bool:
        return not any(kind in _CONNECTION for kind, _ in self._down)

    def shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self._client.shard_count or 1)

    def scopes(self, guild: int, own: Scope) -> tuple[Scope, ...]:
        shard = self.shard_of(guild)
        return START, CALLS, ("shard", shard), ("silence", shard), ("guild", guild), own

    def outages(self, guild: int, own: Scope) -> list[Outage]:
        """The recent ones, which may overlap, in the order in which they began."""
        scopes = self.scopes(guild, own)
        going_on = [Outage(self._down[scope]) for scope in scopes if scope in self._down]
        return sorted([*going_on, *(each for s in scopes for each in self._past.get(s, ()))])
