"""Answering a request with the caller's panel."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import discord

from bot.club.people import People
from bot.live.buttons import Verb
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables import seating
from bot.tables.actions.finder import Several
from bot.tables.delivery.panels import TablePanels
from bot.tables.occasions import key_of
from bot.tables.screens.controls import PLAIN, Focus
from bot.tables.screens.games import MOST_LISTED, my_games
from bot.tables.screens.rules import how_to_play
from bot.tables.seating import seat_at
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.transport.parts import Screen, lines
from bot.words.refusal import Refusal
from data.model.game import Table
from data.model.table import Terms


@dataclass(frozen=True)
class Answers:
    tables: TableStore
    panels: TablePanels
    messages: LiveMessages
    people: People

    async def panel(
        self, request: Request, table: Table, focus: Focus = PLAIN, *, fresh: bool = False
    ) -> None:
        """`fresh` keeps the tapped message as it is."""
        table = await self.tables.occasions[table.kind].present_table(table, request.user)
        if any((seat.awaited or seat.unseen) and seat.user == request.user for seat in table.seats):
            table = await self.tables.change(table.id, partial(seating.arrive, user=request.user))
        if not table.has_place_for(request.user):
            seat_at(table, request.user)
        typed = request.interaction.type is discord.InteractionType.application_command
        note = lines(self._permission_note(request, table), focus.note)
        first = (await self.people.preferences(request.user)).newcomer
        # Before it is shown, or a quick typed move would go to the game before it.
        await self.people.touch(request.user, table.id, newcomer=False)
        focus = focus._replace(note=note, typed=typed, first=bool(first))
        await self.panels.answer(request, table, focus, fresh=fresh)

    async def watch(self, request: Request, table: Table) -> None:
        """An onlooker's view; of their own table, their panel."""
        if table.has_place_for(request.user):
            await self.panel(request, table)
        else:
            await self.panels.answer(request, table, PLAIN, fresh=False)

    async def rules(self, request: Request, terms: Terms) -> None:
        language = await self.people.language(request.user)
        await request.reply.private(how_to_play(terms.rules, terms.size, language, request.words))

    async def link(self, table: Table) -> str:
        return await self.messages.link(key_of(table), table.guild or table.outside, table.channel)

    async def change(self, request: Request, number: int, edit: Callable[..., Table]) -> None:
        """Save `edit(table, user=...)`, and answer with the panel."""
        table = await self.tables.change(number, partial(edit, user=request.user))
        await self.panel(request, table)

    async def list_of(
        self, request: Request, title: str, tables: Sequence[Table], verb: Verb[int]
    ) -> Screen:
        listed = [
            (visible(table), await self.link(table) if table.public else "")
            for table in tables[:MOST_LISTED]
        ]
        return my_games(title, listed, verb, request.user, request.words)

    @asynccontextmanager
    async def asking_which(self, request: Request, verb: Verb[int]) -> AsyncIterator[None]:
        """A command that could mean several games gets a button for each."""
        try:
            yield
        except Several as doubt:
            title = doubt.worded(request.words)
            await request.reply.private(await self.list_of(request, title, doubt.tables, verb))

    @asynccontextmanager
    async def refusing_on_panel(self, request: Request, number: int) -> AsyncIterator[None]:
        """A refused tap on a panel gets the current panel, with the reason on it."""
        try:
            yield
        except Refusal as refusal:
            table = await self.tables.get(number)
            note = "" if table.status == "closed" else refusal.worded(request.words)
            await self.panel(request, table, Focus(note=note))

    def _permission_note(self, request: Request, table: Table) -> str:
        if not table.public or table.tokens or table.channel != request.caller.channel:
            return ""
        if (lacking := request.lacking()) and self.messages.any_in(table.channel):
            return request.words("permission-lost", names=lacking)
        why = "private-thread" if request.in_private_thread else "permission-refused"
        return request.words(why) if self.messages.is_refused(key_of(table)) else ""
