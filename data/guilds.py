"""Servers: their settings, their podiums, and whether the bot is still in them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from pydantic import TypeAdapter, ValidationError

from data.database import Sql
from data.snapshots import compact
from engine.rules import DEFAULT_RULES, Rules


@dataclass(frozen=True, slots=True)
class GuildSettings:
    turn_time: int = 90
    level: str = "normal"
    language: str | None = None
    rules: Rules = DEFAULT_RULES
    channels: tuple[int, ...] = ()
    """Where games may be opened; anywhere, if empty."""
    podium: int | None = None
    podium_language: str = "en"
    """That of whoever chose the podium's channel, for a server that sets none."""
    rules_chosen: bool = False
    """Tells a server that chose the classic game from one that chose nothing."""
    threads: bool = False
    """Every table gets a thread."""
    moderated_tournaments: bool = False
    """Opening one takes Manage Messages."""
    zone: str | None = None
    """The host's holds, if none is chosen."""


_SETTINGS = TypeAdapter(GuildSettings)


async def settings(sql: Sql, guild: int) -> GuildSettings:
    """The defaults stand in for settings that cannot be read, until they are chosen again."""
    saved = await sql.value("SELECT CAST(settings AS BLOB) FROM guilds WHERE guild = ?", guild)
    try:
        return _SETTINGS.validate_json(saved or "{}")
    except ValidationError:
        return GuildSettings()


async def save(sql: Sql, guild: int, chosen: GuildSettings) -> None:
    await sql.run(
        "INSERT INTO guilds (guild, settings) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET settings = ?2",
        guild,
        compact(asdict(chosen)),
    )


def _setting(name: str) -> str:
    return f"iif(json_valid(settings), json_extract(settings, '$.{name}'), NULL)"


async def podium_days(sql: Sql) -> list[tuple[int, str | None, int]]:
    """Each server that has a podium's channel, its zone, and the last day that it was shown."""
    return await sql.run(
        f"SELECT guild, {_setting('zone')}, podium_day FROM guilds"
        f" WHERE left_at IS NULL AND {_setting('podium')} IS NOT NULL"
    )


async def zones(sql: Sql) -> list[str | None]:
    return await sql.column(f"SELECT DISTINCT {_setting('zone')} FROM guilds WHERE left_at IS NULL")


async def claim_podium(sql: Sql, guild: int, day: int) -> bool:
    """True for the one caller who may post this day's podium."""
    return bool(
        await sql.run(
            "UPDATE guilds SET podium_day = ?2 WHERE guild = ?1 AND podium_day < ?2 RETURNING 1",
            guild,
            day,
        )
    )


async def claim_greeting(sql: Sql, guild: int) -> bool:
    return bool(
        await sql.run(
            "INSERT INTO guilds (guild, greeted) VALUES (?, 1)"
            " ON CONFLICT DO UPDATE SET greeted = 1 WHERE NOT greeted RETURNING 1",
            guild,
        )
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


async def left_before(sql: Sql, moment: float) -> list[int]:
    return await sql.column("SELECT guild FROM guilds WHERE left_at <= ?", moment)
