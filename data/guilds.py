"""Servers: their settings, when they last played, and whether the bot is still in them."""

from collections.abc import Iterable

from data import codec
from data.codec import compact, json_field
from data.database import Sql
from data.model.choices import GuildSettings

_HOME = json_field("settings", "home")
_ZONE, _AFTER = json_field("settings", "zone"), json_field("settings", "zone_after")
_CALENDAR = f"json_object('zone', {_ZONE}, 'zone_after', json({_AFTER}))"
"""Of a server's settings, those that make its calendar."""


async def settings(sql: Sql, guild: int) -> GuildSettings:
    return _read(
        await sql.value("SELECT CAST(settings AS BLOB) FROM guilds WHERE guild = ?", guild)
    )


def _read(saved: bytes | str | None) -> GuildSettings:
    """The defaults stand in for settings that cannot be read, until they are chosen again."""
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


async def with_a_home(sql: Sql) -> list[int]:
    return await sql.column(f"SELECT guild FROM guilds WHERE left_at IS NULL AND {_HOME}")


async def zones(sql: Sql) -> list[GuildSettings]:
    query = f"SELECT DISTINCT {_CALENDAR} FROM guilds WHERE left_at IS NULL"
    return [_read(each) for each in await sql.column(query)]


async def note_play(sql: Sql, guild: int, now: float) -> None:
    await sql.run("UPDATE guilds SET played_at = ? WHERE guild = ?", now, guild)


async def played_at(sql: Sql, guild: int) -> float:
    return await sql.value("SELECT played_at FROM guilds WHERE guild = ?", guild) or 0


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
