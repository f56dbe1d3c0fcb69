"""Live panels: one private message to a person and a subject, kept true while its token lasts."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from cachetools import LRUCache

from bot.live.chat import Chat
from bot.live.coalescer import Coalescer
from bot.live.request import Caller, Request
from bot.ops.signals import Signal
from bot.ops.timers import Timers
from bot.transport.faults import Undelivered, unless_passing
from bot.transport.parts import Screen
from bot.transport.reply import TOKEN_LIFE, Reply, Sent
from bot.words.catalogue import Words

_ANSWER_TIME = 2
_ATTENTION = 60
"""Seconds after a tap for which its person is taken to be looking at that channel."""

Key = tuple[str, *tuple[int, ...]]
"""A subject: its kind, then its ids."""


class Face(NamedTuple):
    """What a panel should show now. With no screen, it goes."""

    screen: Screen
    last: bool = False
    """Nothing will follow."""
    answer: Screen | None = None
    """What the answer to this tap shows instead, until `screen` changes."""
    last_word: Screen | None = None
    """What it is left with as its token dies."""
    below: int = 0
    """The public message under which an answer belongs."""
    is_latest: Callable[[], bool] = lambda: False
    shown: Callable[[], None] = lambda: None


Draw = Callable[[], Awaitable[Face]]


@dataclass(slots=True)
class Panel:
    key: Key
    caller: Caller
    words: Words
    draw: Draw
    sent: Sent | None = None
    shows: Screen | None = None
    """None if that is in doubt."""
    calls: int = 0
    answers: int = 0
    """The calls that answer a tap, which leave the panel in sight."""
    crossed: bool = False

    @contextmanager
    def sending(self, *, answer: bool = False) -> Iterator[None]:
        """Calls that overlap may land in either order, so the panel is sent again after them."""
        self.crossed, self.shows = self.calls > 0, None
        self.calls, self.answers = self.calls + 1, self.answers + answer
        try:
            yield
        finally:
            self.calls, self.answers = self.calls - 1, self.answers - answer
            if self.crossed:
                self.shows = None


class Panels:
    def __init__(self, chat: Chat, timers: Timers) -> None:
        self._chat, self._timers = chat, timers
        self._open: dict[Key, dict[int, Panel]] = {}
        self._tapping: list[int] = []
        self._tapped: LRUCache[tuple[int, int], float] = LRUCache(20_000)
        self._updates = Coalescer[Key, int](timers, "panel", self._refresh)
        self.lost = Signal[()]()
        """Somebody's panel is out of reach, so they may need a ping."""

    @contextmanager
    def tapping(self, user: int, channel: int) -> Iterator[None]:
        """While somebody's tap is in hand they need no ping: its answer may bring their panel."""
        self._tapping.append(user)
        self._tapped[user, channel] = time.monotonic()
        try:
            yield
        finally:
            self._tapping.remove(user)

    def is_tapping(self, user: int) -> bool:
        return user in self._tapping

    def seconds_looking(self, user: int, *channels: int | None) -> float:
        last = max(self._tapped.get((user, each or 0), -math.inf) for each in channels)
        return max(last + _ATTENTION - time.monotonic(), 0)

    def of(self, key: Key, user: int) -> Panel | None:
        return self._open.get(key, {}).get(user)

    def all_of(self, key: Key) -> list[Panel]:
        return list(self._open.get(key, {}).values())

    def seconds_in_sight(self, key: Key, user: int) -> float:
        """How much longer we can change the person's panel; 0 if chat has buried it."""
        panel, least = self.of(key, user), _ANSWER_TIME * self.is_tapping(user)
        if panel and panel.answers:
            return TOKEN_LIFE
        if panel and panel.sent and not self._chat.buries(panel.caller.channel, panel.sent.message):
            return max(panel.sent.seconds_left, least)
        return least

    async def answer(
        self,
        request: Request,
        key: Key,
        draw: Draw,
        now: Draw | None = None,
        *,
        fresh: bool = False,
    ) -> None:
        """Answer a tap with the panel: in place, or if `fresh` or buried as a new message.

        `now` draws this answer, where it differs from what `draw` will give.
        """
        caller, reply, face = request.caller, request.reply, None
        panel = self.of(key, caller.user) or Panel(key, caller, request.words, draw)
        panel.caller, panel.words, panel.draw = caller, request.words, draw
        self._keep(panel)
        try:
            with panel.sending(answer=True):
                face = await (now or draw)()
                sent = await self._place(
                    panel, face, reply, None if fresh else reply.private_source
                )
                old = panel.sent
                if sent:
                    panel.sent, panel.shows = sent, face.screen
                    face.shown()
            if sent and old and old.message != sent.message:
                self._timers.spawn(("removing a panel",), old.delete)
            if sent and face.last_word:
                last_word = partial(self._last_word, key, caller.user)
                self._timers.set(("last word", key, caller.user), sent.seconds_left - 5, last_word)
        finally:
            # Its subject may have changed meanwhile, or the answer been lost.
            if not (face and panel.shows and panel.key == key and face.is_latest()):
                self._updates.ask(panel.key, caller.user)

    def follow(self, key: Key) -> None:
        for user in self._open.get(key, ()):
            self._updates.ask(key, user)

    def move(self, panel: Panel, key: Key, draw: Draw) -> None:
        """Let a panel follow another subject, unless its person has one there."""
        if not self.of(key, panel.caller.user):
            self._release(panel.key, panel.caller.user)
            panel.key, panel.draw = key, draw
            self._keep(panel)
            self._updates.ask(key, panel.caller.user)

    async def replace(self, request: Request, key: Key, screen: Screen) -> None:
        """Answer with a screen that takes the panel's place, and follows nothing."""
        sent = self._release(key, request.user)
        await request.reply.in_place(screen)
        if sent and sent.message != request.reply.private_source:
            await sent.delete()

    async def _place(
        self, panel: Panel, face: Face, reply: Reply, tapped: int | None
    ) -> Sent | None:
        old, screen = panel.sent, face.answer or face.screen
        if tapped is None:
            return await reply.private(screen)
        lowest = max(face.below, old.message if old else 0) <= tapped
        if lowest and not self._chat.buries(panel.caller.channel, tapped):
            return await reply.in_place(screen)
        removable = old and old.live and old.message == tapped
        return await (reply.private if removable else reply.further_down)(screen)

    async def _refresh(self, key: Key, user: int) -> None:
        for _ in takewhile(lambda other: other != user, list(self._open.get(key, ()))):
            await asyncio.sleep(0)  # one by one, so that other tables go on meanwhile
        if not (panel := self.of(key, user)) or panel.calls:
            return  # an answer is on its way, and will ask again
        face = await panel.draw()
        if panel is not self.of(key, user) or panel.calls:
            return
        if not face.screen:
            if sent := self._release(key, user):
                await sent.delete()
        elif panel.shows != face.screen and not await self._edit(panel, face, face.screen):
            self._release(panel.key, user)
            self.lost()
        elif panel.key != key or panel.shows is None:
            self._updates.ask(panel.key, user)
        elif face.last and not panel.calls and panel.shows == face.screen:
            self._release(key, user)
        else:
            face.shown()

    async def _last_word(self, key: Key, user: int) -> None:
        face = await panel.draw() if (panel := self.of(key, user)) else None
        if panel and face and face.last_word and not panel.calls:
            with suppress(Undelivered):
                await self._edit(panel, face, face.last_word)

    async def _edit(self, panel: Panel, face: Face, screen: Screen) -> bool:
        """False if the panel is out of reach until its person taps again."""
        sent = panel.sent
        if sent is None or not (sent.may_be_live if face.last else sent.live):
            return False
        with unless_passing(), panel.sending():
            await sent.edit(screen)
            panel.shows = face.screen
            return True
        return panel.sent is not sent or panel.calls > 0

    def _keep(self, panel: Panel) -> None:
        self._open.setdefault(panel.key, {})[panel.caller.user] = panel
        self._chat.watch(panel.caller.channel)
        self._tidy_later()

    def _release(self, key: Key, user: int) -> Sent | None:
        panel = self._open.get(key, {}).pop(user, None)
        if not self._open.get(key):
            self._open.pop(key, None)
        return panel.sent if panel else None

    def _tidy_later(self) -> None:
        if self._open and not self._timers.is_set(("tidying panels",)):
            self._timers.set(("tidying panels",), TOKEN_LIFE, self._drop_dead)

    async def _drop_dead(self) -> None:
        for panel in [panel for panels in self._open.values() for panel in panels.values()]:
            if not panel.calls and not (panel.sent and panel.sent.may_be_live):
                self._release(panel.key, panel.caller.user)
        self._tidy_later()
