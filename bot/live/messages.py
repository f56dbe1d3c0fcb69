"""All public messages. What one is owed is stored, and waits out whatever keeps it from Discord."""

import math
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.live.chat import Chat
from bot.live.coalescer import Coalescer
from bot.live.message import LiveMessage, Wanted
from bot.live.panels import Key, Panels
from bot.live.request import Request
from bot.ops.timers import Job, Timers
from bot.transport.faults import Fault, Undelivered
from bot.transport.parts import Screen, message_link
from bot.transport.reply import Reply, Sent
from bot.transport.sender import Sender
from bot.transport.tokens import TokenRoute
from bot.words.refusal import Refusal
from data import codec, posts
from data.database import Database, Sql
from data.model.post import Post

Source = Callable[..., Awaitable[Wanted | None]]
"""Given a subject's ids. None: nothing is to be done just now."""


class LiveMessages:
    def __init__(
        self,
        db: Database,
        sender: Sender,
        tokens: TokenRoute,
        panels: Panels,
        chat: Chat,
        timers: Timers,
        now: Callable[[], float],
    ) -> None:
        self._db, self._sender, self._tokens = db, sender, tokens
        self._panels, self._chat, self._now = panels, chat, now
        self.sources: dict[str, Source] = {}
        self._after: dict[Key, Key] = {}
        self._live: dict[Key, LiveMessage] = {}
        self._by_channel: dict[int, set[Key]] = {}
        self._held: list[Key] = []
        self._revised: set[Key] = set()
        self._retired: deque[int] = deque(maxlen=1000)
        """A tap on one of these may be on its way still, and makes it no twin."""
        self._updates = Coalescer[Key](timers, "public message", self._update)
        self.ask = self._updates.ask

    async def resumptions(self) -> list[Job]:
        async def resume(key: Key) -> None:
            self.ask(key)

        return [partial(resume, tuple(key)) for key in await posts.owed(self._db.reader)]

    async def owe(
        self, key: Key, guild: int, claim: Callable[[Sql], Awaitable[bool]] | None = None
    ) -> bool:
        """Post a subject once: it is owed from the transaction in which `claim` succeeds.

        Gives whether it was not owed before.
        """
        async with self._db.transaction() as sql:
            if claim and not await claim(sql):
                return False
            if new := not await posts.load(sql, key):
                await posts.save(sql, key, guild, Post(), self._now())
        self.ask(self._keep(key, None).key if new else key)
        return new

    def revise(self, key: Key) -> None:
        """Bring a post up to date, though its end has been shown, or is being shown just now."""
        self._revised.add(key)
        self.ask(key)

    def refresh(self, key: Key) -> None:
        """Ask for a subject only if something is still owed for it."""
        if key in self._live:
            self.ask(key)

    @contextmanager
    def held(self, key: Key) -> Iterator[None]:
        """Nothing is sent for the subject meanwhile."""
        self._held.append(key)
        try:
            yield
        finally:
            self._held.remove(key)
            self.ask(key)

    async def announce(self, reply: Reply, key: Key) -> Sent | None:
        """Post a new subject as the answer to its command. If that fails it is posted as usual."""
        with self.held(key):
            live = self._keep(key, None)
            wanted = await self._wanted(live)
            live.expect(answer_to(reply.tap.id))
            sent = wanted and await reply.public(wanted.screen)
            if wanted and sent and not sent.hidden:
                live.adopt(wanted, sent.message)
                if wanted.on_tokens:
                    self._tokens.own(sent)
            return sent

    async def post_of(self, key: Key) -> Post:
        live = self._live.get(key)
        return live.post if live else await posts.load(self._db.reader, key) or Post()

    async def last_word(self, key: Key, screen: Screen) -> Wanted | None:
        """For a subject that has been erased: its message says so, if it has one."""
        post = await self.post_of(key)
        return Wanted(0, post.channel, screen) if post.message else None

    async def waits_for(self, key: Key, other: Key) -> bool:
        """Whether the other's end is still to be shown. If so, this one is asked for after it."""
        if waits := not (await self.post_of(other)).done:
            self._after[other] = key
            self.ask(other)
        return waits

    async def link(self, key: Key, guild: int, channel: int) -> str:
        post = await self.post_of(key)
        return message_link(guild, channel, post.message if post.channel == channel else None)

    def is_refused(self, key: Key) -> bool:
        return key in self._live and self._live[key].faults == [Fault.FORBIDDEN] * 2

    def any_in(self, channel: int) -> bool:
        return channel in self._by_channel

    async def tapped(self, key: Key, request: Request) -> None:
        """A tap shows that Discord is there, and may be on a message whose answer was lost."""
        message, post = request.tapped_post, await self.post_of(key)
        if message and message not in post.messages:
            (await self._track(key)).post.strays.add(message)
            self.ask(key)
        elif key in self._live and self._live[key].faults:
            self.ask(key)

    def permissions_changed(self, guild: int) -> None:
        """They are tried for real: discord.py goes on applying a deleted role's overwrites."""
        for live in self._live.values():
            if live.guild == guild and live.faults:
                live.faults = []
                self.ask(live.key)

    def token_came(self, channel: int) -> None:
        self._ask_each(self._in(channel), lambda each: Fault.NO_TOKEN in each.faults)

    def panel_lost(self) -> None:
        self._ask_each(self._live.values(), _is_due)

    def heard(self, channel: int) -> None:
        """Chat may have buried the panel of somebody who is waited for."""
        self._ask_each(self._in(channel), _is_due)

    def echoed(self, channel: int, nonce: str, message: int) -> None:
        self._ask_each(self._in(channel), lambda each: each.echoed(nonce, message))

    def deleted(self, channel: int, messages: set[int]) -> None:
        for live in self._in(channel):
            if live.post.message in messages:
                live.doubt()  # its edit then fails, and it is posted again
                self.ask(live.key)

    def _in(self, channel: int) -> list[LiveMessage]:
        return [self._live[key] for key in self._by_channel.get(channel, ())]

    def _ask_each(
        self, among: Iterable[LiveMessage], test: Callable[[LiveMessage], object]
    ) -> None:
        for live in filter(test, among):
            self.ask(live.key)

    async def _update(self, key: Key) -> None:
        live = await self._track(key)
        if key in self._held:
            return
        if key in self._revised:
            self._revised.remove(key)
            live.post.done = live.post.done and not live.post.message
        wanted = await self._wanted(live) if live.post.owed else None
        try:
            if wanted:
                await self._attempt(live, wanted)
        finally:
            if live.post.done and key in self._after:
                self.ask(self._after.pop(key))
            if wanted:
                await self._save(live)
        if not (live.channel and live.post.owed):
            self._place(self._live.pop(key), 0)

    async def _attempt(self, live: LiveMessage, wanted: Wanted) -> None:
        barred = Fault.FORBIDDEN in live.faults[-1:] and not wanted.on_tokens
        if barred and wanted.channel and not self._sender.may_post(wanted.guild, wanted.channel):
            raise Undelivered(Fault.FORBIDDEN)  # a time-out ends without an event, so look again
        try:
            if wanted.channel is None:
                raise Undelivered(Fault.PLACE_GONE)
            route = self._tokens if wanted.on_tokens else self._sender
            await live.catch_up(wanted, route, self._retired, partial(self._save, live))
        except Undelivered as failure:
            live.faults = [*live.faults[-1:], failure.fault]
            if job := wanted.undelivered.get(failure.fault):
                with suppress(Refusal):
                    await job()
            if failure.fault is Fault.PLACE_GONE:
                live.post.done, live.post.leftovers, live.post.pings = True, [], []
                live.post.strays = set()
            elif failure.fault is not Fault.NO_TOKEN:
                raise
        else:
            live.faults = []
            if (seconds := min(live.calls.due_in(), wanted.again_in)) < math.inf:
                self._updates.ask_in(seconds, live.key)

    async def _save(self, live: LiveMessage) -> None:
        if (state := codec.dump(live.post)) != live.saved:
            await posts.save(self._db.writer, live.key, live.guild, live.post, self._now())
            live.saved = state

    async def _wanted(self, live: LiveMessage) -> Wanted | None:
        wanted = await self.sources[live.key[0]](*live.key[1:])
        if wanted:
            live.guild = wanted.guild or live.guild
            self._place(live, wanted.channel or 0)
        return wanted

    async def _track(self, key: Key) -> LiveMessage:
        return self._live.get(key) or self._keep(key, await posts.load(self._db.reader, key))

    def _keep(self, key: Key, stored: Post | None) -> LiveMessage:
        return self._live.setdefault(key, LiveMessage(key, stored, self._panels, self._chat))

    def _place(self, live: LiveMessage, channel: int) -> None:
        if rest := self._by_channel.pop(live.channel, set()) - {live.key}:
            self._by_channel[live.channel] = rest
        if channel:
            self._by_channel.setdefault(channel, set()).add(live.key)
            self._chat.watch(channel)
        live.channel = channel


def answer_to(interaction: int) -> str:
    """Stands for the nonce that the answer to a command cannot have."""
    return f"answer/{interaction}"


def _is_due(live: LiveMessage) -> bool:
    return live.calls.due_in() <= 0
