"""People: their choices, their streaks, and their names in each server."""

from typing import NamedTuple

from data.database import Sql


class Profile(NamedTuple):
    language: str | None = None
    last_table: int | None = None
    """The game whose panel they were shown last."""
    streak: int = 0
    best_streak: int = 0
    last_day: int = 0


async def profile(sql: Sql, user: int) -> Profile:
    row = await sql.row(f"SELECT {', '.join(Profile._fields)} FROM players WHERE user = ?", user)
    return Profile(*row or ())


async def set_language(sql: Sql, user: int, language: str | None) -> None:
    await _set(sql, user, "language", language)


async def set_last_table(sql: Sql, user: int, table: int) -> None:
    await _set(sql, user, "last_table", table)


async def _set(sql: Sql, user: int, column: str, value: object) -> None:
    await sql.run(
        f"INSERT INTO players (user, {column}) VALUES (?1, ?2)"
        f" ON CONFLICT DO UPDATE SET {column} = ?2",
        user,
        value,
    )


async def extend_streak(sql: Sql, user: int, day: int) -> None:
    await sql.run(
        "INSERT INTO players (user, streak, best_streak, last_day) VALUES (?1, 1, 1, ?2)"
        " ON CONFLICT DO UPDATE SET streak = iif(last_day = ?2 - 1, streak + 1, 1),"
        " best_streak = max(best_streak, iif(last_day = ?2 - 1, streak + 1, 1)), last_day = ?2"
        " WHERE last_day < ?2",
        user,
        day,
    )


async def name_in(sql: Sql, guild: int, user: int) -> tuple[str, str] | None:
    """The display name and the username."""
    names: tuple[str, str] | None = await sql.row(
        "SELECT name, username FROM members WHERE guild = ? AND user = ?", guild, user
    )
    return names


async def set_name(sql: Sql, guild: int, user: int, name: str, username: str = "") -> None:
    await sql.run("INSERT OR IGNORE INTO guilds (guild) VALUES (?)", guild)
    await sql.run(
        "INSERT OR REPLACE INTO members (guild, user, name, username) VALUES (?, ?, ?, ?)",
        *(guild, user, name, username),
    )
