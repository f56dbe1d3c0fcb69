"""People: their choices, their streaks, and their names in each server."""

from contextlib import suppress
from typing import Any

from data import codec
from data.database import Sql
from data.model.choices import Off, Preferences, SoloChoices
from data.model.records import Streak


async def preferences(sql: Sql, user: int) -> Preferences:
    row = await sql.row(
        f"SELECT {', '.join(Preferences._fields)} FROM players WHERE user = ?", user
    )
    if row is None:
        return Preferences()
    with suppress(ValueError):
        return Preferences._make((*row[:-1], codec.load(SoloChoices, row[-1] or "[]")))
    return Preferences(*row[:-1])


async def set_preferences(sql: Sql, user: int, **chosen: Any) -> None:
    if "solo" in chosen:
        chosen["solo"] = codec.dump(chosen["solo"])
    await sql.run(
        f"INSERT INTO players (user, {', '.join(chosen)}) VALUES (?{', ?' * len(chosen)})"
        f" ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in chosen)}",
        *(user, *chosen.values()),
    )


async def streak(sql: Sql, user: int) -> Streak:
    row = await sql.row(f"SELECT {', '.join(Streak._fields)} FROM players WHERE user = ?", user)
    return Streak(*row or ())


async def set_streak(sql: Sql, user: int, new: Streak) -> None:
    await sql.run(
        f"INSERT INTO players (user, {', '.join(Streak._fields)}) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET streak = ?2, best_streak = max(best_streak, ?3),"
        " last_day = ?4, alive_until = ?5",
        *(user, *new),
    )


async def name_in(sql: Sql, guild: int, user: int) -> tuple[str, str] | None:
    """The display name and the username, unless they are known to have left."""
    names: tuple[str, str] | None = await sql.row(
        "SELECT name, username FROM members WHERE guild = ? AND user = ? AND off IS NOT 'left'",
        *(guild, user),
    )
    return names


async def set_name(sql: Sql, guild: int, user: int, name: str, username: str = "") -> None:
    await sql.run("INSERT OR IGNORE INTO guilds (guild) VALUES (?)", guild)
    await sql.run(
        "INSERT INTO members (guild, user, name, username) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET name = ?3, username = ?4, off = nullif(off, 'left')",
        *(guild, user, name, username),
    )


async def set_off(sql: Sql, guild: int, user: int, old: Off, new: Off) -> bool:
    """False if they were not as `old` says, and so nothing changed."""
    change = "UPDATE members SET off = ? WHERE guild = ? AND user = ? AND off IS ? RETURNING 1"
    return await sql.any(change, new, guild, user, old)


async def off_the_boards(sql: Sql, guild: int, why: Off) -> list[int]:
    return await sql.column(
        "SELECT user FROM members INDEXED BY off_the_boards"
        " WHERE guild = ? AND off IS NOT NULL AND off = ?",
        *(guild, why),
    )


async def servers_of(sql: Sql, user: int) -> list[int]:
    return await sql.column("SELECT guild FROM members WHERE user = ?", user)
