"""Handing over and deleting what is kept about a person or a server."""

from data.database import Sql
from data.snapshots import compact

PERSONAL = ("players", "members", "results", "totals", "ratings", "attempts", "shares", "sitters")
"""Every SQL table with a `user` column."""
_OF_A_GUILD = ("tables", "members", "results", "totals", "ratings", "shares", "guilds")


async def export(sql: Sql, user: int) -> dict[str, list[dict[str, object]]]:
    kept = {}
    for name in PERSONAL:
        columns = await sql.column("SELECT name FROM pragma_table_info(?)", name)
        rows = await sql.run(f"SELECT {', '.join(columns)} FROM {name} WHERE user = ?", user)
        kept[name] = [dict(zip(columns, row, strict=True)) for row in rows]
    return kept


async def forget_person(sql: Sql, user: int, tables: list[int]) -> None:
    """Delete a person's rows, and those of `tables` that were theirs alone."""
    await sql.run(
        "DELETE FROM tables WHERE id IN (SELECT value FROM json_each(?)) AND kind != 'table'",
        compact(tables),
    )
    for name in PERSONAL:
        await sql.run(f"DELETE FROM {name} WHERE user = ?", user)


async def forget_guild(sql: Sql, guild: int) -> None:
    # A private game is its player's, wherever it was begun.
    await sql.run(
        "UPDATE tables SET guild = 0, channel = 0, parent = NULL"
        " WHERE guild = ? AND kind != 'table'",
        guild,
    )
    for name in _OF_A_GUILD:
        await sql.run(f"DELETE FROM {name} WHERE guild = ?", guild)


async def drop_old_games(sql: Sql, ended_before: float, batch: int = 500) -> bool:
    """Delete a batch of finished games, but not their results. True if more may be left."""
    gone = await sql.run(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE status IN ('over', 'closed') AND since <= ? LIMIT ?) RETURNING 1",
        ended_before,
        batch,
    )
    return len(gone) == batch


async def drop_closed_days(sql: Sql, first_open_day: int, first_kept_day: int) -> None:
    await sql.run("DELETE FROM spent WHERE day < ?", first_open_day)
    await sql.run("DELETE FROM shares WHERE day < ?", first_kept_day)
