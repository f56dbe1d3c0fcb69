"""Running every command and tap: limits, language, and an answer whatever happens."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord

from bot.actions.request import Request, words_of
from bot.club.people import People
from bot.delivery.open_panels import OpenPanels
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.token_tables import TokenTables
from bot.ops.clock import WallClock
from bot.ops.limits import RateLimit
from bot.ops.logs import current_game
from bot.ops.metrics import Metrics
from bot.screens.guests import refused
from bot.screens.parts import lines
from bot.words.catalogue import Words
from bot.words.refusal import NeedsBot, Refusal
from data.database import NotSaved

log = logging.getLogger(__name__)

Action = Callable[..., Awaitable[None]]
BURST, TAPS_A_SECOND = 20, 3
"""How fast one person may tap."""
FULL = 256
"""With this many taps in hand, the next is told to try again."""


class Dispatcher:
    def __init__(
        self,
        sender: Sender,
        people: People,
        panels: OpenPanels,
        chats: TokenTables,
        clock: WallClock,
        metrics: Metrics,
        *,
        tap_limit: bool,
    ) -> None:
        self._sender, self._people, self._metrics = sender, people, metrics
        self._clock, self._panels, self._chats = clock, panels, chats
        self._limit = RateLimit(BURST, TAPS_A_SECOND) if tap_limit else None
        self._running, self._draining, self._closed = 0, False, False
        self._tasks: set[asyncio.Task[object]] = set()
        """That of each tap, those that are being turned away included."""

    async def words_for(self, interaction: discord.Interaction) -> Words:
        return words_of(interaction, await self._people.language(interaction.user.id))

    async def run(self, interaction: discord.Interaction, action: Action, *values: object) -> None:
        """Run `action(request, *values)`. Whatever it raises becomes a private answer."""
        began = time.perf_counter()
        if self._closed or not (task := asyncio.current_task()):
            return
        self._tasks.add(task)
        age = self._clock.heard(interaction.created_at.timestamp())
        reply = Reply(self._sender, interaction, age)
        request = Request(interaction, reply)
        try:
            request.words = await self.words_for(interaction)
            await self._admit(request, action, values)
        except Refusal as refusal:
            invitation = request.invitation * isinstance(refusal, NeedsBot)
            reason = lines(refusal.worded(request.words), invitation)
            await reply.private(refused(reason, request.words))
        except NotSaved as error:
            log.warning("game %s: nothing could be saved: %s", current_game.get(), error)
            await request.say("not-saved")
        except Exception:
            log.exception("%s failed (game %s)", action.__name__, current_game.get())
            await request.say("unexpected")
        finally:
            self._tasks.discard(task)
            reply.done()
            self._chats.end(request.caller)
            self._metrics.answer_seconds.observe(time.perf_counter() - began)

    async def drain(self, seconds: float) -> None:
        """Turn new taps away, and give those in hand a while to finish."""
        self._draining = True
        for _ in range(30):
            if self._running:
                await asyncio.sleep(seconds / 30)

    async def close(self) -> None:
        """Give up the taps that Discord keeps waiting, before their connection is closed."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _admit(self, request: Request, action: Action, values: tuple[object, ...]) -> None:
        why = None
        if self._draining:
            why = "restarting"
        elif self._limit and not self._limit.allows(request.user, time.monotonic()):
            why = "too-fast"
        elif self._running >= FULL:
            why = "busy"
        if why:
            self._metrics.turned_away.labels(why).inc()
            raise Refusal(why)
        self._running += 1
        try:
            await self._people.note_name(request.caller)
            with self._panels.tapping(request.user):
                if request.caller.tokens:
                    await self._chats.begin(request.reply, request.caller)
                await action(request, *values)
        finally:
            self._running -= 1
