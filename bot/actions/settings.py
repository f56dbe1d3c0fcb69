"""A server's settings, for those with Manage Server."""

from dataclasses import replace
from typing import Any

from bot.actions.visit import Visit
from bot.delivery import permissions
from bot.screens.rules import AUTOMATIC
from bot.screens.settings import server_rules, server_settings
from bot.tables.deadlines import TURN_TIMES
from bot.words.catalogue import nearest
from bot.words.refusal import Refusal
from data import guilds
from data.guilds import GuildSettings
from engine import Rules
from engine.computers import LEVELS


async def show(visit: Visit) -> None:
    _need_manager(visit)
    await visit.reply.in_place(server_settings(await visit.server_settings(), "", visit.words))


async def choose(visit: Visit, name: str) -> None:
    _need_manager(visit)
    chosen = await _save(visit, _changes(name, visit.values, visit.words.language))
    await visit.reply.in_place(server_settings(chosen, _podium_note(visit, chosen), visit.words))


async def house_rules(visit: Visit, rules: Rules | None) -> None:
    _need_manager(visit)
    chosen = await _save(visit, {"rules": rules}) if rules else await visit.server_settings()
    await visit.reply.in_place(server_rules(chosen, visit.words))


def _changes(name: str, values: list[str], language: str) -> dict[str, Any]:
    match name, values:
        case "turn_time", [seconds] if int(seconds) in TURN_TIMES:
            return {name: int(seconds)}
        case "level", [level] if level in LEVELS:
            return {name: level}
        case "language", [choice]:
            return {name: None if choice == AUTOMATIC else nearest(choice)}
        case "channels", _:
            return {name: tuple(map(int, values))}
        case "podium", _:
            return {name: int(values[0]) if values else None, "podium_language": language}
    raise Refusal("unknown-button")


async def _save(visit: Visit, changes: dict[str, Any]) -> GuildSettings:
    async with visit.house.db.transaction() as sql:
        chosen = replace(await guilds.settings(sql, visit.guest.guild), **changes)
        await guilds.save(sql, visit.guest.guild, chosen)
    return chosen


def _podium_note(visit: Visit, chosen: GuildSettings) -> str:
    guild, words = visit.interaction.guild, visit.words
    channel = guild.get_channel(chosen.podium) if guild and chosen.podium else None
    if channel is None:
        return ""
    lacking = permissions.missing(channel.permissions_for(channel.guild.me), in_thread=False)
    names = words.joined(map(words, lacking))
    return words("podium-permission", channel=channel.mention, names=names) if lacking else ""


def _need_manager(visit: Visit) -> None:
    visit.need_server()
    if not visit.interaction.permissions.manage_guild:
        raise Refusal("managers-only")
