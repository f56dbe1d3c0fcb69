"""How well somebody played a finished game. The expert's work is done off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from cachetools import LRUCache

from bot.ops.limits import RateLimit
from bot.words.refusal import Refusal
from data import results, tables
from data.database import Database, NotSaved
from data.model.game import GameRecord
from data.model.table import Seat
from data.results import NO_ACCURACY
from data.unreadable import Unreadable
from engine.coach import Review, accuracy, decisions, review_of
from engine.coach.replay import Decision

T = TypeVar("T")

FORM_GAMES = 10


class Reviews:
    def __init__(self, db: Database) -> None:
        self._db = db
        # One, since each more would take its share of the interpreter from the taps.
        self._thread = ThreadPoolExecutor(1, "reviewing")
        self._latest: LRUCache[tuple[int, int], Review | None] = LRUCache(100)
        self._unasked = RateLimit(burst=16, a_second=0.1)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def review(self, table: GameRecord, user: int) -> Review:
        """Of a game that is over, for somebody who played in it."""
        if not (held := table.held_by(user)):
            raise Refusal("review-not-yours")
        if table.status != "over":
            raise Refusal("review-later")
        if (key := (table.id, user)) not in self._latest:
            self._latest[key] = await self._run(
                lambda own: review_of(own) if own else None, table, *held
            )
        if (review := self._latest[key]) is None:
            raise Refusal("review-no-moves")
        stayed = table.seat_of(user) is not None
        if stayed and await results.accuracy(self._db.reader, user, table.id) is None:
            await self._save(user, table.id, review.accuracy)
        return review

    async def accuracy(self, table: GameRecord, user: int, *, asked: bool = True) -> int | None:
        """It costs many taps, so a busy bot works out only those that are `asked` for."""
        found, seat = await results.accuracy(self._db.reader, user, table.id), table.seat_of(user)
        if found is None and (asked or self._unasked.allows(0, time.monotonic())):
            if seat is not None and table.status == "over":
                found = await self._run(accuracy, table, seat, table.seats[seat])
            await self._save(user, table.id, found)
        return _as_shown(found)

    async def known_accuracy(self, number: int, user: int) -> int | None:
        return _as_shown(await results.accuracy(self._db.reader, user, number))

    async def form(self, user: int) -> tuple[list[int], list[int]]:
        """The accuracies of their last ten games, and of the ten before."""
        known: list[int] = []
        for number, found in await results.latest_accuracies(self._db.reader, user, 3 * FORM_GAMES):
            if found is None and len(known) < 2 * FORM_GAMES:
                found = await self._of_stored(number, user)
            known += [] if found is None else [found]
        return known[:FORM_GAMES], known[FORM_GAMES : 2 * FORM_GAMES]

    async def _of_stored(self, number: int, user: int) -> int | None:
        with suppress(Unreadable):
            if isinstance(table := await tables.load(self._db.reader, number), GameRecord):
                return await self.accuracy(table, user)
            await self._save(user, number, None)
        return None

    async def _save(self, user: int, number: int, found: int | None) -> None:
        stored = NO_ACCURACY if found is None else found
        with suppress(NotSaved):
            await results.set_accuracy(self._db.writer, user, number, stored)

    async def _run(
        self, work: Callable[[list[Decision]], T], table: GameRecord, seat: int, holder: Seat
    ) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._thread, lambda: work(_own_decisions(table, seat, holder))
        )


def _as_shown(stored: int | None) -> int | None:
    return None if stored == NO_ACCURACY else stored


def _own_decisions(table: GameRecord, seat: int, holder: Seat) -> list[Decision]:
    covered = set(table.covered)
    return [
        (step, view, move)
        for step, view, move in decisions(table.game, seat)
        # The choice to come back carries the next round's number, and was the earlier holder's.
        if step not in covered and holder.sat_in(view.round_number - (not view.hand))
    ]
