"""Moving tournaments on. Each step looks only at what is stored, so a restart just repeats it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.club.calendar import HOUR
from bot.live.coalescer import Coalescer
from bot.ops.timers import Timers
from bot.tables import seating
from bot.tables.store import TableStore
from bot.tournaments import clock, stages
from bot.tournaments.panels import TournamentPanels
from bot.tournaments.store import TournamentStore
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table
from data.model.tournament import Tournament


class Director:
    def __init__(
        self, store: TournamentStore, tables: TableStore, panels: TournamentPanels, timers: Timers
    ) -> None:
        self._store, self._tables, self._panels = store, tables, panels
        self._steps = Coalescer[int](timers, "tournament", self._step)
        self.follow = self._steps.ask
        self.follow_zone = Coalescer[int](timers, "moving bookings", store.move_to_zone).ask

    async def _step(self, number: int) -> None:
        with suppress(Refusal):  # it, or one of its tables, cannot be read
            if tournament := await self._store.find(number):
                await self._advance(tournament)
            elif number not in self._store.unreadable:
                for table in await self._tables.of_tournament(number):
                    await self._tables.change(table, partial(seating.close, why="called-off"))

    async def _advance(self, tournament: Tournament) -> None:
        store, number, tables = self._store, tournament.id, await self._store.tables_of(tournament)
        for table in tables:
            if not table.ended and _in_step(table, tournament) is not table:
                now = await self._tables.change(table.id, partial(_in_step, tournament=tournament))
                if not now.ended:  # somebody may have been let back
                    self._panels.carry(tournament, (), [now])
        if tournament.ended:
            await self._wake_others(tournament)
        elif (waits := await self._must_wait(tournament)) != tournament.waiting:
            await store.change(number, partial(clock.set_waiting, waiting=waits, now=store.now()))
        elif waits:
            self._steps.ask_in(HOUR, number)  # nothing tells of a game that has been erased
        elif tournament.phase in ("stage", "final") and _has_news(tournament, tables):
            finishes = await store.finishes(number)
            await store.change(
                number, lambda now: stages.after_tables(now, tables, finishes, store.now())
            )
        elif tournament.phase == "break" and tournament.due is None:
            begun = await store.deal(number, self._panels.looking(tournament, tables))
            self._panels.carry(tournament, tables, await store.tables_of(begun))
            await self._wake_others(tournament)

    async def _wake_others(self, tournament: Tournament) -> None:
        for other in await self._store.open_in(tournament.channel):
            if other.id != tournament.id:
                self.follow(other.id)

    async def _must_wait(self, tournament: Tournament) -> bool:
        if not self._tables.unreadable.keys().isdisjoint(tournament.tables):
            return True
        if tournament.booked:
            return False
        holder = await self._store.in_channel(tournament.channel)
        return holder is not None and holder.id != tournament.id


def _has_news(tournament: Tournament, tables: list[GameRecord]) -> bool:
    ended = {table.id for table in tables if table.ended}
    return len(ended) == len(tables) or not ended <= {*tournament.settled}


def _in_step(table: Table, tournament: Tournament) -> Table:
    """The table without those who are out of its tournament, and as far on as its clock."""
    if tournament.ended:
        return seating.close(table, "called-off")
    for number, seat in enumerate(table.seats):
        if not (seat.user and isinstance(table, GameRecord)) or table.ended:
            continue
        entrant = tournament.entrant(seat.user)
        if entrant and entrant.entered:
            table = seating.reinstate(table, number)
        elif seat.seated and entrant and entrant.presence == "removed":
            table = seating.remove(table, number)
        elif seat.seated:
            table = seating.leave(table, seat.user)
    if isinstance(table, GameRecord) and table.displaced != tournament.waiting:
        table = replace(table, displaced=tournament.waiting)
    if tournament.phase != "stage" or not tournament.last_round_called:
        return table
    return clock.call_last_round(table) if tournament.due else clock.finish_for_them(table)
