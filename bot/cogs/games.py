"""Commands that open, find and leave games."""

from discord import Interaction, app_commands

from bot.actions import learning, opening, playing, seats
from bot.actions.visit import attend
from bot.cogs.wording import choice, command
from bot.tables.deadlines import TURN_TIMES
from engine.computers import LEVELS

_LEVELS = [choice(f"level-{level}", level) for level in LEVELS]


@command("play", "players", "computers", "turn_time")
@app_commands.guild_only()
@app_commands.choices(computers=_LEVELS)
@app_commands.choices(turn_time=[choice("turn-time", each, seconds=each) for each in TURN_TIMES])
async def play(
    interaction: Interaction,
    players: app_commands.Range[int, 2, 4] = 4,
    computers: str | None = None,
    turn_time: int | None = None,
) -> None:
    await attend(interaction, opening.play, players, computers, turn_time)


@command("solo", "computers")
@app_commands.choices(computers=_LEVELS)
async def solo(interaction: Interaction, computers: str | None = None) -> None:
    await attend(interaction, opening.solo, computers)


@command("daily")
async def daily(interaction: Interaction) -> None:
    await attend(interaction, opening.daily)


@command("hand")
async def hand(interaction: Interaction) -> None:
    await attend(interaction, playing.typed_hand)


@command("leave")
async def leave(interaction: Interaction) -> None:
    await attend(interaction, seats.typed_leave)


@command("rules")
async def rules(interaction: Interaction) -> None:
    await attend(interaction, learning.typed_rules)
