"""Answering a request with the caller's panel."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import discord

from bot.actions.finder import Several
from bot.actions.request import Request
from bot.club.people import People
from bot.delivery.panels import Panels
from bot.delivery.public import PublicTables
from bot.screens.controls import PLAIN, Focus
from bot.screens.games import MOST_LISTED, my_games
from bot.screens.parts import Screen, lines
from bot.tables import seating
from bot.tables.seating import seat_at
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.tournaments.store import TournamentStore
from bot.words.refusal import Refusal
from data.record import Table


@dataclass(frozen=True)
class Answers:
    tables: TableStore
    panels: Panels
    public: PublicTables
    people: People
    tournaments: TournamentStore

    async def panel(
        self, request: Request, table: Table, focus: Focus = PLAIN, *, fresh: bool = False
    ) -> None:
        """`fresh` keeps the tapped message as it is."""
        if table.terms.tournament:
            table = await self._in_tournament(table, request.user)
        if not table.has_place_for(request.user):
            seat_at(table, request.user)
        typed = request.interaction.type is discord.InteractionType.application_command
        note = lines(await self._permission_note(request, table), focus.note)
        first = await self.people.last_table(request.user) is None
        # Before it is shown, or a quick typed move would go to the game before it.
        await self.people.touch(request.user, table.id)
        focus, caller = focus._replace(note=note, typed=typed, first=first), request.caller
        await self.panels.answer(request.reply, table, caller, request.words, focus, fresh=fresh)

    async def watch(self, request: Request, table: Table) -> None:
        """An onlooker's view; of their own table, their panel."""
        if table.has_place_for(request.user):
            await self.panel(request, table)
        else:
            await self.panels.answer(
                request.reply, table, request.caller, request.words, PLAIN, fresh=False
            )

    async def _in_tournament(self, table: Table, user: int) -> Table:
        """Their present table, whichever a button was for. Seeing it starts their first clock."""
        if table.ended and (tournament := await self.tournaments.find(table.terms.tournament)):
            table = await self.tournaments.table_of(tournament, user) or table
        if any(seat.awaited and seat.user == user for seat in table.seats):
            return await self.tables.change(table.id, partial(seating.arrive, user=user))
        return table

    async def change(self, request: Request, number: int, edit: Callable[..., Table]) -> None:
        """Save `edit(table, user=...)`, and answer with the panel."""
        await self.panel(
            request, await self.tables.change(number, partial(edit, user=request.user))
        )

    async def list_of(
        self, request: Request, title: str, tables: Sequence[Table], verb: str
    ) -> Screen:
        listed = [
            (visible(table), await self.public.link(table) if table.public else "")
            for table in tables[:MOST_LISTED]
        ]
        return my_games(title, listed, verb, request.user, request.words)

    @asynccontextmanager
    async def asking_which(self, request: Request, verb: str) -> AsyncIterator[None]:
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

    async def _permission_note(self, request: Request, table: Table) -> str:
        here = table.public and table.channel == request.caller.channel
        if not here or (await self.public.placement(table)).final:
            return ""
        if table.terms.tokens:
            self.public.follow(table)
            return ""
        lacking = request.lacking()
        accepted = self.public.permitted(table, allowed=not lacking)
        if lacking:
            return request.words("permission-lost", names=lacking)
        if accepted:
            self.public.lend(table, request.reply)
            return ""
        return request.words(
            "private-thread" if request.in_private_thread else "permission-refused"
        )
