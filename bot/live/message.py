"""One live message: getting a channel from what it shows to what it should."""

import math
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import blake2s
from typing import Literal, NamedTuple, TypeVar

from bot.live.calls import Calling, Calls
from bot.live.chat import Chat
from bot.live.panels import Key, Panels
from bot.ops.timers import Job
from bot.transport.faults import Fault, Undelivered
from bot.transport.parts import Screen
from bot.transport.sender import Sender
from bot.transport.tokens import TokenRoute
from data import codec
from data.database import NotSaved
from data.model.post import Leftover, Post, Sheet

T = TypeVar("T")
Route = Sender | TokenRoute
_NOTHING: Screen = []
_POST_AGAIN = Fault.MESSAGE_GONE, Fault.EDIT_REFUSED, Fault.BAD_BODY


class Wanted(NamedTuple):
    """What a subject's channel should show now."""

    guild: int
    channel: int | None
    """None if it has no place any more, so that nothing is owed."""
    screen: Screen = _NOTHING
    """With none it only calls people, or its time has not come."""
    state: Literal["in play", "resting", "ended"] = "ended"
    sheet: Sheet | None = None
    """A new one is posted below the last, which keeps `left_behind` or, without that, goes."""
    left_behind: Screen = _NOTHING
    chapter: object = None
    """A message that chat has buried is posted again as it changes, once in each chapter."""
    stays: bool = False
    """It is posted once. If it is deleted that is its end, and a refused edit waits."""
    again_in: float = math.inf
    """Seconds until it changes by time alone."""
    on_tokens: bool = False
    calling: Callable[[], Awaitable[Calling]] | None = None
    """It is asked after the message is sent, since that takes time."""
    shown: Callable[[], None] = lambda: None
    undelivered: Mapping[Fault, Job] = {}
    """What its subject does about a fault."""


class LiveMessage:
    def __init__(self, key: Key, stored: Post | None, panels: Panels, chat: Chat) -> None:
        self.key, self.post, self._chat = key, stored or Post(), chat
        self.calls = Calls(self.post, panels)
        self.saved = codec.dump(stored) if stored else ""
        self.guild = self.channel = 0
        """Where it was last wanted."""
        self.faults: list[Fault] = []
        """Those of its last two attempts, unless one has gone through since."""
        self._shows: Screen | None = None
        self._brought_down_in: object = None
        self._unsure = stored is not None
        """A post that failed, or met a crash, may have arrived, and would stand in for the next."""
        self._echoes: dict[str, int | None] = {}
        """By the nonce of each post that has had no answer: its id, if the gateway has told it."""

    def doubt(self) -> None:
        self._shows, self.post.digest = None, ""

    def expect(self, nonce: str) -> None:
        self._echoes[nonce] = None

    def echoed(self, nonce: str, message: int) -> bool:
        if ours := nonce in self._echoes:
            self._echoes[nonce] = message
            self.post.strays.add(message)
        return ours

    def adopt(self, wanted: Wanted, message: int) -> None:
        """Take over the answer to a command."""
        self.post.channel, self.post.message = wanted.channel or 0, message
        self._shows = wanted.screen

    async def catch_up(self, wanted: Wanted, route: Route, retired: deque[int], save: Job) -> None:
        post, refusal = self.post, None
        try:
            if not post.done:
                await self._show(wanted, route)
                post.done |= wanted.state == "ended"
                wanted.shown()
                with suppress(NotSaved):  # at once, since a nonce does not outlast a long stop
                    await save()
        except Undelivered as failure:
            if (refusal := failure).fault not in (Fault.NO_TOKEN, Fault.BAD_BODY):
                raise
            if wanted.state != "in play" and post.message and not wanted.stays:
                with suppress(Undelivered):  # the old message can still say that play has stopped
                    await self._edit(wanted.screen, route)
        try:
            if wanted.calling and post.channel == self.channel:
                ping = partial(self._send, route.ping)
                await self.calls.make(await wanted.calling(), ping, route.delete)
        except Undelivered as failure:
            refusal = failure
        twins, post.strays = post.strays.difference(post.messages, retired), set()
        post.leftovers += [Leftover(self.channel, message) for message in twins]
        while post.leftovers:
            channel, message, sheet = post.leftovers[0]
            if sheet is None or not wanted.left_behind:
                await route.delete(channel, message)
            else:
                await route.retire(channel, message, wanted.left_behind)
            post.leftovers.pop(0)
            if isinstance(route, Sender) or route.reaches(message):
                retired.append(message)
        if refusal:
            raise refusal

    async def _show(self, wanted: Wanted, route: Route) -> None:
        post, screen = self.post, wanted.screen
        if not screen:
            post.channel = post.channel if post.message else self.channel
            return
        if post.digest and post.digest == _digest(screen):
            self._shows = screen
        moves = not wanted.stays and self._brought_down_in != wanted.chapter
        may_come_down = moves and self._shows != screen
        buried = may_come_down and self._chat.buries(self.channel, post.message or 0)
        sheet = wanted.sheet or post.sheet
        if not post.message or post.channel != self.channel or sheet != post.sheet or buried:
            await self._post(screen, sheet, route)
            self._brought_down_in = wanted.chapter if buried else self._brought_down_in
        while self._shows != screen:
            try:
                await self._edit(screen, route, stays=wanted.stays)
            except Undelivered as failure:
                if wanted.stays and failure.fault is Fault.MESSAGE_GONE:
                    post.done = True
                    return
                if wanted.stays or failure.fault not in _POST_AGAIN:
                    raise
                await self._post(screen, post.sheet, route)
        post.digest = _digest(screen) if wanted.state == "resting" else ""

    async def _edit(self, screen: Screen, route: Route, *, stays: bool = False) -> None:
        if self._shows != screen:
            self.doubt()
            edit = route.amend if stays else route.edit
            await edit(self.post.channel, self.post.message or 0, screen)
            self._shows = screen

    async def _post(self, screen: Screen, sheet: Sheet, route: Route) -> None:
        post, unsure, self._unsure = self.post, self._unsure, True
        message = await self._send(route.post, screen, post.message)
        if post.message:
            kept = post.sheet if sheet != post.sheet else None
            post.leftovers.append(Leftover(post.channel, post.message, kept))
        post.channel, post.message, post.sheet, post.digest = self.channel, message, sheet, ""
        self._shows, self._unsure = None if unsure else screen, False

    async def _send(
        self, send: Callable[[int, T, str], Awaitable[int]], what: T, once: object
    ) -> int:
        nonce = _digest((self.key, self.channel, once))
        message = self._echoes.setdefault(nonce, None) or await send(self.channel, what, nonce)
        del self._echoes[nonce]
        return message


def _digest(value: object) -> str:
    return blake2s(repr(value).encode(), digest_size=12).hexdigest()
