"""What time does to a tournament, and to its tables."""

from dataclasses import replace

from bot.club.calendar import WEEK
from bot.live.fair_timer import Rule, Timing
from bot.tables.seating import with_status
from bot.tables.turns import computer_moves
from bot.tournaments import entries, schedule
from bot.tournaments.stages import BREAK, LAST_ROUND, TO_LAST_ROUND
from data.model.game import GameRecord, Table
from data.model.tournament import Tournament


def allowance(tournament: Tournament) -> int:
    stage = LAST_ROUND if tournament.last_round_called else TO_LAST_ROUND
    return {"signup": 6 * WEEK, "break": BREAK}.get(tournament.phase, stage)


def set_waiting(tournament: Tournament, waiting: bool, now: float) -> Tournament:
    """After a wait its phase gets its whole time again."""
    due = tournament.due and now + allowance(tournament)
    if tournament.phase == "signup" and tournament.due:
        due = max(tournament.due, now + BREAK)
        tournament = replace(
            tournament, starts_at=tournament.starts_at and max(tournament.starts_at, due)
        )
    return replace(tournament, waiting=waiting, due=due)


def _timing(tournament: Tournament) -> Timing | None:
    if tournament.due is None or tournament.waiting:
        return None
    stage = tournament.phase, tournament.stage, tournament.last_round_called, tournament.notice
    timing = Timing(tournament.guild, tournament.due, stage, allowance(tournament))
    if tournament.phase == "signup" and tournament.notice == "given":
        return timing._replace(once_shown=True, fixed=True, least=schedule.TO_CONFIRM)
    return timing._replace(once_shown=stage[0] == "stage", fixed=stage[0] == "signup")


def _run_out(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase == "stage" and not tournament.last_round_called:
        return replace(tournament, last_round_called=True, due=now + LAST_ROUND)
    if tournament.phase != "signup":
        return replace(tournament, due=None)
    if not tournament.starts_itself:
        return entries.stop(tournament, "expired")
    if schedule.is_missed(tournament, now):
        return entries.stop(tournament, "missed")
    if tournament.notice == "due":
        return schedule.give_notice(tournament, now)
    if len(tournament.present) < entries.FEWEST:
        return entries.stop(tournament, "too-few")
    return entries.start(tournament, 0)


TOURNAMENT_CLOCK = Rule[Tournament](_timing, lambda each, at: replace(each, due=at), _run_out)


def call_last_round(table: Table) -> Table:
    if not isinstance(table, GameRecord) or table.ended or table.last_round:
        return table
    return replace(table, last_round=table.game.round.number)


def finish_for_them(table: Table) -> Table:
    """Computers play the last round out. Those turns are held against nobody who is there."""
    table = call_last_round(table)
    for number, seat in enumerate(table.seats):
        if isinstance(table, GameRecord) and not table.ended and seat.present:
            table = table.noting(number, "cut-off")
    while isinstance(table, GameRecord) and not table.ended:
        seat = table.seats[number := table.game.turn]
        table = computer_moves(table)
        if seat.present:
            spared = seat.spared + table.seats[number].stood_in - seat.stood_in
            table = table.with_seat(number, stood_in=seat.stood_in, spared=spared)
        table = with_status(table)
    return table
