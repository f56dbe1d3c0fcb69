"""Moving tournaments on. Each step looks only at what is stored, so a restart just repeats it."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.club.calendar import DAY
from bot.delivery.coalescer import Coalescer
from bot.delivery.probe import Probe
from bot.delivery.reachability import Reachability
from bot.delivery.tournament_panels import TournamentPanels
from bot.ops.timers import Timers
from bot.tables import seating, turns
from bot.tables.store import TableStore
from bot.tournaments import entries, stages
from bot.tournaments.store import TournamentStore
from bot.words.refusal import Refusal
from data import moments
from data import tournaments as stored
from data.database import Database, NotSaved
from data.record import GameRecord, Table
from data.tournament import Tournament
from engine.tournament import Finish

log = logging.getLogger(__name__)

_RETRY_TIME = 5


class Director:
    def __init__(
        self,
        db: Database,
        store: TournamentStore,
        tables: TableStore,
        panels: TournamentPanels,
        reach: Reachability,
        probe: Probe,
        timers: Timers,
    ) -> None:
        self._db, self._store, self._tables, self._panels = db, store, tables, panels
        self._reach, self._probe = reach, probe
        self._counted: dict[int, tuple[float | None, float]] = {}
        """Each one's `due`, and the monotonic time up to which lost time has been given back."""
        self._down_for = 0.0
        self._interrupted: set[int] = set()
        self._steps = Coalescer(timers, "tournament", self._step)
        store.watchers.append(self._steps.ask)

    async def start(self) -> None:
        """Note how long the bot was down, which is given back to each tournament."""
        now = self._store.now()
        self._down_for = max(now - (await moments.load(self._db.reader, "reachable") or 0), 0)
        self._interrupted = set(await stored.to_resume(self._db.reader, now - DAY))

    def resume(self) -> None:
        for number in self._interrupted:
            self._store.tell_watchers(number)

    async def _step(self, number: int) -> None:
        try:
            if number in self._interrupted:
                await self._store.change(number, self._after_restart)
                self._interrupted.discard(number)
            await self._advance(await self._store.get(number))
        except Refusal:  # it has been erased
            self._counted.pop(number, None)
        except NotSaved as error:
            log.warning("tournament %s could not be saved: %s", number, error)
            self._steps.ask_in(_RETRY_TIME, number)

    def _after_restart(self, tournament: Tournament) -> Tournament:
        now, due = self._store.now(), tournament.due
        if due is None:
            return tournament
        if tournament.phase == "signup":
            return replace(tournament, due=max(due, now + stages.BREAK))
        longest = stages.LAST_ROUND if tournament.last_round_called else stages.TO_LAST_ROUND
        longest = stages.BREAK if tournament.phase == "break" else longest
        return replace(tournament, due=min(due + self._down_for, now + longest))

    async def _advance(self, tournament: Tournament) -> None:
        number, tables = tournament.id, await self._store.tables_of(tournament)
        for table in tables:
            if not table.ended and _in_step(table, tournament) is not table:
                await self._tables.change(table.id, partial(_in_step, tournament=tournament))
        if tournament.ended:
            self._counted.pop(number, None)
            self._steps.cancel(number)
            await self._panels.close(tournament)
        elif tournament.phase in ("stage", "final") and _has_news(tournament, tables):
            await self._store.deal(number, partial(self._after_tables, tournament.tables, tables))
        elif tournament.due is not None and await self._is_due(tournament, tournament.due):
            await self._move_on(tournament, tables)

    def _after_tables(
        self,
        ids: tuple[int, ...],
        tables: list[GameRecord],
        now: Tournament,
        finishes: Sequence[Finish],
    ) -> tuple[Tournament, list[Table]]:
        same = now.tables == ids
        return stages.after_tables(now, tables, finishes, self._store.now()) if same else now, []

    async def _is_due(self, tournament: Tournament, due: float) -> bool:
        """Time in which Discord could not be reached is given back first."""
        number, left = tournament.id, due - self._store.now()
        fresh = self._counted.get(number, (None,))[0] != due
        if fresh:
            self._counted[number] = due, time.monotonic()
        if left > 0.05:
            if fresh or not self._steps.will_ask(number):
                self._steps.ask_in(left, number)
            return False
        await self._probe.table_in(tournament.guild)
        lost, going_on = self._reach.lost_since(tournament.guild, self._counted[number][1])
        if going_on:
            self._steps.ask_in(_RETRY_TIME, number)
            return False
        if lost < 1 or tournament.phase == "signup":
            return True
        await self._store.change(
            number, lambda t: replace(t, due=due + lost) if t.due == due else t
        )
        return False

    async def _move_on(self, tournament: Tournament, tables: list[GameRecord]) -> None:
        number, now = tournament.id, self._store.now()
        if tournament.phase == "signup":
            await self._store.change(number, partial(_close_signup, now=now))
        elif tournament.phase == "break":
            begun = await self._store.deal(number, self._next_stage)
            self._panels.carry(tournament, await self._store.tables_of(begun))
        else:
            called = tournament.last_round_called
            for table in tables:
                await self._tables.change(
                    table.id, turns.finish_for_them if called else turns.call_last_round
                )
            if not called:
                await self._store.change(number, partial(_call_last_round, now=now))

    def _next_stage(
        self, tournament: Tournament, finishes: Sequence[Finish]
    ) -> tuple[Tournament, list[Table]]:
        if tournament.phase != "break":
            return tournament, []
        looking = partial(self._panels.in_sight, tournament)
        return stages.next_stage(tournament, finishes, self._store.now(), looking)


def _has_news(tournament: Tournament, tables: list[GameRecord]) -> bool:
    ended = {table.id for table in tables if table.ended}
    return len(ended) == len(tables) or not ended <= {*tournament.settled}


def _in_step(table: Table, tournament: Tournament) -> Table:
    """The table without those who are out of its tournament, and closed if that is called off."""
    if tournament.ended:
        return seating.close(table, "called-off")
    for seat in table.seats:
        if seat.user and seat.seated and not tournament.has_entered(seat.user):
            with suppress(Refusal):
                table = seating.leave(table, seat.user)
            if (entrant := tournament.entrant(seat.user)) and entrant.presence == "removed":
                table = replace(table, barred=(*table.barred, seat.user))  # so it is no loss
    return table


def _close_signup(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase != "signup":
        return tournament
    if not tournament.starts_itself:
        return entries.stop(tournament, "expired")
    if len(tournament.present) < entries.FEWEST:
        return entries.stop(tournament, "too-few")
    return entries.start(tournament, 0, now)


def _call_last_round(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase != "stage":
        return tournament
    return replace(tournament, last_round_called=True, due=now + stages.LAST_ROUND)
