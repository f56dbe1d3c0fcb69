"""How long a lobby and a turn may take."""

from dataclasses import replace

from bot.live.fair_timer import Rule, Timing
from bot.tables import lobby, seating, turns
from data.model.game import GameRecord, Table
from data.model.table import Lobby

LOBBY_TIME = 15 * 60
SLOW_LOBBY_TIME = 3 * 86400
FULL_LOBBY_TIME = 20
GUEST_TIME = 5 * 60
"""A lobby lasts at least this long after somebody has joined it."""
READING_TIME = 20
ARRIVAL_TIME = 120
"""From a game's deal, for those who had to be called to it."""


def allowance(table: Table) -> int:
    """The seconds that the lobby, or the player on turn, gets in all."""
    if isinstance(table, Lobby):
        if table.starts_itself:
            return FULL_LOBBY_TIME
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
    elif isinstance(table, Lobby) and table.starts_itself:
        deadline = now + FULL_LOBBY_TIME if table.terms != before.terms else deadline
    elif isinstance(table, Lobby) and len(table.seats) > len(before.seats):
        deadline = max(deadline, now + GUEST_TIME)
    return table if deadline == table.deadline else replace(table, deadline=deadline)


def _timing(table: Table) -> Timing | None:
    if table.deadline is None:
        return None
    return Timing(table.guild, table.deadline, stage(table), allowance(table), once_shown=True)


def _run_out(table: Table, _: float) -> Table:
    if isinstance(table, GameRecord):
        return turns.time_out(table)
    return lobby.deal(table) if table.starts_itself else seating.close(table, "expired")


def _moved(table: Table, deadline: float) -> Table:
    """Lost time is also given back to those who have yet to arrive."""
    lost = deadline - (table.deadline or deadline)
    return replace(
        table, deadline=deadline, stage_began=table.stage_began and table.stage_began + lost
    )


TABLE_CLOCK = Rule[Table](_timing, _moved, _run_out)
