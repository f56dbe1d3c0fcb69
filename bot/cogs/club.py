"""Commands about records, settings and privacy."""

from discord import Interaction, User, app_commands

from bot.actions import records
from bot.actions.privacy import notice
from bot.actions.settings import show as show_settings
from bot.actions.visit import attend
from bot.cogs.wording import choice, command

_BOARDS = {"wins": "month", "rating": "rating", "daily": "today", "streak": "streak"}


@command("leaderboard", "board")
@app_commands.guild_only()
@app_commands.choices(board=[choice(f"board-{kind}-title", kind) for kind in _BOARDS])
async def leaderboard(interaction: Interaction, board: str = "wins") -> None:
    await attend(interaction, records.leaderboard, _BOARDS[board])


@command("stats", "player")
async def stats(interaction: Interaction, player: User | None = None) -> None:
    await attend(interaction, records.stats, player)


@command("settings")
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def settings(interaction: Interaction) -> None:
    await attend(interaction, show_settings)


@command("privacy")
async def privacy(interaction: Interaction) -> None:
    await attend(interaction, notice)
