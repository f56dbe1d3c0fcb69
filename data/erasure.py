"""Handing over and deleting what is kept about a person or a server."""

from data.codec import compact
from data.database import Sql
from data.tables import OPEN, SHARED

PERSONAL = (
    *("players", "members", "results", "totals", "ratings", "attempts", "shares", "sitters"),
    *("waiting_deals", "chat_wins", "entrants", "finishes", "placings", "seasons", "season_games"),
    *("reminders", "callees", "challengers"),
)
"""Every SQL table with a `user` column."""
_OF_A_GUILD = {
    "tables": "id",
    "members": "guild, user",
    "results": "user, table_id",
    "totals": "guild, period, user",
    "ratings": "guild, user",
    "shares": "user, day, channel",
    "seasons": "guild, month, user",
    "season_games": "guild, month, user, table_id",
    "tournaments": "id",
    "placings": "guild, event, user",
    "events": "guild, event",
    "reminders": "guild, user",
    "callees": "guild, user",
    "challenges": "id",
    "posts": "key",
    "guilds": "guild",
}
"""Every SQL table with a `guild` column, and its key. The server's own row goes last."""
BATCH = 200


async def export(sql: Sql, user: int) -> dict[str, list[dict[str, object]]]:
    kept = {}
    for name in PERSONAL:
        columns = await sql.column(
            "SELECT name FROM pragma_table_info(?) WHERE name != 'seed'", name
        )
        rows = await sql.run(f"SELECT {', '.join(columns)} FROM {name} WHERE user = ?", user)
        kept[name] = [dict(zip(columns, row, strict=True)) for row in rows]
    return kept


async def forget_person(sql: Sql, user: int, tables: list[int]) -> None:
    """Delete a person's rows, their private `tables`, and whatever of theirs cannot be read."""
    await sql.run(
        "DELETE FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        f" AND (NOT {SHARED} OR id IN (SELECT id FROM unreadable WHERE kind = 'tables'))",
        compact(tables),
    )
    await sql.run(
        "DELETE FROM tournaments WHERE id IN (SELECT tournament FROM entrants WHERE user = ?)"
        " AND id IN (SELECT id FROM unreadable WHERE kind = 'tournaments')",
        user,
    )
    for name in PERSONAL:
        await sql.run(f"DELETE FROM {name} WHERE user = ?", user)


async def forget_guild(sql: Sql, guild: int) -> bool:
    """Delete a batch of what is kept of a server that was left. True if more may remain."""
    if not await sql.any("SELECT 1 FROM guilds WHERE guild = ? AND left_at IS NOT NULL", guild):
        return False
    for name, key in _OF_A_GUILD.items():
        rows = f"WHERE ({key}) IN (SELECT {key} FROM {name} WHERE guild = ? LIMIT {BATCH})"
        # A private game is its player's, wherever it was begun.
        move = f"UPDATE tables SET guild = 0, channel = 0, parent = NULL {rows} AND NOT {SHARED}"
        if name == "tables" and await sql.any(f"{move} RETURNING 1", guild):
            return True
        if await sql.any(f"DELETE FROM {name} {rows} RETURNING 1", guild):
            return True
    return False


async def drop_old_games(sql: Sql, ended_before: float, batch: int = BATCH) -> bool:
    """Delete a batch of finished games, but not their results. True if more may be left."""
    gone = await sql.run(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE status IN ('over', 'closed') AND since <= ? LIMIT ?) RETURNING 1",
        ended_before,
        batch,
    )
    return len(gone) == batch


async def drop_old_rest(sql: Sql, before: float) -> None:
    """Tournaments that ended before this moment, and older shares, posts and unreadable rows."""
    await sql.run("DELETE FROM tournaments WHERE NOT open AND since <= ?", before)
    await sql.run("DELETE FROM challenges WHERE since <= ?", before)
    for name in "tables", "tournaments":
        old = "SELECT id FROM unreadable WHERE kind = ? AND since <= ?"
        await sql.run(f"DELETE FROM {name} WHERE id IN ({old})", name, before)
    await sql.run(
        "DELETE FROM posts WHERE at <= ? AND key NOT IN ("
        f"SELECT json_array('table', id) FROM tables WHERE {OPEN}"
        " UNION SELECT json_array('tournament', id) FROM tournaments WHERE open)",
        before,
    )


async def drop_closed_days(sql: Sql, first_open_day: int, first_kept_day: int) -> None:
    await sql.run("DELETE FROM spent WHERE day < ?", first_open_day)
    await sql.run("DELETE FROM shares WHERE day < ?", first_kept_day)
