"""A server's settings, for those with Manage Server."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from bot.admin import screens, zones
from bot.club.people import People
from bot.club.servers import Servers
from bot.live.request import Request
from bot.tables.screens.house_rules import form, with_answers
from bot.tables.screens.rules import AUTOMATIC
from bot.transport import permissions
from bot.words.catalogue import nearest
from bot.words.refusal import Refusal
from data.model.choices import GuildSettings
from data.model.table import TURN_TIMES
from engine import Rules
from engine.computers import LEVELS


@dataclass(frozen=True)
class ServerSettings:
    servers: Servers
    people: People

    @screens.SETTINGS.action
    async def show(self, request: Request) -> None:
        request.need_manager()
        chosen = await self.servers.of(request)
        await request.reply.in_place(screens.server_settings(chosen, "", request.words))

    @screens.SET.action
    async def choose(self, request: Request, name: str) -> None:
        chosen = await self._save(request, **_changes(name, request))
        note = _home_note(request, chosen)
        await request.reply.in_place(screens.server_settings(chosen, note, request.words))

    @screens.MORE.action
    async def show_more(self, request: Request, note: str = "") -> None:
        chosen, guild = await self.servers.of(request), request.caller.guild
        calendar = await self.servers.calendar(guild)
        removed = await self.people.off(guild, "removed")
        zone, now = calendar.zone.key, calendar.now()
        screen = screens.more_settings(chosen, zone, now, removed, note, request.words)
        await request.reply.in_place(screen)

    @screens.ZONE.action
    async def offer_zone(self, request: Request) -> None:
        await request.ask(screens.zone_form(await self.servers.of(request), request.words))

    @screens.ZONE_SENT.action
    async def take_zone(self, request: Request) -> None:
        typed = "".join(request.fields.get("zone", ())).strip()
        now, words = self.servers.hosts_calendar.now(), request.words
        fitting = await asyncio.to_thread(zones.zones_for, typed, now)
        if len(fitting) > 1:
            await request.reply.in_place(screens.zone_menu(fitting, now, words))
        elif typed and not fitting:
            await request.reply.in_place([words("unknown-zone"), [screens.ZONE(words)]])
        else:
            await self._save(request, zone=next(iter(fitting), None))
            await self.show_hours(request)

    @screens.ZONE_MENU.action
    async def choose_zone(self, request: Request, zone: str) -> None:
        if not zones.is_zone(zone):
            raise Refusal("unknown-button")
        await self._save(request, zone=zone)
        await self.show_hours(request)

    @screens.MAKE_HOME.action
    async def make_home(self, request: Request) -> None:
        if not isinstance(request.interaction.channel, discord.TextChannel):
            raise Refusal("home-not-here")
        await request.need_channel()
        await self._save(request, home=request.caller.channel, home_language=request.words.language)
        await self.show_hours(request)

    @screens.HOUR_MENU.action
    async def choose_hour(self, request: Request, hour: int) -> None:
        await self._save(request, post_hour=hour)
        await self.show_hours(request)

    @screens.HOURS.action
    async def show_hours(self, request: Request) -> None:
        chosen = await self.servers.of(request)
        calendar, note = self.servers.hosts_calendar.of(chosen), _home_note(request, chosen)
        screen = screens.hours(chosen, calendar.zone.key, calendar.now(), note, request.words)
        await request.reply.in_place(screen)

    @screens.OFF_BOARDS.action
    async def switch_off_boards(self, request: Request, user: int) -> None:
        """Take somebody off the boards, or put them back."""
        switch = partial(self.people.set_off, request.caller.guild, user)
        if await switch("removed", None):
            key = "back-on-boards"
        elif await switch(None, "removed") or await switch("left", "removed"):
            key = "off-boards"
        else:
            key = "never-on-boards"
        await self.show_more(request, request.words(key, mention=f"<@{user}>"))

    @screens.SET_MORE.action
    async def choose_more(self, request: Request, name: str) -> None:
        chosen = await self._save(request, **_changes(name, request))
        lacks = chosen.threads and not request.interaction.app_permissions.create_public_threads
        await self.show_more(request, request.words("threads-permission") * lacks)

    @screens.HOUSE.action
    @screens.PRESET.action
    async def house_rules(self, request: Request, rules: Rules | None = None) -> None:
        if rules:
            await self._save(request, rules=rules, rules_chosen=True)
        chosen = await self.servers.of(request)
        await request.reply.in_place(screens.server_rules(chosen, request.words))

    @screens.FORM.action
    async def offer_form(self, request: Request) -> None:
        rules = (await self.servers.of(request)).rules
        await request.ask(form(screens.FORM_SENT.id(rules), rules, request.words))

    @screens.FORM_SENT.action
    async def take_form(self, request: Request, shown: Rules) -> None:
        def edit(old: GuildSettings) -> GuildSettings:
            rules = with_answers(old.rules, shown, request.fields)
            return replace(old, rules=rules, rules_chosen=True)

        await self.servers.change(request.caller.guild, edit)
        await self.house_rules(request)

    async def _save(self, request: Request, **changes: Any) -> GuildSettings:
        return await self.servers.change(request.caller.guild, lambda old: replace(old, **changes))


def _changes(name: str, request: Request) -> dict[str, Any]:
    match name, request.values:
        case "turn_time", [seconds] if int(seconds) in TURN_TIMES:
            return {name: int(seconds)}
        case "level", [level] if level in LEVELS:
            return {name: level}
        case "language", [choice]:
            return {name: None if choice == AUTOMATIC else nearest(choice)}
        case "threads" | "moderated_tournaments", [on]:
            return {name: on == "1"}
        case "channels", channels:
            return {name: tuple(map(int, channels))}
        case "home", channels:
            home = int(channels[0]) if channels else None
            return {name: home, "home_language": request.words.language}
    raise Refusal("unknown-button")


def _home_note(request: Request, chosen: GuildSettings) -> str:
    guild, words = request.interaction.guild, request.words
    channel = guild.get_channel(chosen.home) if guild and chosen.home else None
    if channel is None:
        return ""
    lacking = permissions.missing(channel.permissions_for(channel.guild.me), channel)
    names = words.joined(map(words, lacking))
    return words("home-permission", channel=channel.mention, names=names) if lacking else ""
