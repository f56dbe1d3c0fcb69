"""Slash commands: each parses its options and calls an action."""

from discord import app_commands

from bot.cogs import club, games, moves

COMMANDS = tuple(
    each
    for module in (games, moves, club)
    for each in vars(module).values()
    if isinstance(each, app_commands.Command)
)
