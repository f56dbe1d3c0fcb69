"""Each server's list of people who want to be called to a table."""

from data.codec import compact
from data.database import Sql

MOST_IGNORED = 10
_RESTED = "NOT EXISTS (SELECT 1 FROM callees AS c WHERE c.user = callees.user AND called_at > ?2)"


async def add(sql: Sql, guild: int, user: int) -> bool:
    """False if they were on it."""
    insert = "INSERT OR IGNORE INTO callees (guild, user) VALUES (?, ?) RETURNING 1"
    return await sql.any(insert, guild, user)


async def remove(sql: Sql, guild: int, user: int) -> float:
    """Gives the time of their last call."""
    delete = "DELETE FROM callees WHERE guild = ? AND user = ? RETURNING called_at"
    return await sql.value(delete, guild, user) or 0


async def drop_deaf(sql: Sql, guild: int, today: int) -> None:
    drop = "DELETE FROM callees WHERE guild = ? AND ignored >= ? AND day < ?"
    await sql.run(drop, guild, MOST_IGNORED, today)


async def rested(sql: Sql, guild: int, since: float, table: int) -> list[int]:
    """Those called neither since then, in any server, nor to this table; longest ago first."""
    return await sql.column(
        f"SELECT user FROM callees WHERE guild = ?1 AND {_RESTED} AND table_id IS NOT ?3"
        " ORDER BY called_at",
        *(guild, since, table),
    )


async def call(
    sql: Sql, guild: int, since: float, table: int, users: list[int], now: float, today: int
) -> list[int]:
    """Note the call for those of them who are still rested, and give those."""
    return await sql.column(
        "UPDATE callees SET table_id = ?3, called_at = ?5, day = ?6,"
        " ignored = iif(day < ?6 - 1, 1, ignored + (day != ?6)) WHERE guild = ?1"
        f" AND user IN (SELECT value FROM json_each(?4)) AND {_RESTED} RETURNING user",
        *(guild, since, table, compact(users), now, today),
    )


async def called_to(sql: Sql, guild: int, table: int) -> list[int]:
    return await sql.column(
        "SELECT user FROM callees WHERE guild = ? AND table_id = ?", guild, table
    )


async def answered(sql: Sql, guild: int, user: int) -> None:
    reset = "UPDATE callees SET ignored = 0 WHERE guild = ? AND user = ? AND ignored"
    await sql.run(reset, guild, user)
