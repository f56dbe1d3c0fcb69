"""Leaderboards and a player's record, and sharing a board or a daily."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.actions.request import Request
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.daily import Daily
from bot.club.leaderboards import Leaderboards
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.delivery.membership import Membership
from bot.screens import boards as screens
from bot.screens.daily import shared
from bot.screens.parts import Nameless, Screen
from bot.screens.stats import stats
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.catalogue import Words, words_in
from bot.words.names import plain
from bot.words.refusal import Refusal
from data.boards import Page
from data.honours import Event
from data.record import GameRecord


@dataclass(frozen=True)
class Records:
    tables: TableStore
    boards: Leaderboards
    daily: Daily
    servers: Servers
    membership: Membership
    reviews: Reviews
    cooldowns: Cooldowns

    async def leaderboard(
        self, request: Request, name: str, number: int = 0, in_place: bool = False
    ) -> None:
        request.need_server()
        guild = request.caller.guild
        day = (await self.servers.calendar(guild)).today() - (name == "yesterday")
        page = await self._read(
            request, partial(self.boards.page, name, guild, day, number, request.user)
        )
        screen = screens.leaderboard(name, page, day, request.words)
        await (request.reply.in_place if in_place else request.reply.private)(screen)

    async def turn_page(self, request: Request, name: str, number: int = 0) -> None:
        if name == screens.PAST:
            await self.past(request)
        else:
            await self.leaderboard(request, name, number, in_place=True)

    async def past(self, request: Request, name: str = "", number: int = 0) -> None:
        request.need_server()
        guild, page = request.caller.guild, Page()
        events = await self.boards.events(guild)
        if shown := _named(events, name) or next(iter(events), None):
            page = await self._read(
                request, partial(self.boards.past_page, shown.name, guild, number, request.user)
            )
        await request.reply.in_place(screens.past(events, shown, page, request.words))

    async def stats(self, request: Request, player: discord.abc.User | None) -> None:
        """A record in this server; outside one, one's own over all servers."""
        player = player or request.interaction.user
        guild, own = request.caller.guild, player.id == request.user
        if not own:
            request.need_server()
            if not await self.boards.knows(guild, player.id):
                raise Refusal("stats-none")
        record = await self.boards.record(guild, player.id, request.user)
        form = await self.reviews.form(player.id) if own else ([], [])
        screen = partial(
            stats, record=record, form=form, words=request.words, in_server=bool(guild)
        )
        nameless = Nameless(lambda: screen(request.words("player")))
        await request.reply.private([*screen(plain(player.display_name) or player.name), nameless])

    async def share(self, request: Request, number: int) -> None:
        request.need_company()
        table, caller = await self.tables.get(number), request.caller
        day, theirs = table.terms.day, table.seat_of(caller.user) is not None
        if not (day and theirs and isinstance(table, GameRecord) and table.status == "over"):
            raise Refusal("game-gone")
        standing, words = (
            await self.daily.standing(day, table.game, caller),
            await self._public_words(request),
        )
        screen = partial(
            shared,
            view_of(table),
            standing,
            await self.reviews.accuracy(table, caller.user),
            words=words,
        )
        if not await self.daily.claim_share(caller, day):
            raise Refusal("already-shared")
        posted = [*screen(_name(request)), Nameless(lambda: screen(words("player")))]
        await _post(request, posted, partial(self.daily.release_share, caller, day))

    async def share_board(self, request: Request, name: str) -> None:
        """Each board once a day in a channel, by each person."""
        request.need_server()
        guild, words = request.caller.guild, await self._public_words(request)
        calendar = await self.servers.calendar(guild)
        day = calendar.today() - (name == "yesterday")
        if name in screens.BOARDS:
            page = await self._read(request, partial(self.boards.page, name, guild, day))
            picture = partial(screens.board_picture, name, day=day, words=words)
        elif event := _named(await self.boards.events(guild), name):
            page = await self._read(request, partial(self.boards.past_page, name, guild))
            picture = partial(screens.past_picture, event, words=words)
        else:
            raise Refusal("unknown-button")
        rest_of_day = calendar.end_of(calendar.today()) - calendar.now()
        limit = Limit(f"shared/{request.user}/{request.caller.channel}/{name}", rest_of_day)
        if not await self.cooldowns.claim(limit):
            raise Refusal("board-already-shared")
        await _post(
            request,
            screens.shared(picture, page, _name(request), words),
            partial(self.cooldowns.release, limit),
        )

    async def _read(self, request: Request, read: Callable[[], Awaitable[Page]]) -> Page:
        return await self.membership.page(request.caller.guild, read, request.user)

    async def _public_words(self, request: Request) -> Words:
        settings = await request.allowed_here(self.servers, podium_too=True)
        return words_in(settings.language or request.words.language)


async def _post(request: Request, screen: Screen, undo: Callable[[], Awaitable[None]]) -> None:
    sent = await request.reply.public(screen)
    if not sent or sent.hidden:
        await undo()
        raise Refusal("forced-private" if sent else "not-shared")


def _name(request: Request) -> str:
    return plain(request.caller.name) or request.caller.username


def _named(events: list[Event], name: str) -> Event | None:
    return next((event for event in events if event.name == name), None)
