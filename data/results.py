"""Results as facts, the running totals over them, and ratings."""

from typing import NamedTuple

from data.database import Sql

ALL_TIME = "all"
PROVISIONAL_GAMES = 5
WIN_MERIT = 100_000_000
"""More wins come first on the board, then fewer games."""


class Result(NamedTuple):
    user: int
    table_id: int
    guild: int
    month: str
    counted: bool
    place: int
    won: bool
    rounds: int
    points: int
    cuts: int
    cleans: int
    chinchones: int


class Totals(NamedTuple):
    games: int
    wins: int
    rounds: int
    points: int
    cuts: int
    cleans: int
    chinchones: int


class Rating(NamedTuple):
    mu: float
    sigma: float
    score: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


_TOTALS = ", ".join(Totals._fields)
_ADD = ", ".join(f"{name} = {name} + excluded.{name}" for name in (*Totals._fields, "merit"))
_SUMS = ", ".join(f"coalesce(sum({name}), 0)" for name in Totals._fields)


async def record(sql: Sql, result: Result) -> None:
    await sql.run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *result)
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
