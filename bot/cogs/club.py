"""Commands about records, settings and privacy."""

from discord import Interaction, User, app_commands

from bot.cogs.wording import choice, command, servers_only
from bot.services import dispatch

_BOARDS = {
    "wins": "month",
    "rating": "rating",
    "daily": "today",
    "streak": "streak",
    "season": "season",
    "week": "week",
}


@command("leaderboard", "board")
@servers_only
@app_commands.choices(board=[choice(f"board-{kind}-title", kind) for kind in _BOARDS])
async def leaderboard(interaction: Interaction, board: str = "wins") -> None:
    await dispatch(interaction, lambda s: s.records.leaderboard, _BOARDS[board])


@command("stats", "player")
async def stats(interaction: Interaction, player: User | None = None) -> None:
    await dispatch(interaction, lambda s: s.records.stats, player)


@command("games")
async def games(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.listing.games)


@command("settings")
@servers_only
@app_commands.default_permissions(manage_guild=True)
async def settings(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.server_settings.show)


@command("privacy")
async def privacy(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.privacy.notice)
