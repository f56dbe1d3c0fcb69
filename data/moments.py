"""Moments that one run of the bot leaves for the next."""

from typing import Literal

from data.database import Sql

Name = Literal["reachable", "trusted"]
"""When players could last play, and the latest time that was known to be right."""


async def load(sql: Sql, name: Name) -> float | None:
    at: float | None = await sql.value("SELECT at FROM moments WHERE name = ?", name)
    return at


async def save(sql: Sql, name: Name, at: float) -> None:
    await sql.run("INSERT OR REPLACE INTO moments VALUES (?, ?)", name, at)
