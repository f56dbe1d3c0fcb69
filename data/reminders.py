"""Who has asked to be reminded of the daily, in which server."""

from data.database import Sql


async def add(sql: Sql, guild: int, user: int, now: float) -> None:
    await sql.run("INSERT OR IGNORE INTO reminders VALUES (?, ?, ?)", guild, user, now)


async def remove(sql: Sql, guild: int, user: int) -> None:
    await sql.run("DELETE FROM reminders WHERE guild = ? AND user = ?", guild, user)


async def due(sql: Sql, guild: int, day: int, asked_by: float) -> list[int]:
    """Those whose streak lives, and who have not finished this day."""
    return await sql.column(
        "SELECT user FROM reminders CROSS JOIN players USING (user)"
        " WHERE guild = ?1 AND since <= ?3 AND last_day < ?2 AND alive_until >= ?2",
        *(guild, day, asked_by),
    )
