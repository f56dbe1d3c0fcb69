"""Results as facts, the running totals over them, and ratings."""

from data.codec import compact
from data.database import Sql
from data.model.records import Rating, Result, Totals

ALL_TIME = "all"
NO_ACCURACY = -1
WIN_MERIT = 100_000_000
"""More wins come first on the board, then fewer games."""


_TOTALS = ", ".join(Totals._fields)
_ADD = ", ".join(f"{name} = {name} + excluded.{name}" for name in (*Totals._fields, "merit"))
_SUMS = ", ".join(f"coalesce(sum({name}), 0)" for name in Totals._fields)


async def record(sql: Sql, result: Result) -> None:
    await sql.run(f"INSERT INTO results VALUES ({'?, ' * len(result)}NULL)", *result)
    if not result.counted:
        return
    for period in (result.month, ALL_TIME):
        await sql.run(
            f"INSERT INTO totals (guild, period, user, {_TOTALS}, merit)"
            f" VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET {_ADD}",
            *(result.guild, period, result.user, result.won, result.rounds, result.points),
            *(result.cuts, result.cleans, result.chinchones),
            1 - WIN_MERIT * result.won,
        )


async def totals(sql: Sql, guild: int | None, user: int) -> Totals:
    """A person's all-time totals in one server, or with None in all of them."""
    row = await sql.row(
        f"SELECT {_SUMS} FROM totals WHERE user = ?1 AND period = ?2"
        " AND (?3 IS NULL OR guild = ?3)",
        user,
        ALL_TIME,
        guild,
    )
    return Totals(*row)


async def against(sql: Sql, guild: int, user: int, other: int) -> tuple[int, int, int]:
    """In how many of their games together the first finished above, below and level."""
    ahead, behind, level = await sql.row(
        "SELECT total(a.place < b.place), total(a.place > b.place), total(a.place = b.place)"
        " FROM results AS a CROSS JOIN results AS b ON b.user = ?3 AND b.table_id = a.table_id"
        " WHERE a.user = ?2 AND +a.guild = ?1",
        *(guild, user, other),
    )
    return int(ahead), int(behind), int(level)


async def wins_at(sql: Sql, user: int, tables: list[int]) -> int:
    among = "table_id IN (SELECT value FROM json_each(?))"
    query = f"SELECT total(won) FROM results WHERE user = ? AND {among}"
    return int(await sql.value(query, user, compact(tables)))


async def latest_accuracies(sql: Sql, user: int, most: int) -> list[tuple[int, int | None]]:
    """The table and accuracy of their latest games that have one, or may have."""
    return await sql.run(
        "SELECT table_id, accuracy FROM results WHERE user = ? AND accuracy IS NOT ?"
        " ORDER BY table_id DESC LIMIT ?",
        *(user, NO_ACCURACY, most),
    )


async def accuracy(sql: Sql, user: int, table: int) -> int | None:
    query = "SELECT accuracy FROM results WHERE user = ? AND table_id = ?"
    found: int | None = await sql.value(query, user, table)
    return found


async def set_accuracy(sql: Sql, user: int, table: int, value: int) -> None:
    query = "UPDATE results SET accuracy = ? WHERE user = ? AND table_id = ?"
    await sql.run(query, value, user, table)


async def rating(sql: Sql, guild: int, user: int) -> Rating | None:
    row = await sql.row(
        "SELECT mu, sigma, score, games FROM ratings WHERE guild = ? AND user = ?", guild, user
    )
    return Rating(*row) if row else None


async def set_rating(sql: Sql, guild: int, user: int, rated: Rating) -> None:
    merit = 1_000_000 * rated.provisional - rated.score
    await sql.run(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", guild, user, *rated, merit
    )
