"""Exporting and erasing all that is kept about one person."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from functools import partial

from bot.club.calendar import Calendar
from bot.club.daily import Daily
from bot.club.people import People
from bot.tables import seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data import dailies, erasure
from data import tables as stored
from data.database import Database
from data.record import GameRecord, Table
from engine.cards import names_of

EXPORTED_GAMES = 200
"""Each has to be loaded, and an export must not hold up the tables."""


@dataclass(frozen=True)
class PersonalData:
    db: Database
    tables: TableStore
    people: People
    daily: Daily
    calendar: Calendar

    async def export(self, user: int) -> bytes:
        sql = self.db.reader
        kept = await erasure.export(sql, user)
        newest = sorted(await stored.ever_sat_at(sql, user), reverse=True)[:EXPORTED_GAMES]
        kept["games"] = [
            _own_part(table, user) for number in newest if (table := await stored.load(sql, number))
        ]
        for row in (row for rows in kept.values() for row in rows):
            for name in ("day", "last_day"):
                if isinstance(day := row.get(name), int) and day:
                    row[name] = date.fromordinal(day).isoformat()
        return json.dumps(kept, indent=1).encode()

    async def forget(self, user: int) -> None:
        async with self.tables.lock(("person", user)):
            numbers = await stored.ever_sat_at(self.db.reader, user)
            for number in numbers:
                with suppress(Refusal):
                    await self.tables.change(number, partial(seating.forget, user=user))
            async with self.db.transaction() as sql:
                for day in range(self.calendar.first_open_day(), self.calendar.today() + 1):
                    if await dailies.attempt(sql, day, user):
                        await dailies.spend(sql, day, self.daily.mark(day, user))
                await erasure.forget_person(sql, user, numbers)
            self.people.drop(user=user)


def _own_part(table: Table, user: int) -> dict[str, object]:
    """A game as its player knows it: no seed, and nobody else's name or cards."""
    seat = table.seat_once_of(user)
    hands = [s.hands[seat] for s in table.game.rounds] if isinstance(table, GameRecord) else []
    return {
        "table_id": table.id,
        "kind": table.kind,
        "status": table.status,
        "guild": table.guild,
        "channel": table.channel,
        "name": table.seats[seat].name,
        "rules": asdict(table.rules),
        "rounds": [
            {
                "melds": [names_of(meld) for meld in hand.melds],
                "laid_off": names_of(hand.laid_off),
                "loose": names_of(hand.loose),
                "points": hand.points,
            }
            for hand in hands
        ],
    }
