"""The seasons that are under way."""

from data import honours
from data.boards import ON_THE_BOARDS
from data.database import Sql
from data.model.records import BEST_GAMES, Event, Placing


async def add_game(sql: Sql, guild: int, month: str, user: int, table: int, points: int) -> None:
    await sql.run(
        "INSERT INTO season_games VALUES (?, ?, ?, ?, ?)", guild, month, user, table, points
    )
    await sql.run(
        f"""
        WITH own AS (SELECT points FROM season_games WHERE (guild, month, user) = (?1, ?2, ?3))
        INSERT OR REPLACE INTO seasons SELECT ?1, ?2, ?3, best, games, games - best * 1000000
        FROM (SELECT count(*) AS games FROM own),
            (SELECT sum(points) AS best
                FROM (SELECT points FROM own ORDER BY points DESC LIMIT {BEST_GAMES}))
        """,
        *(guild, month, user),
    )


async def begun_by(sql: Sql, month: str) -> list[tuple[int, str]]:
    """The server and month of each that is from before this month."""
    return await sql.run("SELECT DISTINCT guild, month FROM seasons WHERE month < ?", month)


async def close(sql: Sql, guild: int, event: Event) -> bool:
    """Fix its places. False if that had been done."""
    rows = await sql.run(
        "SELECT user, rank() OVER (ORDER BY merit), points, games FROM seasons"
        f" WHERE guild = ?1 AND month = ?2 AND {ON_THE_BOARDS}",
        *(guild, event.name),
    )
    for name in "seasons", "season_games":
        await sql.run(f"DELETE FROM {name} WHERE guild = ? AND month = ?", guild, event.name)
    return bool(rows) and await honours.record(sql, guild, event, map(Placing._make, rows))
