"""How long a lobby and a turn may take."""

from dataclasses import replace

from data.table import Table

TURN_TIMES = (30, 90, 300, 86400)
LOBBY_TIME = 15 * 60
READING_TIME = 20


def allowance(table: Table) -> int:
    """The seconds that the lobby, or the player on turn, gets in all."""
    if table.game is None:
        return LOBBY_TIME
    game = table.game
    first_turn = not any(turn.seat == game.turn and turn.threw for turn in game.round.turns)
    return (table.turn_time or 0) + (READING_TIME if game.rounds and first_turn else 0)


def wound(before: Table, table: Table, now: float) -> Table:
    """The table with its clock started afresh for a new turn, or stopped."""
    deadline = table.deadline
    if not table.turn_time or table.status not in ("lobby", "playing"):
        deadline = None
    elif deadline is None or (before.status, before.turn_step) != (table.status, table.turn_step):
        deadline = now + allowance(table)
    return table if deadline == table.deadline else replace(table, deadline=deadline)
