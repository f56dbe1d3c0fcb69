"""Slash commands: each parses its options and calls an action."""

from typing import Any

from discord import app_commands

from bot.cogs import club, games, moves

COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    games.play,
    games.solo,
    games.daily,
    games.tournament,
    games.hand,
    games.leave,
    games.rules,
    games.learn,
    moves.draw,
    moves.discard,
    moves.cut,
    club.leaderboard,
    club.stats,
    club.settings,
    club.privacy,
)
