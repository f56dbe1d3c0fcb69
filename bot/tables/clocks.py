"""One timer for each table that has a deadline."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.club.calendar import now
from bot.ops.timers import Timers
from bot.tables import seating, turns
from bot.tables.deadlines import allowance, stage
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.database import NotSaved
from data.record import Table
from data.table import Lobby

log = logging.getLogger(__name__)

_RETRY_TIME = 30


class Clocks:
    def __init__(self, tables: TableStore, timers: Timers, shard_of: Callable[[int], int]) -> None:
        self._tables, self._timers, self._shard_of = tables, timers, shard_of
        self._up_since = 0.0
        self._outages: dict[int, tuple[float, float]] = {}
        """For each shard, when it last lost Discord and when it got it back."""
        tables.watchers.append(self._follow)

    def start(self) -> None:
        self._up_since = now()

    @property
    def all_connected(self) -> bool:
        return all(back < math.inf for _, back in self._outages.values())

    def connection(self, shard: int, *, up: bool) -> None:
        lost, back = self._outages.get(shard, (0, 0))
        if up == (back == math.inf):
            self._outages[shard] = (lost, now()) if up else (now(), math.inf)

    def _cut_off(self, table: Table, deadline: float) -> bool:
        """Whether nobody could tap as the time ran out, or for a tenth of it."""
        began, enough = deadline - allowance(table), allowance(table) / 10
        lost, back = self._outages.get(self._shard_of(table.guild), (0, 0))
        return back == math.inf or max(back - max(lost, began), self._up_since - began) >= enough

    async def restart(self, number: int) -> None:
        """Give the lobby, or the player on turn, the full time again."""
        await self._change(number, _rewind)

    def _follow(self, table: Table) -> None:
        if table.deadline is None:
            self._timers.cancel(("clock", table.id))
        else:
            self._timers.set(
                ("clock", table.id),
                table.deadline - now(),
                partial(self._expire, table.id, stage(table), table.deadline),
            )

    async def _expire(self, number: int, timed: object, deadline: float) -> None:
        def run_out(table: Table) -> Table:
            if (stage(table), table.deadline) != (timed, deadline):
                return table
            if self._cut_off(table, deadline):
                return _rewind(table)
            if isinstance(table, Lobby):
                return seating.close(table, "expired")
            return turns.time_out(table)

        await self._change(number, run_out)

    async def _change(self, number: int, edit: Callable[[Table], Table]) -> None:
        try:
            await self._tables.change(number, edit)
        except Refusal:
            pass  # the table has been erased
        except Exception as error:
            # The player may not have been able to move either, so they get their time again.
            if not self._timers.is_set(("clock", number)):
                self._timers.set(("clock", number), _RETRY_TIME, partial(self.restart, number))
            if not isinstance(error, NotSaved):
                raise
            log.warning("game %s: its clock could not be saved: %s", number, error)


def _rewind(table: Table) -> Table:
    return replace(table, deadline=None)
