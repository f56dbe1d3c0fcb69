"""People: their choices, their streaks, and their names in each server."""

from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from data.database import Sql
from engine import Rules


class SoloChoices(NamedTuple):
    """None for what they have never chosen."""

    rules: Rules | None = None
    level: str | None = None
    size: int | None = None


class Preferences(NamedTuple):
    language: str | None = None
    last_table: int | None = None
    """The game whose panel they were shown last: 0 for the lesson, None before their first."""
    lesson: int = 0
    solo: SoloChoices = SoloChoices()


class Streak(NamedTuple):
    streak: int = 0
    best_streak: int = 0
    last_day: int = 0


_SOLO = TypeAdapter(SoloChoices)


async def preferences(sql: Sql, user: int) -> Preferences:
    row = await sql.row(
        f"SELECT {', '.join(Preferences._fields)} FROM players WHERE user = ?", user
    )
    if row is None:
        return Preferences()
    with suppress(ValidationError):
        return Preferences._make((*row[:-1], _SOLO.validate_json(row[-1] or "[]")))
    return Preferences(*row[:-1])


async def set_preferences(sql: Sql, user: int, **chosen: Any) -> None:
    if "solo" in chosen:
        chosen["solo"] = _SOLO.dump_json(chosen["solo"]).decode()
    await sql.run(
        f"INSERT INTO players (user, {', '.join(chosen)}) VALUES (?{', ?' * len(chosen)})"
        f" ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in chosen)}",
        *(user, *chosen.values()),
    )


async def streak(sql: Sql, user: int) -> Streak:
    row = await sql.row(f"SELECT {', '.join(Streak._fields)} FROM players WHERE user = ?", user)
    return Streak(*row or ())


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
