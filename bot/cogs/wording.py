"""The commands' names and descriptions, from the catalogues."""

from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.words.catalogue import ENGLISH, Argument, nearest, words_in

T = TypeVar("T", str, int)
C = TypeVar("C")


def text(key: str, **arguments: Argument) -> app_commands.locale_str:
    return app_commands.locale_str(words_in(ENGLISH)(key, **arguments), key=key, values=arguments)


def choice(key: str, value: T, /, **arguments: Argument) -> app_commands.Choice[T]:
    return app_commands.Choice(name=text(key, **arguments), value=value)


def command(
    name: str, *options: str
) -> Callable[[Callable[..., Any]], app_commands.Command[Any, ..., None]]:
    def declare(callback: Callable[..., Any]) -> app_commands.Command[Any, ..., None]:
        keys = {option: f"argument-{option.replace('_', '-')}" for option in options}
        app_commands.rename(**{option: text(key) for option, key in keys.items()})(callback)
        app_commands.describe(**{o: text(f"{key}-about") for o, key in keys.items()})(callback)
        about = text(f"command-{name}-about")
        return app_commands.command(name=text(f"command-{name}"), description=about)(callback)

    return declare


def servers_only(callback: C) -> C:
    """For a command that needs the bot to be in the server."""
    app_commands.allowed_installs(guilds=True, users=False)(callback)
    app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(callback)
    return callback


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "key" not in string.extras or nearest(locale.value) == ENGLISH:
            return None
        return words_in(locale.value)(string.extras["key"], **string.extras["values"])
