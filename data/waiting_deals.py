"""Counted solo deals that a player saw and swapped away, which wait for their next counted game."""

from data.database import Sql
from engine import Rules


def cards_of(rules: Rules) -> str:
    """Names all that decides which hand a seed deals, and what that hand is worth."""
    return f"{rules.pack}/{rules.wilds}/{rules.packs}"


async def put(sql: Sql, user: int, rules: Rules, seed: int) -> None:
    await sql.run(
        "INSERT OR REPLACE INTO waiting_deals VALUES (?, ?, ?, 1)",
        user,
        cards_of(rules),
        f"{seed:x}",
    )


async def seed(sql: Sql, user: int, rules: Rules) -> int | None:
    saved = await sql.value(
        "SELECT seed FROM waiting_deals WHERE user = ? AND cards = ?", user, cards_of(rules)
    )
    return None if saved is None else int(saved, 16)


async def take(sql: Sql, user: int, rules: Rules) -> None:
    await sql.run("DELETE FROM waiting_deals WHERE user = ? AND cards = ?", user, cards_of(rules))


async def any_fresh(sql: Sql, user: int) -> bool:
    """Whether they have swapped a deal away since they last played a solo game to its end."""
    return await sql.any("SELECT 1 FROM waiting_deals WHERE user = ? AND fresh", user)


async def note_game_played(sql: Sql, user: int) -> None:
    await sql.run("UPDATE waiting_deals SET fresh = 0 WHERE user = ?", user)
