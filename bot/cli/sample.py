"""`chinchon check --channel`: a sample table is posted, has its picture swapped, and is deleted."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

import render
from bot.cli.connection import TIMEOUT, cause_of, trouble_with
from bot.cli.environment import Trouble
from bot.cli.report import Report
from bot.tables.lobby import deal
from bot.tables.screens.table import public_table
from bot.tables.viewing import view_of
from bot.transport.commands import CommandMentions
from bot.transport.emojis import SuitEmojis
from bot.transport.faults import CALL_ERRORS
from bot.transport.layout import Rendered
from bot.transport.parts import Picture, Screen
from bot.transport.permissions import invite_link, missing
from bot.words.catalogue import ENGLISH, words_in
from data.model.table import Lobby, Seat, Terms
from engine import Game, Rules

_TIME_TO_LOOK = 3
_AUTOMOD = "The server's AutoMod blocks it: exempt the bot's role in Server Settings."
_REMEDIES = {
    10003: "Copy the channel's link again: right-click the channel, then Copy Link.",
    10008: "Somebody deleted it first, perhaps a moderation bot: exempt this bot there.",
    50008: "That kind of channel holds no messages: name a text channel, or a post in a forum.",
    50083: "The thread is archived: write in it, and try again.",
    160005: "The thread is locked: unlock it, or name another channel.",
    200000: _AUTOMOD,
    240000: _AUTOMOD,
    400001: "Discord has restricted uploads in this server: try later, or in another server.",
}


async def try_channel(client: discord.Client, channel: int, report: Report) -> None:
    async with _step(client, channel, f"Channel {channel} could not be opened"):
        place = await client.fetch_channel(channel)
    if not isinstance(place, discord.abc.Messageable):
        raise Trouble(f"#{place} cannot hold a table. {_REMEDIES[50008]}")
    print(f"ok    The bot can see #{place}.")
    first, second = _sample(client, 1), _sample(client, 2)
    async with _step(client, channel, "The sample table was not posted"):
        message = await place.send(**first.as_new(), silent=True)
    print("ok    A sample table was posted there, with its picture.")
    try:
        with report.step():
            await _let_them_look()
            async with _step(client, channel, "Its picture was not swapped"):
                await message.edit(**second.as_edit())
            print("ok    Its picture was swapped in the same message.")
            await _let_them_look()
    finally:
        async with _step(client, channel, f"The sample is left at {message.jump_url}"):
            with suppress(discord.NotFound):
                await message.delete()
        print("ok    The sample is deleted.")


def _sample(client: discord.Client, seed: int) -> Rendered:
    """A real table's screen, whose buttons cannot be tapped."""
    lobby = Lobby(terms=Terms("table", Rules()), guild=0, channel=0, seats=(Seat(0, "Ana"),))
    table = view_of(deal(lobby, Game.new(lobby.terms.size, seed)))
    screen: Screen = ["A sample from `chinchon check`, which will delete it in a moment."]
    for part in public_table(table, words_in(ENGLISH), ()):
        screen.append([b._replace(enabled=False) for b in part] if isinstance(part, list) else part)
    pictures = [render.draw(part.scene) for part in screen if isinstance(part, Picture)]
    return Rendered(screen, pictures, SuitEmojis(), CommandMentions(client))


async def _let_them_look() -> None:
    if sys.stdout.isatty():
        await asyncio.sleep(_TIME_TO_LOOK)


@asynccontextmanager
async def _step(client: discord.Client, channel: int, failure: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(TIMEOUT):
            yield
    except discord.HTTPException as error:
        remedy = await _remedy(client, channel, error)
        raise Trouble(f"{failure} ({cause_of(error)}). {remedy}") from None
    except CALL_ERRORS as error:
        raise Trouble(f"{failure}: {trouble_with(error)}") from None


async def _remedy(client: discord.Client, channel: int, error: discord.HTTPException) -> str:
    if error.code in _REMEDIES:
        return _REMEDIES[error.code]
    if error.status >= 500 or error.status == 429:
        return "The trouble is at Discord's end: try again later."
    if error.status != 403:
        return "That is a fault in the bot: upgrade it, or report this line."
    with suppress(*CALL_ERRORS):
        if lacking := await asyncio.wait_for(_lacking(client, channel), TIMEOUT):
            return f"In the channel's permissions, allow the bot {', '.join(lacking)}."
    return (
        f"Invite the bot to that server ({invite_link(client.application_id or 0)}), and allow it"
        " View Channel, Send Messages and Attach Files in the channel. A voice channel's chat also"
        " needs Connect; a private thread, that somebody mentions the bot there."
    )


async def _lacking(client: discord.Client, channel: int) -> list[str]:
    """Discord does not say which permission it misses, so they are worked out from the roles."""
    place = await client.fetch_channel(channel)
    if isinstance(place, discord.abc.PrivateChannel) or client.user is None:
        return []
    guild = await client.fetch_guild(place.guild.id)
    member = await guild.fetch_member(client.user.id)
    parent = await guild.fetch_channel(getattr(place, "parent_id", channel))
    granted = parent.permissions_for(member)
    if isinstance(place, discord.Thread) and not granted.send_messages:
        granted.attach_files = True  # the library reports it as denied, whatever the roles say
    return [words_in(ENGLISH)(name).strip("*") for name in missing(granted, place)]
