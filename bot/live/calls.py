"""Calls: telling people that they are waited for, once, and only if they may not know."""

import math
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.live.panels import Key, Panels
from bot.transport.parts import Ping
from data.model.post import Post, Posted

_NEAR = 0.05
_MOST = 75
"""As many mentions as fit a message beside its words."""


class Call(NamedTuple):
    user: int
    reason: str
    """Each is called for once. It is stored, so it holds nothing of the person."""
    step: int
    """When this changes they have answered: the ping goes, or the wait for it begins again."""
    patience: float
    """Seconds before they are called though they can see their panel."""
    panel: Key | None = None
    """With None they are called after `patience` from now, whatever they can see."""
    made: Callable[[], None] = lambda: None

    @property
    def kind(self) -> str:
        return self.reason.partition("/")[0]

    @property
    def mark(self) -> str:
        return f"{self.reason}@{self.step}"


class Calling(NamedTuple):
    calls: Sequence[Call]
    worded: Callable[[Sequence[Call]], Ping]
    """Those that are due together share a message."""
    apart: float = 0
    """Seconds between two pings, which leaves room in the channel's rate limit."""
    lasting: bool = False
    """Its pings stay, whoever has answered."""


async def nobody() -> Calling:
    """For a subject whose pings are all spent."""
    return Calling((), lambda _: Ping("", (), []))


class Calls:
    """Those of one subject."""

    def __init__(self, post: Post, panels: Panels) -> None:
        self._post, self._panels = post, panels
        self._waiting: dict[str, tuple[Call, float]] = {}
        """By mark, with the end of their patience."""
        self._next_at = 0.0

    def due_in(self) -> float:
        """Seconds until the next ping."""
        soonest = min((self._wait(*each) for each in self._waiting.values()), default=math.inf)
        return max(soonest, self._next_at - time.monotonic())

    async def make(
        self,
        calling: Calling,
        send: Callable[[Ping, object], Awaitable[int]],
        delete: Callable[[int, int], Awaitable[None]],
    ) -> None:
        """Delete the pings that are spent, and send one to all who are due."""
        post, calls, now = self._post, calling.calls, time.monotonic()
        post.called = [call.reason for call in calls if call.reason in post.called]
        old = {mark: until for mark, (call, until) in self._waiting.items() if call.panel}
        self._waiting = {
            call.mark: (call, old.get(call.mark, now + call.patience))
            for call in calls
            if call.reason not in post.called
        }
        ready = self._waiting.values() if self._next_at <= now + _NEAR else ()
        due = [call for call, until in ready if self._wait(call, until) <= _NEAR][:_MOST]
        standing = {call.mark for call in calls if all(call.user != each.user for each in due)}
        passing = () if calling.lasting else post.pings
        for spent in [ping for ping in passing if standing.isdisjoint(ping.calls)]:
            await delete(spent.channel, spent.message)
            post.pings.remove(spent)
        if due:
            reasons = [call.reason for call in due]
            message = await send(calling.worded(due), (post.pinged, reasons))
            post.pings.append(Posted(post.channel, message, [call.mark for call in due]))
            post.called, post.pinged = post.called + reasons, post.pinged + 1
            self._next_at = time.monotonic() + calling.apart
            for call in due:
                del self._waiting[call.mark]
        for call in calls:
            if call.reason in post.called:
                call.made()

    def _wait(self, call: Call, until: float) -> float:
        in_sight = self._panels.seconds_in_sight(call.panel, call.user) if call.panel else math.inf
        return min(until - time.monotonic(), in_sight)
