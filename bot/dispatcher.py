"""Running every command and tap: limits, language, and an answer whatever happens."""

import asyncio
import logging
import time

import discord

from bot.club.people import People
from bot.live.panels import Panels
from bot.live.request import Action, Request, words_of
from bot.ops.clock import WallClock
from bot.ops.limits import RateLimit
from bot.ops.logs import in_hand
from bot.ops.metrics import Metrics
from bot.tables.delivery.places import Places
from bot.tables.screens.guests import refused
from bot.transport.parts import lines
from bot.transport.reply import Reply
from bot.transport.sender import Sender
from bot.words.catalogue import Words
from bot.words.refusal import NeedsBot, Refusal
from data.database import NotSaved

log = logging.getLogger(__name__)

BURST, TAPS_A_SECOND = 20, 3
"""How fast one person may tap."""
FULL = 256
"""With this many taps in hand, the next is told to try again."""


class Dispatcher:
    def __init__(
        self,
        sender: Sender,
        people: People,
        panels: Panels,
        places: Places,
        clock: WallClock,
        metrics: Metrics,
        *,
        tap_limit: bool,
    ) -> None:
        self._sender, self._people, self._metrics = sender, people, metrics
        self._clock, self._panels, self._places = clock, panels, places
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
            log.debug("%s was refused: %s", action.__name__, refusal.key)
            invitation = request.invitation * isinstance(refusal, NeedsBot)
            reason = lines(refusal.worded(request.words), invitation)
            await reply.private(refused(reason, request.words))
        except NotSaved as error:
            log.warning("%s: nothing could be saved: %s", in_hand.get(), error)
            await request.say("not-saved")
        except Exception:
            log.exception("%s failed (%s)", action.__name__, in_hand.get())
            await request.say("unexpected")
        finally:
            self._tasks.discard(task)
            reply.done()
            self._places.token_is_free(request.caller.channel)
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
            with self._panels.tapping(request.user, request.caller.channel):
                if request.caller.tokens:
                    await self._places.keep_token(request)
                await action(request, *values)
        finally:
            self._running -= 1
