"""Leaderboards, a player's record, and sharing a daily."""

import discord

from bot.actions.visit import Visit
from bot.club.calendar import day_number, month_of
from bot.screens import boards as screens
from bot.screens.daily import shared
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data import boards, dailies, players, results


async def leaderboard(visit: Visit, name: str, number: int = 0, in_place: bool = False) -> None:
    visit.need_server()
    calendar = visit.house.calendar
    day = calendar.today() - (name == "yesterday")
    board, key = {
        "month": (boards.WINS, month_of(day)),
        "all": (boards.WINS, results.ALL_TIME),
        "rating": (boards.RATING, None),
        "today": (boards.DAILY, day),
        "yesterday": (boards.DAILY, day),
        "streak": (boards.STREAK, calendar.streak_day()),
    }[name]
    sql = visit.house.db.reader
    page = await boards.page(sql, board, visit.guest.guild, key, number, visit.user)
    screen = screens.leaderboard(name, page, day_number(day), visit.words)
    await (visit.reply.in_place if in_place else visit.reply.private)(screen)


async def stats(visit: Visit, player: discord.abc.User | None) -> None:
    """A record in this server; in a direct message, one's own over all servers."""
    player = player or visit.interaction.user
    sql, guild = visit.house.db.reader, visit.guest.guild
    if player.id != visit.user:
        visit.need_server()
        if await players.name_in(sql, guild, player.id) is None:
            raise Refusal("stats-none")
    await visit.reply.private(
        screens.record(
            player.display_name,
            await results.totals(sql, guild or None, player.id),
            await results.rating(sql, guild, player.id),
            await visit.house.daily.streaks(player.id),
            visit.words,
            in_server=bool(guild),
        )
    )


async def share(visit: Visit, number: int) -> None:
    visit.need_server()
    table, house, guest = await visit.table(number), visit.house, visit.guest
    if not table.day or table.status != "over" or table.seat_of(guest.user) is None:
        raise Refusal("game-gone")
    standing = await house.daily.standing(table.day, table.dealt, guest.user, guest.guild)
    words = words_in((await visit.allowed_here(podium_too=True)).language or visit.words.language)
    async with house.db.statement() as sql:
        first = await dailies.claim_share(sql, guest.user, table.day, guest.channel, guest.guild)
    if not first:
        raise Refusal("already-shared")
    if not await visit.reply.public(shared(table, standing, guest.name, words)):
        async with house.db.statement() as sql:
            await dailies.release_share(sql, guest.user, table.day, guest.channel)
        raise Refusal("not-shared")
