"""Servers: their settings, their podiums, and whether the bot is still in them."""

from collections.abc import Iterable

from data import codec
from data.codec import compact, json_field
from data.database import Sql
from data.model.choices import GuildSettings

_ZONE, _PODIUM = json_field("settings", "zone"), json_field("settings", "podium")


async def settings(sql: Sql, guild: int) -> GuildSettings:
    """The defaults stand in for settings that cannot be read, until they are chosen again."""
    saved = await sql.value("SELECT CAST(settings AS BLOB) FROM guilds WHERE guild = ?", guild)
    try:
        return codec.load(GuildSettings, saved or "{}")
    except ValueError:
        return GuildSettings()


async def save(sql: Sql, guild: int, chosen: GuildSettings) -> None:
    await sql.run(
        "INSERT INTO guilds (guild, settings) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET settings = ?2",
        *(guild, codec.dump(chosen)),
    )


async def podium_days(sql: Sql) -> list[tuple[int, str | None, int]]:
    """Each server that has a podium's channel, its zone, and the last day that it was shown."""
    return await sql.run(
        f"SELECT guild, {_ZONE}, podium_day FROM guilds"
        f" WHERE left_at IS NULL AND {_PODIUM} IS NOT NULL"
    )


async def zones(sql: Sql) -> list[str | None]:
    return await sql.column(f"SELECT DISTINCT {_ZONE} FROM guilds WHERE left_at IS NULL")


async def claim_podium(sql: Sql, guild: int, day: int) -> bool:
    """True for the one caller who may post this day's podium."""
    claim = "UPDATE guilds SET podium_day = ?2 WHERE guild = ?1 AND podium_day < ?2 RETURNING 1"
    return await sql.any(claim, guild, day)


async def claim_greeting(sql: Sql, guild: int) -> bool:
    return await sql.any(
        "INSERT INTO guilds (guild, greeted) VALUES (?, 1)"
        " ON CONFLICT DO UPDATE SET greeted = 1 WHERE NOT greeted RETURNING 1",
        guild,
    )


async def mark_left(sql: Sql, guild: int, moment: float | None) -> None:
    await sql.run("UPDATE guilds SET left_at = ? WHERE guild = ?", moment, guild)


async def mark_present(sql: Sql, present: Iterable[int], now: float) -> None:
    """Note the servers that were left, or joined again, while the bot was not looking."""
    await sql.run(
        "UPDATE guilds SET left_at = iif(left_at IS NULL, ?2, NULL)"
        " WHERE (guild IN (SELECT value FROM json_each(?1))) = (left_at IS NOT NULL)",
        compact(list(present)),
        now,
    )


async def known(sql: Sql) -> list[int]:
    return await sql.column("SELECT guild FROM guilds")


async def left_before(sql: Sql, moment: float) -> list[int]:
    return await sql.column("SELECT guild FROM guilds WHERE left_at <= ?", moment)
