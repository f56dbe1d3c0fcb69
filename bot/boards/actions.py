"""Leaderboards and a player's record, and sharing a board."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.boards import screens
from bot.boards.leaderboards import Leaderboards
from bot.boards.stats import stats
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.people import People
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.live.request import Request
from bot.tables.buttons import BOARD
from bot.words.refusal import Refusal
from data.model.records import Event, Page


@dataclass(frozen=True)
class Records:
    boards: Leaderboards
    people: People
    servers: Servers
    reviews: Reviews
    cooldowns: Cooldowns

    @BOARD.action
    async def leaderboard(
        self, request: Request, name: str, number: int = 0, in_place: bool = False
    ) -> None:
        request.need_server()
        if name not in screens.BOARDS:
            raise Refusal("unknown-button")
        guild = request.caller.guild
        day = (await self.servers.calendar(guild)).today() - (name == "yesterday")
        page = await self.boards.page(name, guild, day, number, request.user)
        screen = screens.leaderboard(name, page, day, request.words)
        await (request.reply.in_place if in_place else request.reply.private)(screen)

    @screens.PAGE.action
    @screens.MENU.action
    async def turn_page(self, request: Request, name: str, number: int = 0) -> None:
        if name == screens.PAST:
            await self.past(request)
        else:
            await self.leaderboard(request, name, number, in_place=True)

    @screens.ABOUT.action
    async def about(self, request: Request, kind: str) -> None:
        if kind not in screens.BOARDS.values():
            raise Refusal("unknown-button")
        await request.reply.private(screens.about(kind, request.words))

    @screens.PAST_PAGE.action
    @screens.PAST_MENU.action
    async def past(self, request: Request, name: str = "", number: int = 0) -> None:
        guild, page = request.caller.guild, Page()
        events = await self.boards.events(guild)
        if shown := _named(events, name) or next(iter(events), None):
            page = await self.boards.past_page(shown.name, guild, number, request.user)
        await request.reply.in_place(screens.past(events, shown, page, request.words))

    async def stats(self, request: Request, player: discord.abc.User | None) -> None:
        """A record in this server; outside one, one's own over all servers."""
        player = player or request.interaction.user
        guild, own = request.caller.guild, player.id == request.user
        if not own:
            request.need_server()
            if not await self.people.knows(guild, player.id):
                raise Refusal("stats-none")
        record = await self.boards.record(guild, player.id, request.user)
        form = await self.reviews.form(player.id) if own else ([], [])
        name = player.display_name, player.name
        screen = stats(name, record, form, bool(guild), request.words)
        await request.reply.private([*screen, request.invitation])

    @screens.SHARE.action
    async def share_board(self, request: Request, name: str) -> None:
        """Each board once a day in a channel, by each person."""
        guild, words = request.caller.guild, await self.servers.words_to_share(request)
        calendar = await self.servers.calendar(guild)
        day = calendar.today() - (name == "yesterday")
        if name in screens.BOARDS:
            page = await self.boards.page(name, guild, day, 0, request.user)
            picture = partial(screens.board_picture, name, day)
        elif event := _named(await self.boards.events(guild), name):
            page = await self.boards.past_page(name, guild, 0, request.user)
            picture = partial(screens.past_picture, event)
        else:
            raise Refusal("unknown-button")
        rest_of_day = calendar.end_of(calendar.today()) - calendar.now()
        limit = Limit(f"shared/{request.user}/{request.caller.channel}/{name}", rest_of_day)
        if not await self.cooldowns.claim(limit):
            raise Refusal("board-already-shared")
        screen = screens.shared(picture, page._replace(own=None), request.caller, words)
        await request.share(screen, undo=partial(self.cooldowns.release, limit))


def _named(events: list[Event], name: str) -> Event | None:
    return next((event for event in events if event.name == name), None)
