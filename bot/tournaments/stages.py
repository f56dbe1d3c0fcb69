"""From one stage of a tournament to the next, the final, and the champion."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.tables import lobby
from bot.tables.verdicts import verdicts
from bot.tournaments.entries import FEWEST, stop
from bot.tournaments.view import FEWEST_FOR_A_FINAL, FINAL_ROUNDS, ROUNDS, points_of, stage_terms
from data.model.game import GameRecord, Table
from data.model.table import FULL_TABLE, Lobby, Seat
from data.model.tournament import Tournament
from engine.tournament import Finish, Standing, seat, standings

BREAK, TO_LAST_ROUND, LAST_ROUND = 60, 12 * 60, 3 * 60


def ranked(tournament: Tournament, finishes: Sequence[Finish]) -> tuple[Standing, ...]:
    """The standings, in which the final plays no part.

    Somebody whom a rival has removed keeps what they had earned, so that the rival gains nothing.
    """
    played = {finish.user for finish in finishes if finish.played}
    users = [
        each.user
        for each in tournament.entrants
        if each.presence != "removed"
        or (each.user in played and tournament.entrant(each.removed_by or 0))
    ]
    before = [finish for finish in finishes if finish.stage <= tournament.stages]
    return standings(users, before, tournament.seed)


def final_order(tournament: Tournament, finishes: Sequence[Finish]) -> list[Standing]:
    """Those who played the final out, by its places, then all others who took part."""
    final = {f.user: f.points for f in finishes if f.stage > tournament.stages and f.played}
    took_part, contenders = {finish.user for finish in finishes}, _contenders(finishes)
    rows = [row for row in ranked(tournament, finishes) if row.user in took_part]
    rows.sort(key=lambda row: (row.user not in contenders, -final.get(row.user, -1)))
    return [row._replace(place=place) for place, row in enumerate(rows, 1)]


def after_tables(
    tournament: Tournament, tables: Sequence[Table], finishes: Sequence[Finish], now: float
) -> Tournament:
    """Note who was away as their table ended, and end the stage with its last table."""
    if tournament.phase not in ("stage", "final"):
        return tournament
    for table in tables:
        if table.ended and table.id not in tournament.settled:
            tournament = replace(tournament, settled=(*tournament.settled, table.id))
            away = {each.user for each in table.seats if each.away}
            for user in away.intersection(tournament.present):
                tournament = tournament.with_entrant(user or 0, presence="away")
    if not all(table.ended for table in tables):
        return tournament
    took_part = max(tournament.took_part, len({finish.user for finish in finishes}))
    tournament = replace(tournament, took_part=took_part)
    has_final = tournament.phase == "stage" and took_part >= FEWEST_FOR_A_FINAL
    if tournament.stage < tournament.stages or has_final:
        return replace(tournament, phase="break", due=now + BREAK)
    return _ended(tournament, finishes)


def next_stage(
    tournament: Tournament, finishes: Sequence[Finish], now: float, looking: Callable[[int], bool]
) -> tuple[Tournament, list[Table]]:
    """Seat those who are present. Whoever is not `looking` at a panel will be called."""
    number, final = tournament.stage + 1, tournament.stage == tournament.stages
    groups: Sequence[Sequence[int]] = ()
    if final and len(best := _finalists(tournament, finishes)) >= FEWEST:
        groups = (best,)
    elif not final and len(tournament.entered) >= FEWEST:
        groups = seat(tournament.present, finishes, number, tournament.seed)
    if not groups:
        return _ended_early(tournament, finishes), []
    terms = stage_terms(tournament, FINAL_ROUNDS if final else ROUNDS)
    lobby_of = partial(
        Lobby,
        terms=replace(terms, kind="final" if final else "stage"),
        guild=tournament.guild,
        channel=tournament.channel,
        parent=tournament.parent,
        tournament=tournament.id,
        stage=number,
        stage_began=now,
    )
    seats = {
        user: Seat(
            user, name, username=username, awaited=not looking(user), unseen=not looking(user)
        )
        for user, name, username, *_ in tournament.entrants
    }
    tables: list[Table] = [
        lobby.deal(lobby_of(table_number=n, seats=tuple(seats[user] for user in group)))
        for n, group in enumerate(groups)
    ]
    begun = replace(tournament, stage=number, settled=(), last_round_called=False)
    if final:
        return replace(begun, phase="final", due=None), tables
    return replace(begun, phase="stage", due=now + TO_LAST_ROUND), tables


def finishes_of(table: GameRecord) -> Iterator[Finish]:
    game, where = table.game, (table.stage, table.table_number)
    rounds = sum(showdown.ending != "chinchon" for showdown in game.rounds)
    for verdict in verdicts(table):
        if user := verdict.holder.user:
            points, total = points_of(verdict, game.places), game.scores[verdict.seat]
            played = "tournament" in verdict.counts
            yield Finish(*where, user, points, total, rounds, played, verdict.own)


def _finalists(tournament: Tournament, finishes: Sequence[Finish]) -> tuple[int, ...]:
    rows = ranked(tournament, finishes)
    return tuple(row.user for row in rows if row.user in tournament.present)[:FULL_TABLE]


def _contenders(finishes: Sequence[Finish]) -> set[int]:
    return {finish.user for finish in finishes if finish.played and finish.own}


def _ended(tournament: Tournament, finishes: Sequence[Finish]) -> Tournament:
    """A title needs two people who each finished a stage, playing most of their own turns."""
    placed = {row.user for row in final_order(tournament, finishes)}
    if len(placed & _contenders(finishes)) >= FEWEST:
        return replace(tournament, phase="over", due=None)
    return stop(tournament, "too-few" if len(tournament.entered) < FEWEST else "unplayed")


def _ended_early(tournament: Tournament, finishes: Sequence[Finish]) -> Tournament:
    """The standings hold, but crown nobody whose own going has cut the others' chances short."""
    ended = _ended(tournament, finishes)
    if ended.phase == "off":
        return ended
    leader = final_order(tournament, finishes)[0].user
    stayed = leader in (tournament.present or tournament.entered)
    return replace(ended, stopped="too-few") if stayed else stop(tournament, "too-few")
