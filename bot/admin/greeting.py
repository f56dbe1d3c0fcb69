"""Greeting a server that has added the bot, once."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.admin.screens import MAKE_HOME
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.tables.buttons import LEARN, PLAY, SOLO
from bot.transport.parts import Screen
from bot.words.catalogue import Words, words_in
from data import guilds
from data.database import NotSaved


@dataclass(frozen=True)
class Greetings:
    client: discord.Client
    messages: LiveMessages

    async def greet(self, guild: discord.Guild) -> None:
        channel, claim = guild.system_channel, partial(guilds.claim_greeting, guild=guild.id)
        if channel and channel.permissions_for(guild.me).send_messages:
            with suppress(NotSaved):
                await self.messages.owe(("greeting", guild.id), guild.id, claim)

    async def wanted(self, number: int) -> Wanted:
        guild = self.client.get_guild(number)
        if not (guild and guild.system_channel):
            return Wanted(number, None)
        screen = greeting(words_in(guild.preferred_locale.value))
        return Wanted(number, guild.system_channel.id, screen)


def greeting(words: Words) -> Screen:
    return [words("greeting"), [SOLO(words), PLAY(words), LEARN(words)], [MAKE_HOME(words)]]
