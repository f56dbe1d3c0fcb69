"""Commands that open, find and leave games."""

from discord import Interaction, app_commands

from bot.cogs.wording import choice, command, servers_only
from bot.services import dispatch
from data.model.table import QUICK_TIMES, TURN_TIMES
from engine.computers import LEVELS

TableSize = app_commands.Range[int, 2, 8]
_WEEKDAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
_LEVELS = [choice(f"level-{level}", level) for level in LEVELS]


@command("play", "players", "computers", "turn_time")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@app_commands.choices(computers=_LEVELS)
@app_commands.choices(turn_time=[choice("turn-time", each, seconds=each) for each in TURN_TIMES])
async def play(
    interaction: Interaction,
    players: TableSize | None = None,
    computers: str | None = None,
    turn_time: int | None = None,
) -> None:
    await dispatch(interaction, lambda s: s.starting.play, players, computers, turn_time)


@command("solo", "computers", "players")
@app_commands.choices(computers=_LEVELS)
async def solo(
    interaction: Interaction, computers: str | None = None, players: TableSize | None = None
) -> None:
    await dispatch(interaction, lambda s: s.solo.start, computers, players)


@command("daily", "day")
async def daily(
    interaction: Interaction, day: app_commands.Range[int, 1, 99_999] | None = None
) -> None:
    await dispatch(interaction, lambda s: s.dailies.play, day)


@command("tournament", "stages", "starts_in", "turn_time", "title", "weekday", "time", "weekly")
@servers_only
@app_commands.choices(turn_time=[choice("turn-time", each, seconds=each) for each in QUICK_TIMES])
@app_commands.choices(weekday=[choice("weekday", day, day=n) for n, day in enumerate(_WEEKDAYS)])
async def tournament(
    interaction: Interaction,
    stages: app_commands.Range[int, 1, 7] = 3,
    starts_in: app_commands.Range[int, 1, 1440] | None = None,
    turn_time: int = 30,
    title: app_commands.Range[str, 1, 40] = "",
    weekday: str | None = None,
    time: app_commands.Range[str, 1, 40] = "",
    weekly: bool = False,
) -> None:
    day = _WEEKDAYS.index(weekday) if weekday else None
    options = stages, starts_in, turn_time, title, day, time, weekly
    await dispatch(interaction, lambda s: s.announcing.command, *options)


@command("hand")
async def hand(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.playing.typed_hand)


@command("leave")
async def leave(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.seats.typed_leave)


@command("rules")
async def rules(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.explaining.typed_rules)


@command("learn")
async def learn(interaction: Interaction) -> None:
    await dispatch(interaction, lambda s: s.lesson.open)
