"""The tally of wins of a chat that the bot is not in."""

from data.database import Sql
from data.model.table import Seat

SHOWN = 10


async def add_game(sql: Sql, channel: int, people: list[tuple[Seat, bool]], now: float) -> None:
    """Each person comes with whether they won."""
    for seat, won in people:
        await sql.run(
            "INSERT INTO chat_wins VALUES (?1, ?2, ?3, ?4, ?5, 0)"
            " ON CONFLICT DO UPDATE SET name = ?3, username = ?4, wins = wins + ?5",
            *(channel, seat.user, seat.name, seat.username, won),
        )
    await sql.run("UPDATE chat_wins SET at = ? WHERE channel = ?", now, channel)


async def tally(sql: Sql, channel: int) -> tuple[Seat, ...]:
    rows = await sql.run(
        "SELECT user, name, username, wins FROM chat_wins WHERE channel = ?"
        " ORDER BY wins DESC, user LIMIT ?",
        *(channel, SHOWN),
    )
    return tuple(Seat(user, name, username=unique, wins=wins) for user, name, unique, wins in rows)


async def drop_idle(sql: Sql, before: float) -> None:
    await sql.run("DELETE FROM chat_wins WHERE at < ?", before)
