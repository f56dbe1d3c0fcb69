"""Finished seasons and tournaments. Their places are fixed, whoever is forgotten later."""

from collections.abc import Iterable

from data.codec import compact
from data.database import Sql
from data.model.records import Event, Honour, Placing


async def record(sql: Sql, guild: int, event: Event, placings: Iterable[Placing]) -> bool:
    """False if it has been recorded before."""
    if not await sql.any(
        "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?) RETURNING 1", guild, *event
    ):
        return False
    columns = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(Placing._fields)))
    await sql.run(
        f"INSERT INTO placings SELECT ?, ?, {columns} FROM json_each(?)",
        *(guild, event.name, compact(list(placings))),
    )
    return True


async def latest(sql: Sql, guild: int, most: int) -> list[Event]:
    rows = await sql.run(
        "SELECT event, kind, day FROM events WHERE guild = ? ORDER BY day DESC, event DESC LIMIT ?",
        *(guild, most),
    )
    return [Event(*row) for row in rows]


async def titles(sql: Sql, guild: int | None, user: int) -> dict[Honour, int]:
    """How many of each they have won, in one server or with None in all."""
    rows = await sql.run(
        "SELECT kind, count(*) FROM placings JOIN events USING (guild, event)"
        " WHERE user = ?1 AND place = 1 AND (?2 IS NULL OR +guild = ?2) GROUP BY kind",
        *(user, guild),
    )
    return dict(rows)


async def places(sql: Sql, guild: int, event: str) -> dict[int, int]:
    query = "SELECT user, place FROM placings WHERE guild = ? AND event = ?"
    return dict(await sql.run(query, guild, event))
