"""Moments that one run of the bot leaves for the next."""

from typing import Literal

from data.database import Sql
from data.model.choices import Date

Name = Literal["reachable", "trusted", "day", "began", "ends"]
"""When players could last play, the latest time known to be right, and the host's latest date."""


async def load(sql: Sql, name: Name) -> float | None:
    at: float | None = await sql.value("SELECT at FROM moments WHERE name = ?", name)
    return at


async def save(sql: Sql, name: Name, at: float) -> None:
    await sql.run("INSERT OR REPLACE INTO moments VALUES (?, ?)", name, at)


async def load_date(sql: Sql) -> Date | None:
    day, began, ends = await load(sql, "day"), await load(sql, "began"), await load(sql, "ends")
    return Date(int(day), began, ends) if day and began and ends else None


async def save_date(sql: Sql, date: Date) -> None:
    await save(sql, "day", date.day)
    await save(sql, "began", date.began)
    await save(sql, "ends", date.ends)
