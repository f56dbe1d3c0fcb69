"""What may not be done again yet."""

from data.database import Sql


async def running(sql: Sql, mark: str, now: float) -> int:
    query = "SELECT count(*) FROM cooldowns WHERE mark = ? AND until > ?"
    return int(await sql.value(query, mark, now))


async def start(sql: Sql, mark: str, until: float) -> None:
    await sql.run("INSERT INTO cooldowns VALUES (?, ?)", mark, until)


async def stop(sql: Sql, mark: str) -> None:
    """Take back its latest use."""
    latest = "SELECT max(rowid) FROM cooldowns WHERE mark = ?"
    await sql.run(f"DELETE FROM cooldowns WHERE rowid = ({latest})", mark)


async def drop_ended(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM cooldowns WHERE until <= ?", now)
