"""The daily challenge: its secret, each day's seed and par, and the attempts."""

import json

from data.database import Sql
from data.model.records import Score


async def secret(sql: Sql, name: str, fresh: str) -> str:
    """The secret of this name, which becomes `fresh` if there is none yet."""
    if known := await sql.value("SELECT value FROM secrets WHERE name = ?", name):
        return str(known)  # without a write, so that the bot starts on a full disk
    await sql.run("INSERT INTO secrets VALUES (?, ?)", name, fresh)
    return fresh


async def seed(sql: Sql, day: int) -> int | None:
    saved = await sql.value("SELECT seed FROM days WHERE day = ?", day)
    return None if saved is None else int(saved, 16)


async def set_seed(sql: Sql, day: int, value: int) -> None:
    await sql.run("INSERT OR IGNORE INTO days (day, seed) VALUES (?, ?)", day, f"{value:x}")


async def par(sql: Sql, day: int) -> Score | None:
    saved = await sql.value("SELECT par FROM days WHERE day = ?", day)
    return None if saved is None else Score(*json.loads(saved))


async def set_par(sql: Sql, day: int, score: Score) -> None:
    await sql.run("UPDATE days SET par = ? WHERE day = ?", json.dumps(score), day)


async def attempt(sql: Sql, day: int, user: int) -> int | None:
    """The table of a person's ranked attempt."""
    table: int | None = await sql.value(
        "SELECT table_id FROM attempts WHERE day = ? AND user = ?", day, user
    )
    return table


async def finished(sql: Sql, day: int, user: int) -> Score | None:
    row = await sql.row(
        f"SELECT {', '.join(Score._fields)} FROM attempts"
        " WHERE day = ? AND user = ? AND outcome != 'unfinished'",
        *(day, user),
    )
    return Score(*row) if row else None


async def begin(sql: Sql, day: int, user: int, table: int) -> None:
    await sql.run(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(day, user, table, Score().merit, *Score()),
    )


async def finish(sql: Sql, day: int, user: int, score: Score) -> None:
    await sql.run(
        "UPDATE attempts SET merit = ?, outcome = ?, total = ?, per_round = ?, turns = ?"
        " WHERE day = ? AND user = ?",
        *(score.merit, *score, day, user),
    )


async def place(sql: Sql, day: int, score: Score, guild: int | None) -> tuple[int, int]:
    """A score's place, and the number of attempts, in one server or with None in all."""
    among = "attempts" if guild is None else "members CROSS JOIN attempts USING (user)"
    only = "?3 IS NULL" if guild is None else "guild = ?3 AND off IS NULL"
    better, played = await sql.row(
        f"SELECT total(merit < ?2), count(*) FROM {among} WHERE day = ?1 AND {only}",
        day,
        score.merit,
        guild,
    )
    return int(better) + 1, played


async def finished_days(sql: Sql, user: int) -> list[int]:
    return await sql.column(
        "SELECT day FROM attempts WHERE user = ? AND outcome != 'unfinished' ORDER BY day", user
    )


async def without_par(sql: Sql, first: int, last: int) -> list[int]:
    query = "SELECT day FROM days WHERE day BETWEEN ? AND ? AND par IS NULL"
    return await sql.column(query, first, last)


async def finishers(sql: Sql, guild: int, day: int) -> list[tuple[str, str]]:
    """The names of a server's people who finished a day, best first."""
    return await sql.run(
        "SELECT name, username FROM members CROSS JOIN attempts USING (user)"
        " WHERE guild = ? AND day = ? AND outcome != 'unfinished' AND off IS NULL ORDER BY merit",
        *(guild, day),
    )


async def server_streak(sql: Sql, guild: int, day: int) -> int:
    """The days in a row, up to this one, that somebody of the server finished."""
    return int(
        await sql.value(
            """
            WITH RECURSIVE run (at) AS (
                SELECT ?2 UNION ALL SELECT at - 1 FROM run WHERE EXISTS (
                    SELECT 1 FROM members CROSS JOIN attempts USING (user)
                    WHERE guild = ?1 AND day = at AND outcome != 'unfinished'
                )
            )
            SELECT count(*) - 1 FROM run
            """,
            *(guild, day),
        )
    )


async def is_spent(sql: Sql, day: int, mark: str) -> bool:
    return await sql.any("SELECT 1 FROM spent WHERE day = ? AND mark = ?", day, mark)


async def spend(sql: Sql, day: int, mark: str) -> None:
    await sql.run("INSERT OR IGNORE INTO spent VALUES (?, ?)", day, mark)


async def claim_share(sql: Sql, user: int, day: int, channel: int, guild: int) -> bool:
    """True the first time that a person shares a day in a channel."""
    claim = "INSERT OR IGNORE INTO shares VALUES (?, ?, ?, ?) RETURNING 1"
    return await sql.any(claim, user, day, channel, guild)


async def release_share(sql: Sql, user: int, day: int, channel: int) -> None:
    await sql.run(
        "DELETE FROM shares WHERE user = ? AND day = ? AND channel = ?", user, day, channel
    )
