"""Exporting and erasing all that is kept about one person."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from functools import partial
from typing import Protocol

from bot.club.people import People
from bot.daily.attempts import Attempts
from bot.ops.timers import Timers
from bot.tables import seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import erasure
from data import tables as stored
from data.database import Database, NotSaved
from data.model.game import GameRecord, Table
from engine.cards import names_of
from engine.coach import decisions


class Keeper(Protocol):
    """A feature whose own records hold people."""

    async def add_to_export(self, user: int, kept: dict[str, list[dict[str, object]]]) -> None: ...

    async def forget(self, user: int) -> None: ...

    async def try_unreadable(self) -> None: ...


@dataclass(frozen=True)
class PersonalData:
    db: Database
    tables: TableStore
    keepers: Sequence[Keeper]
    people: People
    attempts: Attempts
    timers: Timers
    posts: Sequence[Callable[[int], Awaitable[None]]]
    """Each takes a person out of the public messages that name them."""

    async def export(self, user: int) -> bytes:
        sql = self.db.reader
        kept = await erasure.export(sql, user)
        kept["games"] = [
            await asyncio.to_thread(_own_part, table, user)
            for number in sorted(await stored.ever_sat_at(sql, user), reverse=True)
            if (table := await self.tables.load(number))
        ]
        for keeper in self.keepers:
            await keeper.add_to_export(user, kept)
        for row in (row for rows in kept.values() for row in rows):
            for name in ("day", "last_day", "alive_until"):
                if isinstance(day := row.get(name), int) and day:
                    row[name] = date.fromordinal(day).isoformat()
        return (await asyncio.to_thread(json.dumps, kept, indent=1)).encode()

    async def forget(self, user: int) -> None:
        async with self.tables.lock(("person", user)):
            for withdraw in self.posts:
                await withdraw(user)
            left = await self._leave_tables(user, set())
            for keeper in self.keepers:
                await keeper.forget(user)
            while not await self._erase(user, left):
                left = await self._leave_tables(user, left)
            self.people.drop(user=user)
        await self.tables.try_unreadable()  # to notice those that have just been erased
        for keeper in self.keepers:
            await keeper.try_unreadable()
        await self._empty_log()

    async def _leave_tables(self, user: int, left: set[int]) -> set[int]:
        numbers = await stored.ever_sat_at(self.db.reader, user)
        for number in (number for number in numbers if number not in left):
            with suppress(Refusal):
                await self.tables.change(number, partial(seating.forget, user=user))
        return left.union(numbers)

    async def _erase(self, user: int, left: set[int]) -> bool:
        """False if a stage or a rematch has given them another table meanwhile."""
        async with self.db.transaction() as sql:
            if not left.issuperset(await stored.ever_sat_at(sql, user)):
                return False
            await self.attempts.spend_open_days(sql, user)
            await erasure.forget_person(sql, user, [*left])
        return True

    async def _empty_log(self) -> None:
        with suppress(NotSaved):
            if await self.db.empty_log():
                return
        self.timers.set(("emptying the log",), 10, self._empty_log)


def _own_part(table: Table, user: int) -> dict[str, object]:
    """A game as its player knows it: no seed, and nobody else's name or cards."""
    return {
        "table_id": table.id,
        "kind": table.kind,
        "status": table.status,
        "guild": table.guild,
        "channel": table.channel,
        "name": next((seat.name for seat in table.every_seat if seat.user == user), None),
        "removed": user in table.barred,
        "rules": asdict(table.rules),
        "rounds": list(_own_rounds(table, user)) if isinstance(table, GameRecord) else [],
    }


def _own_rounds(table: GameRecord, user: int) -> Iterator[dict[str, object]]:
    """The hands that they laid down, but not those that a computer ended with in their seat."""
    for seat, holder in table.holders:
        if holder.user != user:
            continue
        moves = decisions(table.game, seat) if table.covered else ()
        last_steps = {view.round_number: step for step, view, _ in moves}
        gone_in = holder.gone_in
        for showdown in table.game.rounds[max(holder.since - 1, 0) : gone_in and gone_in - 1]:
            hand = showdown.hands[seat]
            if hand.played and last_steps.get(showdown.number) not in table.covered:
                yield {
                    "round": showdown.number,
                    "melds": [names_of(meld) for meld in hand.melds],
                    "laid_off": names_of(hand.laid_off),
                    "loose": names_of(hand.loose),
                    "points": hand.points,
                }
