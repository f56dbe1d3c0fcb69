"""Moves at a table: by people, by computers, and by the clock."""

import asyncio
from dataclasses import replace

from bot.tables.latecomers import seat_waiting
from bot.tables.seating import go_away, seat_at, with_status
from bot.tables.verdicts import was_a_person
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table
from engine import IllegalMove, Move, computer

MISSES = 2
STAND_IN = "normal"
"""Who plays for a person, whatever the table's level: idling must neither help nor ruin them."""


def on_turn(table: Table, user: int, step: int | None = None) -> GameRecord:
    """The game, if the person may move in it now; a button also names the step that it was for."""
    number = seat_at(table, user)
    if table.ended:
        raise Refusal("game-ended")
    if not isinstance(table, GameRecord):
        raise Refusal("not-dealt")
    if table.seats[number].away:
        raise Refusal("away-first")
    if table.displaced and table.tournament:
        raise Refusal("tournament-waiting")
    if table.unreachable or table.displaced:
        raise Refusal("paused-unreachable" if table.unreachable else "paused-displaced")
    if step not in (None, table.step):
        raise Refusal("stale")
    if table.game.turn != number:
        raise Refusal("you-are-out" if number in table.game.out else "not-your-turn")
    return table


def play(table: Table, user: int, move: Move, step: int | None = None) -> Table:
    table = on_turn(table, user, step)
    number, game = table.game.turn, table.game
    try:
        after = game.play(move)
    except IllegalMove as illegal:
        raise Refusal(f"illegal-{illegal.reason}", card=move.card or "") from None
    # A move gets past the showdown on screen, but not past a later one.
    seen = min(table.seats[number].seen + 1, len(game.rounds))
    misses = table.seats[number].misses if after.round.drawn else 0  # a draw is only half a turn
    return replace(table, game=after).with_seat(number, misses=misses, seen=seen, unseen=False)


def get_past(table: Table, user: int, showdown: int) -> Table:
    number = seat_at(table, user)
    rounds = table.game.rounds if isinstance(table, GameRecord) else ()
    if table.seats[number].seen == showdown < len(rounds):
        return table.with_seat(number, seen=showdown + 1)
    return table


def use_hint(table: Table, user: int, step: int) -> Table:
    table = on_turn(table, user, step)
    if not table.terms.has_hints:
        raise Refusal("no-hints")
    return table if table.hinted else replace(table, hinted=True)


def time_out(table: GameRecord) -> GameRecord:
    """A computer finishes the turn that is going on."""
    number, round_number, turn_step = table.game.turn, table.game.round.number, table.turn_step
    table = table.noting(number, "timed-out")
    while table.turn_step == turn_step:
        table = computer_moves(table)
    misses = table.seats[number].misses + 1
    table = table.with_seat(number, misses=misses, awaited=False)
    return table if misses < MISSES else go_away(table, number, round_number)


async def play_on(table: Table) -> Table:
    """Let the computers move, until a person must or the game stops."""
    table = with_status(seat_waiting(table))
    while isinstance(table, GameRecord) and table.status == "playing":
        if table.seats[table.game.turn].present:
            break
        moved = computer_moves(table)
        table = with_status(seat_waiting(moved))
        if moved.terms.level == "expert" and not moved.game.round.drawn:
            await asyncio.sleep(0)  # so that other tables go on meanwhile
    return table


def computer_moves(table: GameRecord) -> GameRecord:
    game = table.game
    seat = table.seats[game.turn]
    level = STAND_IN if was_a_person(seat) else table.terms.level
    move = computer(level).choose(game.view(game.turn))
    if seat.seated:
        table = replace(table, covered=(*table.covered, table.step))
        table = table.with_seat(game.turn, stood_in=seat.stood_in + bool(move.card))
    return replace(table, game=game.play(move))
