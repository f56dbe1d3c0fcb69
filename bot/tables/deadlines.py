"""How long a lobby and a turn may take."""

from dataclasses import replace

from bot.live.fair_timer import Rule, Timing
from bot.tables import seating, turns
from data.model.game import GameRecord, Table

LOBBY_TIME = 15 * 60
SLOW_LOBBY_TIME = 3 * 86400
READING_TIME = 20
ARRIVAL_TIME = 120
"""From a stage's start, for those who had to be called to it."""


def allowance(table: Table) -> int:
    """The seconds that the lobby, or the player on turn, gets in all."""
    if not isinstance(table, GameRecord):
        return SLOW_LOBBY_TIME if table.terms.slow else LOBBY_TIME
    game = table.game
    first_turn = not any(turn.seat == game.turn and turn.threw for turn in game.round.turns)
    reading = READING_TIME if game.rounds and first_turn else 0
    return (table.terms.turn_time or 0) + reading + ARRIVAL_TIME * _awaits(table)


def _awaits(table: Table) -> bool:
    return isinstance(table, GameRecord) and table.seats[table.game.turn].awaited


def stage(table: Table) -> tuple[str, int, bool]:
    """What a deadline is for: the lobby, or one turn."""
    return (
        table.status,
        table.turn_step if isinstance(table, GameRecord) else allowance(table),
        _awaits(table),
    )


def with_deadline(before: Table, table: Table, now: float) -> Table:
    """The table with its clock started afresh for a new turn, or stopped."""
    deadline = table.deadline
    if not table.terms.turn_time or table.status not in ("lobby", "playing"):
        deadline = None
    elif deadline is None or stage(before) != stage(table):
        deadline = now + allowance(table)
        if _awaits(table):
            deadline -= min(max(now - table.stage_began, 0), ARRIVAL_TIME)
    return table if deadline == table.deadline else replace(table, deadline=deadline)


def _timing(table: Table) -> Timing | None:
    if table.deadline is None:
        return None
    return Timing(table.guild, table.deadline, stage(table), allowance(table), once_shown=True)


def _run_out(table: Table, _: float) -> Table:
    return (
        turns.time_out(table) if isinstance(table, GameRecord) else seating.close(table, "expired")
    )


def _moved(table: Table, deadline: float) -> Table:
    """Lost time is also given back to those who have yet to arrive."""
    lost = deadline - (table.deadline or deadline)
    return replace(
        table, deadline=deadline, stage_began=table.stage_began and table.stage_began + lost
    )


TABLE_CLOCK = Rule[Table](_timing, _moved, _run_out)
