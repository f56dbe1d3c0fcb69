"""A table and its rematches. All that is known of them comes from their stored games."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.club.calendar import DAY, HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import results
from data import tables as stored
from data.database import Database
from data.model.game import GameRecord, Table
from data.model.table import Lobby, Seat

BREAK = 6 * HOUR
"""Playing again after a longer one begins a new tally. Slow games have no such limit."""


class Rematch(NamedTuple):
    """What the next game goes on from."""

    games: int
    people: tuple[Seat, ...]
    last_first: int
    barred: tuple[int, ...]


@dataclass(frozen=True)
class Evenings:
    db: Database
    tables: TableStore
    cooldowns: Cooldowns

    async def after(self, old: Table) -> Rematch:
        """Whichever of the tables is named, it goes on from the latest."""
        rows = await stored.of_evening(self.db.reader, old.evening_id)
        barred = (await self.tables.find(rows[0][0]) or old).barred
        for number in (number for number, status, _ in rows if status in ("over", "closed")):
            if isinstance(game := await self.tables.find(number), GameRecord):
                break
        else:
            return Rematch(0, (), -1, barred)
        sat = [seat._replace(last_seat=n) for n, seat in enumerate(game.seats) if seat.seated]
        people = [
            Seat(
                user,
                seat.name,
                username=seat.username,
                last_seat=seat.last_seat,
                wins=await self.wins(old, user),
            )
            for seat in (*sat, *game.waiting)
            if (user := seat.user) and user not in barred
        ]
        return Rematch(len(await self._tonight(old)), tuple(people), game.game.first, barred)

    async def wins(self, table: Table, user: int) -> int:
        """Tonight's so far. The first game may have brought some from before format 3."""
        games = await self._tonight(table)
        first = await self.tables.find(table.evening_id) if table.evening_id in games else None
        brought = [seat.wins for seat in first.every_seat if seat.user == user] if first else []
        return max(brought, default=0) + await results.wins_at(self.db.reader, user, games)

    async def admit(self, table: Table, user: int) -> int:
        """Refuse somebody who was removed, and give anybody else's wins."""
        if await self.cooldowns.is_running(removal(table, user)):
            raise Refusal("you-were-removed")
        return await self.wins(table, user)

    async def without_the_forgotten(self, rematch: Lobby) -> Lobby:
        """Somebody may have been forgotten since its people were read."""
        if not (rematch.asked or rematch.barred):
            return rematch
        known = await stored.still_known(self.db.reader, rematch.known_people)
        asked = tuple(seat for seat in rematch.asked if seat.user in known)
        return replace(rematch, asked=asked, barred=tuple(u for u in rematch.barred if u in known))

    async def _tonight(self, table: Table) -> list[int]:
        """The games that were finished since the last long break."""
        games, later = list[int](), self.tables.now()
        for number, status, since in await stored.of_evening(self.db.reader, table.evening_id):
            if later - since >= BREAK and not table.terms.slow:
                break
            games, later = games + [number] * (status == "over"), since
        return games


def removal(table: Table, user: int) -> Limit:
    """It outlasts Forget me, which takes a person off the table's own list."""
    return Limit(f"removed/table/{table.evening_id}/{user}", 3 * DAY)
