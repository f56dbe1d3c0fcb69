"""Notes of the rows that could not be read. The rows themselves are left as they are."""

from typing import Literal

from data.database import Sql

Rows = Literal["tables", "tournaments"]


class Unreadable(Exception):
    """The message names only the kind of fault: a row holds cards."""


async def note(sql: Sql, rows: Rows, number: int, since: float | None) -> None:
    """With None, it has been read after all."""
    if since is None:
        await sql.run("DELETE FROM unreadable WHERE kind = ? AND id = ?", rows, number)
    else:
        await sql.run("INSERT OR IGNORE INTO unreadable VALUES (?, ?, ?)", rows, number, since)


async def since(sql: Sql, rows: Rows) -> dict[int, float]:
    """When each was first found so."""
    return dict(await sql.run("SELECT id, since FROM unreadable WHERE kind = ?", rows))
