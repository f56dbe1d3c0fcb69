"""A person's say over their data."""

import json
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from functools import partial

from bot.actions.visit import Visit
from bot.screens import privacy as screens
from bot.screens.parts import Document
from bot.tables import seating
from bot.words.refusal import Refusal
from data import dailies, erasure
from data import tables as stored
from data.table import Table
from engine.cards import names_of

EXPORTED_GAMES = 200
"""Each has to be loaded, and an export must not hold up the tables."""


async def notice(visit: Visit) -> None:
    await visit.reply.private(screens.notice(visit.words))


async def export(visit: Visit) -> None:
    sql = visit.house.db.reader
    kept = await erasure.export(sql, visit.user)
    newest = sorted(await stored.ever_sat_at(sql, visit.user), reverse=True)[:EXPORTED_GAMES]
    kept["games"] = [
        _own_part(table, visit.user)
        for number in newest
        if (table := await stored.load(sql, number))
    ]
    for row in (row for rows in kept.values() for row in rows):
        for name in ("day", "last_day"):
            if isinstance(day := row.get(name), int) and day:
                row[name] = date.fromordinal(day).isoformat()
    document = Document("chinchon-data.json", json.dumps(kept, indent=1).encode())
    await visit.reply.private([visit.words("exported"), document])


def _own_part(table: Table, user: int) -> dict[str, object]:
    """A game as its player knows it: no seed, and nobody else's name or cards."""
    seat, game = table.seat_once_of(user), table.game
    hands = [showdown.hands[seat] for showdown in game.rounds] if game else []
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


async def ask_to_forget(visit: Visit) -> None:
    await visit.reply.in_place(screens.last_question(visit.words))


async def forget(visit: Visit) -> None:
    house, user = visit.house, visit.user
    async with house.keeper.lock(("person", user)):
        tables = await stored.ever_sat_at(house.db.reader, user)
        for number in tables:
            with suppress(Refusal):
                await visit.change(number, partial(seating.forget, user=user))
        async with house.db.transaction() as sql:
            for day in range(house.calendar.first_open_day(), house.calendar.today() + 1):
                if await dailies.attempt(sql, day, user):
                    await dailies.spend(sql, day, house.daily.mark(day, user))
            await erasure.forget_person(sql, user, tables)
        house.people.drop(user=user)
    await visit.reply.in_place([visit.words("forgotten")])
