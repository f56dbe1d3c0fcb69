"""Leaderboards, a player's record, and sharing a daily."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.actions.request import Request
from bot.club.calendar import day_number
from bot.club.daily import Daily
from bot.club.leaderboards import Leaderboards
from bot.club.servers import Servers
from bot.screens import boards as screens
from bot.screens.daily import shared
from bot.screens.parts import Nameless
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.catalogue import words_in
from bot.words.names import plain
from bot.words.refusal import Refusal
from data.record import GameRecord


@dataclass(frozen=True)
class Records:
    tables: TableStore
    boards: Leaderboards
    daily: Daily
    servers: Servers

    async def leaderboard(
        self, request: Request, name: str, number: int = 0, in_place: bool = False
    ) -> None:
        request.need_server()
        page, day = await self.boards.page(name, request.caller.guild, number, request.user)
        screen = screens.leaderboard(
            name, page, day_number(day), request.words, words_in(request.interaction.locale.value)
        )
        await (request.reply.in_place if in_place else request.reply.private)(screen)

    async def turn_page(self, request: Request, name: str, number: int = 0) -> None:
        await self.leaderboard(request, name, number, in_place=True)

    async def stats(self, request: Request, player: discord.abc.User | None) -> None:
        """A record in this server; in a direct message, one's own over all servers."""
        player = player or request.interaction.user
        guild = request.caller.guild
        if player.id != request.user:
            request.need_server()
            if not await self.boards.knows(guild, player.id):
                raise Refusal("stats-none")
        name, streaks = (
            plain(player.display_name) or player.name,
            await self.daily.streaks(player.id),
        )
        totals, rating = await self.boards.record(guild, player.id)
        facts = totals, rating, streaks, request.words
        record = partial(screens.record, in_server=bool(guild))
        nameless = Nameless(lambda: record(request.words("player"), *facts))
        await request.reply.private([*record(name, *facts), nameless])

    async def share(self, request: Request, number: int) -> None:
        request.need_company()
        table, caller = await self.tables.get(number), request.caller
        day, theirs = table.terms.day, table.seat_of(caller.user) is not None
        if not (day and theirs and isinstance(table, GameRecord) and table.status == "over"):
            raise Refusal("game-gone")
        standing = await self.daily.standing(day, table.game, caller)
        settings = await request.allowed_here(self.servers, podium_too=True)
        words = words_in(settings.language or request.words.language, commands=not caller.tokens)
        if not await self.daily.claim_share(caller, day):
            raise Refusal("already-shared")
        screen = partial(shared, view_of(table), standing, words=words)
        nameless = Nameless(lambda: screen(words("player")))
        name = plain(caller.name) or caller.username
        sent = await request.reply.public([*screen(name), nameless])
        if not sent or sent.hidden:
            await self.daily.release_share(caller, day)
            raise Refusal("forced-private" if sent else "not-shared")
