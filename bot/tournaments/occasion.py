"""What sets a tournament's tables apart from others."""

from dataclasses import dataclass

from bot.live.panels import Key
from bot.live.request import Caller, Request
from bot.tables.occasions import Gathering, Occasion
from bot.tables.screens.controls import Additions
from bot.tables.seating import seat_at
from bot.tables.viewing import visible
from bot.tournaments import screens
from bot.tournaments.message import tournament_key
from bot.tournaments.store import TournamentStore, record_finishes
from bot.tournaments.taking_part import TakingPart
from bot.tournaments.view import stage_terms
from bot.words.catalogue import Words
from data.database import Sql
from data.model.game import GameRecord, Table


@dataclass(frozen=True, eq=False)
class AtATournament(Occasion):
    store: TournamentStore
    entrants: TakingPart
    keeps_panels = True

    async def record(self, sql: Sql, table: GameRecord) -> None:
        await record_finishes(sql, table)

    async def additions(self, table: Table, caller: Caller, words: Words) -> Additions:
        tournament = await self.store.find(table.tournament) if table.ended else None
        view = visible(table, seat_at(table, caller.user))
        return screens.additions(view, tournament, caller.user, words)

    def message_of(self, table: Table) -> Key | None:
        return super().message_of(table) or tournament_key(table.tournament or 0)

    async def present_table(self, table: Table, user: int) -> Table:
        tournament = await self.store.find(table.tournament) if table.ended else None
        return (tournament and await self.store.table_of(tournament, user)) or table

    async def gathering_in(self, channel: int) -> Gathering | None:
        if (tournament := await self.store.in_channel(channel)) is None:
            return None
        return Gathering(
            tournament.id,
            stage_terms(tournament),
            tournament.entered,
            lambda request: self.entrants.show_hand(request, tournament.id),
            lambda request: self.entrants.leave(request, tournament.id),
        )

    async def takes_leave(self, request: Request, table: Table, *, sure: bool) -> bool:
        if tournament := await self.store.find(table.tournament):
            await (self.entrants.leave if sure else self.entrants.tap_leave)(request, tournament.id)
        return tournament is not None

    async def takes_back(self, request: Request, table: Table) -> bool:
        if tournament := await self.store.find(table.tournament):
            await self.entrants.come_back(request, tournament.id)
        return tournament is not None
