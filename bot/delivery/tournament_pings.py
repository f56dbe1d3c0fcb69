"""Calling a tournament's players to their tables and turns. Pings that fall due go together."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.delivery.coalescer import Coalescer
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.open_panels import OpenPanels
from bot.delivery.reachability import Reachability
from bot.delivery.sender import Sender
from bot.ops.timers import Timers
from bot.screens.tournament import call
from bot.tables.deadlines import allowance
from bot.tournaments.store import TournamentStore
from bot.words.catalogue import words_in
from data import placements
from data.database import Database, NotSaved
from data.record import GameRecord, Table
from data.tournament import Tournament

_APART = 4
"""Seconds between two pings, which leaves room in the channel's rate limit."""
_BARRED_FOR = 60
_TO_THE_STAGE = -1


class Call(NamedTuple):
    table: int
    user: int
    turn_step: int


@dataclass(slots=True)
class Progress:
    channel: int
    messages: dict[int, set[Call]]
    """The pings that are in the channel."""
    due: dict[Call, float] = field(default_factory=dict)
    """When each is made though its player can see their panel; never, once it has been made."""
    next_at: float = 0


class TournamentPings:
    def __init__(
        self,
        db: Database,
        store: TournamentStore,
        sender: Sender,
        panels: OpenPanels,
        reach: Reachability,
        timers: Timers,
    ) -> None:
        self._db, self._store, self._sender = db, store, sender
        self._panels, self._reach = panels, reach
        self._progress: dict[int, Progress] = {}
        self._updates = Coalescer(timers, "tournament pings", self._update)
        store.watchers.append(self._updates.ask)

    def follow(self, table: Table) -> None:
        if table.terms.tournament:
            self._updates.ask(table.terms.tournament)

    def heard(self, channel: int) -> None:
        """Chat may have buried panels."""
        for number, progress in self._progress.items():
            if progress.channel == channel:
                self._updates.ask(number)

    async def _update(self, number: int) -> None:
        tournament = await self._store.find(number)
        if tournament and number not in self._progress:
            old = await placements.load_pings(self._db.reader, number)
            self._progress[number] = Progress(tournament.channel, {each: set() for each in old})
        if tournament:
            progress = self._progress[number]
            before = list(progress.messages)
            try:
                await self._bring_up_to_date(tournament, progress)
            except Undelivered as failure:
                if failure.fault is Fault.PASSING:
                    raise
                progress.next_at = time.monotonic() + _BARRED_FOR
                self._updates.ask_in(_BARRED_FOR, number)
            finally:
                if list(progress.messages) != before:
                    with suppress(NotSaved):
                        async with self._db.statement() as sql:
                            await placements.save_pings(sql, number, list(progress.messages))
        if tournament is None or tournament.ended:
            self._progress.pop(number, None)
            self._updates.cancel(number)

    async def _bring_up_to_date(self, tournament: Tournament, progress: Progress) -> None:
        tables, now = await self._store.tables_of(tournament), time.monotonic()
        progress.due = {
            each: progress.due.get(each, now + wait)
            for table in tables
            for each, wait in _calls(table)
        }
        waits = {
            each: min(at - now, self._panels.seconds_in_sight(each.table, each.user))
            for each, at in progress.due.items()
            if at != math.inf
        }
        if (
            due := {each for each, wait in waits.items() if wait <= 0.05}
        ) and now >= progress.next_at:
            await self._send(tournament, progress, due)
        for table in tables:
            user = table.seats[table.game.turn].user or 0
            steps = table.turn_step, _TO_THE_STAGE
            if any(progress.due.get(Call(table.id, user, step)) == math.inf for step in steps):
                self._reach.shown(table)
        if later := [wait for each, wait in waits.items() if progress.due[each] != math.inf]:
            self._updates.ask_in(max(min(later), progress.next_at - now), tournament.id)
        for message, calls in list(progress.messages.items()):
            if not calls & progress.due.keys():
                await self._sender.delete(progress.channel, message)
                del progress.messages[message]

    async def _send(self, tournament: Tournament, progress: Progress, due: set[Call]) -> None:
        arriving = sorted(each.user for each in due if each.turn_step == _TO_THE_STAGE)
        on_turn = sorted(each.user for each in due if each.turn_step != _TO_THE_STAGE)
        ping = call(tournament.id, arriving, on_turn, words_in(tournament.terms.language))
        message = await self._sender.ping(
            progress.channel, ping, (sorted(due), [*progress.messages])
        )
        progress.messages[message] = due
        progress.due |= dict.fromkeys(due, math.inf)
        progress.next_at = time.monotonic() + _APART


def _calls(table: GameRecord) -> Iterator[tuple[Call, float]]:
    """Whom the table waits for, and how long they get before a ping."""
    if table.ended:
        return
    for number, seat in enumerate(table.seats):
        if seat.user and seat.present and seat.awaited:
            yield Call(table.id, seat.user, _TO_THE_STAGE), 0
        elif seat.user and number == table.game.turn and not table.public:
            yield Call(table.id, seat.user, table.turn_step), allowance(table) / 2
