"""Turn and lobby clocks. One runs only while its player could have played."""

import logging
import math
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.club.calendar import HOUR, Calendar
from bot.delivery.probe import Probe
from bot.delivery.reachability import START, Reachability, Scope
from bot.ops.clock import system_time
from bot.ops.timers import Timers
from bot.tables import seating, turns
from bot.tables.deadlines import allowance, stage
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import moments
from data import tables as stored
from data.database import Database, NotSaved
from data.record import Table
from data.table import Lobby

log = logging.getLogger(__name__)

LEAST_LEFT = 30
"""Seconds that a player has at least after an outage, to notice that it is over."""
AT_ONCE = 10
"""Tables a second that are brought up to date, which keeps within Discord's global limit."""
_RETRY_TIME = 30
_BEATS = 10, 600
"""The least and the most seconds between two notes that the bot is up."""


@dataclass(slots=True)
class Clock:
    guild: int
    deadline: float
    """As it is stored and shown. The times below are monotonic."""
    due: float
    counted: float
    """Lost time has been given back up to here."""
    stage: object = None
    """None for a clock from before the restart."""
    allowance: float = math.inf


class Clocks:
    def __init__(
        self,
        db: Database,
        tables: TableStore,
        reachability: Reachability,
        probe: Probe,
        calendar: Calendar,
        timers: Timers,
    ) -> None:
        self._db, self._tables, self._reach, self._probe = db, tables, reachability, probe
        self._now, self._timers = calendar.now, timers
        self._clocks: dict[int, Clock] = {}
        self._beat: float = math.inf
        self._noted = -math.inf
        tables.watchers.append(self._follow)
        reachability.watchers.append(self._after_outage)

    async def start(self) -> None:
        """Take up each stored clock with the time that it had left when the bot went down."""
        self._reach.lost(START)
        down_at, now = await moments.load(self._db.reader, "reachable") or 0, time.monotonic()
        for number, guild, deadline in await stored.deadlines(self._db.reader):
            left = max(deadline - down_at, LEAST_LEFT)
            self._clocks[number] = Clock(guild, deadline, now + left, now)

    async def resume(self, number: int) -> None:
        """Show a table's clock again after a restart."""
        if clock := self._clocks.get(number):
            # Its players have not been shown the game again until now.
            clock.due += time.monotonic() - clock.counted
            clock.counted = time.monotonic()
        await self._change(number, clock)

    def _follow(self, table: Table) -> None:
        old, now = self._clocks.get(table.id), time.monotonic()
        if table.deadline is None:
            self._stop(table.id)
            return
        if old is None or old.stage != stage(table):
            self._reach.await_showing(table)
        if old and old.deadline == table.deadline and old.stage in (None, stage(table)):
            old.stage, old.due = stage(table), min(old.due, now + allowance(table))
        else:
            due = now + table.deadline - self._now()
            self._clocks[table.id] = Clock(table.guild, table.deadline, due, now, stage(table))
        self._review_in(self._clocks[table.id].due - now, table.id)
        self._clocks[table.id].allowance = allowance(table)
        self._note_within(allowance(table))

    def _stop(self, number: int) -> None:
        self._clocks.pop(number, None)
        self._timers.cancel(("clock", number))
        self._reach.forget(number)

    def _review_in(self, seconds: float, number: int) -> None:
        self._timers.set(("clock", number), seconds, partial(self._review, number))

    def review_all(self) -> None:
        self._after_outage(START)

    def _after_outage(self, scope: Scope) -> None:
        running = ((n, clock) for n, clock in self._clocks.items() if clock.stage)
        hit = (n for n, clock in running if scope in self._reach.scopes(clock.guild, n))
        for index, number in enumerate(hit):
            self._review_in(index // AT_ONCE, number)

    async def _review(self, number: int) -> None:
        """Give back the time that was lost; if none is left even so, the time has run out."""
        clock = self._clocks.get(number)
        if clock and (self._give_back(number, clock) or clock.due <= time.monotonic() + 1):
            await self._probe.table_in(clock.guild)
        if clock is None or clock is not self._clocks.get(number):
            return
        if down_for := self._give_back(number, clock):
            self._review_in(min(max(down_for, 5), HOUR), number)
        else:
            await self._change(number, clock)

    def _give_back(self, number: int, clock: Clock) -> float:
        """Gives how long an outage has been going on, or 0 if there is none."""
        now, down_for = time.monotonic(), 0.0
        for began, ended in self._reach.outages(clock.guild, number):
            if ended > now:
                ended, down_for = now, max(down_for, now - began, 0.001)
            if ended > clock.counted:
                clock.due += ended - max(began, clock.counted)
                clock.counted = ended
                if ended - began >= 2:
                    clock.due = max(clock.due, ended + LEAST_LEFT)
        return down_for

    async def _change(self, number: int, clock: Clock | None) -> None:
        try:
            self._follow(await self._tables.change(number, partial(self._settle, clock)))
        except Refusal:  # the table has been erased, or set aside
            self._stop(number)
        except Exception as error:
            # The player may not have been able to move either.
            if clock:
                clock.due = max(clock.due, time.monotonic() + 4 * _RETRY_TIME)
            self._review_in(_RETRY_TIME, number)
            if not isinstance(error, NotSaved):
                raise
            log.warning("game %s: its clock could not be saved: %s", number, error)

    def _settle(self, clock: Clock | None, table: Table) -> Table:
        if table.ended or clock is not self._clocks.get(table.id):
            return table
        if clock is None:
            return replace(table)  # it is saved, and so timed, as clocks were off until now
        left = min(clock.due - time.monotonic(), allowance(table))
        if table.deadline != clock.deadline:
            return table  # another writer has been at it
        if left < 0.05:
            if isinstance(table, Lobby):
                return seating.close(table, "expired")
            return turns.time_out(table)
        deadline = self._now() + left
        moved = abs(deadline - clock.deadline) >= 1 or clock.stage is None
        return replace(table, deadline=deadline) if moved else table

    def _note_within(self, turn: float) -> None:
        beat = min(max(turn / 10, _BEATS[0]), _BEATS[1])
        if turn and beat < self._beat:
            self._beat = beat
            self._timers.set(("noting the time",), beat, self._keep_noting)

    async def _keep_noting(self) -> None:
        self._beat = math.inf
        self._note_within(min((clock.allowance for clock in self._clocks.values()), default=0))
        await self._note(self._now())

    async def close(self) -> None:
        # A time that is further than a beat from the last note comes from a clock that is wrong.
        if 0 <= system_time() - self._noted <= _BEATS[1]:
            await self._note(system_time())

    async def _note(self, moment: float) -> None:
        """So that the next start knows, even after a crash, how much of each turn was used."""
        if self._db.is_open and self._reach.connected:
            with suppress(NotSaved):
                async with self._db.statement() as sql:
                    await moments.save(sql, "reachable", moment)
                self._noted = moment
