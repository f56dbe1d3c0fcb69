"""An evening: a table and its rematches. All that is known of one comes from its stored games."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.club.calendar import DAY, HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import results
from data import tables as stored
from data.database import Database
from data.model.game import GameRecord, Table
from data.model.table import Seat

BREAK = 6 * HOUR
"""Playing again after a longer one begins a new evening. Slow games have no such limit."""


class Evening(NamedTuple):
    """What the next game goes on from."""

    id: int | None = None
    games: int = 0
    people: tuple[Seat, ...] = ()
    last_first: int = -1
    barred: tuple[int, ...] = ()


@dataclass(frozen=True)
class Evenings:
    db: Database
    tables: TableStore
    cooldowns: Cooldowns

    async def after(self, old: Table) -> Evening:
        """Whichever of its tables is named, it goes on from the latest."""
        rows = await stored.of_evening(self.db.reader, old.evening_id)
        latest, game = await self.tables.find(rows[0][0]) or old, None
        for number in (number for number, status, _ in rows if status in ("over", "closed")):
            if isinstance(game := await self.tables.find(number), GameRecord):
                break
        if not isinstance(game, GameRecord):
            return Evening()
        people = [seat._replace(last_seat=n) for n, seat in enumerate(game.seats) if seat.seated]
        recent = old.terms.slow or self.tables.now() - rows[0][2] < BREAK
        barred = latest.barred * recent
        returning = [
            Seat(seat.user, seat.name, username=seat.username, last_seat=seat.last_seat)._replace(
                wins=await self.wins(old, seat.user) * recent
            )
            for seat in (*people, *game.waiting)
            if seat.user and seat.user not in barred
        ]
        games = sum(status == "over" for _, status, _ in rows) * recent
        first = old.evening_id if recent else None
        return Evening(first, games, tuple(returning), game.game.first, barred)

    async def wins(self, table: Table, user: int) -> int:
        """In the evening so far. Its first game may have brought some from before format 3."""
        rows = await stored.of_evening(self.db.reader, table.evening_id)
        first = await self.tables.find(table.evening_id)
        brought = (
            max((s.wins for s in first.every_seat if s.user == user), default=0) if first else 0
        )
        return brought + await results.wins_at(self.db.reader, user, [row[0] for row in rows])

    async def admit(self, table: Table, user: int) -> int:
        """Refuse somebody who was removed, and give anybody else's wins."""
        if await self.cooldowns.is_running(removal(table, user)):
            raise Refusal("you-were-removed")
        return await self.wins(table, user) if table.evening else 0


def removal(table: Table, user: int) -> Limit:
    """It outlasts Forget me, which takes a person off the table's own list."""
    return Limit(f"removed/table/{table.evening_id}/{user}", 3 * DAY)
