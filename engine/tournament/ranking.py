"""The standings, and why each person stands where they do."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import inf
from typing import Literal, NamedTuple

from engine.tournament.lot import lot
from engine.tournament.points import Finish

Reason = Literal["points", "stages", "per_round", "opponents", "lot"]
_BEFORE_THE_LOT: tuple[Reason, ...] = "points", "stages", "per_round", "opponents"


class Standing(NamedTuple):
    place: int
    """From 1, and never shared."""
    user: int
    points: float
    stages: int
    """Stages played."""
    per_round: float | None
    """Card points a round in those stages. None, for no round, ranks below any number."""
    opponents: float
    """The points of everybody who shared a table with them. Somebody met twice counts twice."""
    decided_by: Reason
    """What puts them above the next person, and "points" for the last."""


def meetings(finishes: Sequence[Finish]) -> defaultdict[int, Counter[int]]:
    """How often each person shared a table with each other, whether or not both stayed."""
    tables = defaultdict(list)
    for finish in finishes:
        tables[finish.stage, finish.table].append(finish.user)
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in tables.values():
        for user, other in permutations(table, 2):
            met[user][other] += 1
    return met


def standings(users: Sequence[int], finishes: Sequence[Finish], seed: int) -> tuple[Standing, ...]:
    """By points, more stages played, fewer card points a round, opponents' points, and lot.

    Everybody in `users` has a place, and nobody else. Others' finishes still count as opponents'.
    """
    points: defaultdict[int, float] = defaultdict(float)
    played = defaultdict(list)
    for finish in finishes:
        points[finish.user] += finish.points
        if finish.played:
            played[finish.user].append(finish)
    met = meetings(finishes)

    def unplaced(user: int) -> Standing:
        rounds = sum(finish.rounds for finish in played[user])
        per_round = sum(finish.card_points for finish in played[user]) / rounds if rounds else None
        opponents = sum((points[other] * times for other, times in met[user].items()), 0.0)
        return Standing(0, user, points[user], len(played[user]), per_round, opponents, "points")

    def order(row: Standing) -> tuple[object, ...]:
        # A negative id stands in for somebody's own, and must not draw them a worse lot.
        return _merits(row), row.user >= 0, lot(seed, "standings", row.user)

    rows = sorted(map(unplaced, set(users)), key=order)
    reasons: list[Reason] = [*map(_reason, rows, rows[1:]), "points"]
    return tuple(row._replace(place=n + 1, decided_by=reasons[n]) for n, row in enumerate(rows))


def _merits(row: Standing) -> tuple[float, ...]:
    """In the order of `_BEFORE_THE_LOT`, and the lower the better."""
    return -row.points, -row.stages, inf if row.per_round is None else row.per_round, -row.opponents


def _reason(above: Standing, below: Standing) -> Reason:
    for reason, one, other in zip(_BEFORE_THE_LOT, _merits(above), _merits(below), strict=True):
        if one != other:
            return reason
    return "lot"
