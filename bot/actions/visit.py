"""The one door for every command and tap: limits, language, and an answer whatever happens."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

import discord

from bot.club.calendar import now
from bot.club.people import Guest
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.house import House
from bot.screens.controls import PLAIN, Focus
from bot.screens.parts import lines
from bot.tables.seating import seat_at
from bot.words.catalogue import Argument, Words, words_in
from bot.words.refusal import Refusal
from data import guilds
from data.database import NotSaved
from data.guilds import GuildSettings
from data.table import Table

log = logging.getLogger(__name__)

CROWDED = 64
"""With this many taps in hand, the next is acknowledged first and drawn later."""
FULL = 256
"""With this many, the next is told to try again."""


class Visit:
    def __init__(self, interaction: discord.Interaction, reply: Reply) -> None:
        self.house, self.interaction, self.reply = house_of(interaction), interaction, reply
        self.guest, self.user = guest_of(interaction), interaction.user.id
        self.words = words_in(interaction.locale.value)
        self.game: int | None = None
        """The table last asked for, to name in the log."""

    @property
    def values(self) -> list[str]:
        """What was chosen, if the tap was on a menu."""
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    async def table(self, number: int) -> Table:
        self.game = number
        return await self.house.keeper.get(number)

    async def change(self, number: int, edit: Callable[[Table], Table]) -> Table:
        self.game = number
        return await self.house.keeper.change(number, edit)

    async def server_settings(self) -> GuildSettings:
        chosen = await guilds.settings(self.house.db.reader, self.guest.guild)
        guild = self.interaction.guild
        if not chosen.channels or guild is None or guild.unavailable:
            return chosen
        # A channel may have been deleted while the bot was down.
        return replace(chosen, channels=tuple(filter(guild.get_channel, chosen.channels)))

    async def allowed_here(self, *, podium_too: bool = False) -> GuildSettings:
        """The server's settings, if they allow a game in this channel."""
        chosen, guest = await self.server_settings(), self.guest
        allowed = {*chosen.channels, *[chosen.podium] * (podium_too and bool(chosen.podium))}
        if chosen.channels and not allowed & {guest.channel, guest.parent}:
            raise Refusal("not-here", channels=" ".join(f"<#{each}>" for each in chosen.channels))
        return chosen

    def need_server(self) -> None:
        if not self.guest.guild:
            raise Refusal("server-only")

    async def say(self, key: str, /, **arguments: Argument) -> None:
        await self.reply.private([self.words(key, **arguments)])

    async def panel(self, table: Table, focus: Focus = PLAIN, *, fresh: bool = False) -> None:
        """Answer with their panel; `fresh` keeps the tapped message as it is."""
        self.game = table.id
        seat_at(table, self.user)
        typed = self.interaction.type is discord.InteractionType.application_command
        focus = focus._replace(note=lines(self._permission_note(table), focus.note), typed=typed)
        house = self.house
        if not table.public:
            # Before it is shown, or a quick typed move would go to the game before it.
            with suppress(NotSaved):
                await house.people.touch(self.user, table.id)
        await house.panels.answer(self.reply, table, self.guest, self.words, focus, fresh=fresh)

    def lacking(self) -> str:
        """The permissions that we need here and lack, in words."""
        granted, in_thread = self.interaction.app_permissions, self.guest.parent is not None
        return self.words.joined(map(self.words, permissions.missing(granted, in_thread=in_thread)))

    def _permission_note(self, table: Table) -> str:
        if not table.public or table.post.final or table.channel != self.guest.channel:
            return ""
        lacking = self.lacking()
        accepted = self.house.public.permitted(table, allowed=not lacking)
        if lacking:
            return self.words("permission-lost", names=lacking)
        return "" if accepted else self.words("permission-refused")


def house_of(interaction: discord.Interaction) -> House:
    house: House = cast(Any, interaction.client).house
    return house


def guest_of(interaction: discord.Interaction) -> Guest:
    user, channel = interaction.user, interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    guild = interaction.guild_id or 0
    return Guest(user.id, user.display_name, guild, interaction.channel_id or 0, parent)


async def words_for(interaction: discord.Interaction) -> Words:
    chosen = await house_of(interaction).people.language(interaction.user.id)
    return words_in(chosen or interaction.locale.value)


async def attend(
    interaction: discord.Interaction, action: Callable[..., Awaitable[None]], *arguments: object
) -> None:
    """Run `action(visit, *arguments)`. Whatever it raises becomes a private answer."""
    house, began = house_of(interaction), time.perf_counter()
    if house.shut or not (task := asyncio.current_task()):
        return
    house.answering.add(task)
    visit = Visit(interaction, Reply(house.courier, interaction, hurry=house.visits >= CROWDED))
    try:
        visit.words = await words_for(interaction)
        await _admit(visit, action, arguments)
    except Refusal as refusal:
        await visit.reply.private([refusal.worded(visit.words)])
    except NotSaved as error:
        log.warning("game %s: nothing could be saved: %s", visit.game, error)
        await visit.say("not-saved")
    except Exception:
        log.exception("%s failed (game %s)", action.__name__, visit.game)
        await visit.say("unexpected")
    finally:
        house.answering.discard(task)
        visit.reply.done()
        house.metrics.answer_seconds.observe(time.perf_counter() - began)


async def _admit(
    visit: Visit, action: Callable[..., Awaitable[None]], arguments: tuple[object, ...]
) -> None:
    house, why = visit.house, None
    if house.closing:
        why = "restarting"
    elif house.tap_limit and not house.tap_limit.allows(visit.user, now()):
        why = "too-fast"
    elif house.visits >= FULL:
        why = "busy"
    if why:
        house.metrics.turned_away.labels(why).inc()
        raise Refusal(why)
    house.visits += 1
    try:
        with suppress(NotSaved):  # looking at a hand or the rules works on a full disk too
            await house.people.greet(visit.guest)
        await action(visit, *arguments)
    finally:
        house.visits -= 1
