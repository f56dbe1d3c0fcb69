"""Shared deals, and each person's one attempt at them."""

from data import codec
from data.database import Sql
from data.model.challenge import Challenge, Challenger
from data.model.records import Score


async def insert(sql: Sql, challenge: Challenge, now: float) -> int:
    add = "INSERT INTO challenges (guild, since, source, details) VALUES (?, ?, ?, ?) RETURNING id"
    return int(await sql.value(add, challenge.guild, now, challenge.table, codec.dump(challenge)))


async def delete(sql: Sql, number: int) -> None:
    await sql.run("DELETE FROM challenges WHERE id = ?", number)


async def load(sql: Sql, number: int) -> Challenge | None:
    details = await sql.value("SELECT details FROM challenges WHERE id = ?", number)
    return codec.load(Challenge, details) if details else None


async def enter(sql: Sql, number: int, who: Challenger) -> None:
    await sql.run(f"INSERT INTO challengers VALUES (?{', ?' * 9})", number, *who[:-1], *who.score)


async def finish(sql: Sql, user: int, table: int, hinted: bool, score: Score) -> None:
    await sql.run(
        "UPDATE challengers SET hinted = ?, outcome = ?, total = ?, per_round = ?, turns = ?"
        " WHERE user = ? AND table_id = ?",
        *(hinted, *score, user, table),
    )


async def challengers(sql: Sql, number: int) -> list[Challenger]:
    """In the daily's order."""
    rows = await sql.run("SELECT * FROM challengers WHERE challenge = ?", number)
    people = (Challenger._make((*row[1:6], Score(*row[6:]))) for row in rows)
    return sorted(people, key=lambda each: (each.score.merit, each.hinted, each.table))


async def attempt(sql: Sql, source: int, user: int) -> int | None:
    """Their game of these deals, from whichever post."""
    table: int | None = await sql.value(
        "SELECT table_id FROM challengers CROSS JOIN challenges ON id = challenge"
        " WHERE user = ? AND source = ?",
        *(user, source),
    )
    return table


async def played_at(sql: Sql, user: int, table: int) -> list[int]:
    query = "SELECT challenge FROM challengers WHERE user = ? AND table_id = ?"
    return await sql.column(query, user, table)


async def withdraw(sql: Sql, user: int) -> list[int]:
    """Gives those that they were in."""
    return await sql.column("DELETE FROM challengers WHERE user = ? RETURNING challenge", user)
