"""Who sits with whom."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from engine.tournament.lot import lot
from engine.tournament.points import TABLE, Finish
from engine.tournament.ranking import meetings, standings

REACH = 2
"""Nobody takes the seat of somebody more than this many points from their own score."""
_SIDEWAYS_PASSES = 4
"""A swap that gains nothing often opens the way to one that does."""


def seat(
    users: Sequence[int], finishes: Sequence[Finish], stage: int, seed: int
) -> tuple[tuple[int, ...], ...]:
    """The tables of a stage, from the finishes of the stages before it.

    Tables are filled from the top of the standings, which at first are a draw by lot. Then people
    swap tables wherever that makes for fewer repeat meetings, the closest scores first, and nobody
    moves more than two points up or down the standings.

    The tables are the fewest that hold everybody, and as even as can be. They come in the order of
    their best placed person, and each has its seats by lot.
    """
    earlier = [finish for finish in finishes if finish.stage < stage]
    ranked = standings(users, earlier, seed)
    met = meetings(earlier)
    tables = _without_repeats(
        [row.points for row in ranked],
        [[met[row.user].get(other.user, 0) for other in ranked] for row in ranked],
    )
    people = ([ranked[rank].user for rank in table] for table in sorted(tables, key=min))
    return tuple(
        tuple(sorted(table, key=lambda user: lot(seed, f"seats/{stage}", user))) for table in people
    )


def _table_numbers(people: int) -> list[int]:
    """The table of each seat. Fuller tables come first, so leaders meet the fewest computers."""
    count = ceil(people / TABLE)
    return sorted(rank % count for rank in range(people))


def _without_repeats(points: list[float], met: list[list[int]]) -> list[set[int]]:
    """Tables of ranks, where seat `n` starts as rank `n`'s. A pair counts for each time it met."""
    table_of, sitter = _table_numbers(len(points)), list(range(len(points)))
    tables = [{rank for rank in sitter if table_of[rank] == n} for n in sorted(set(table_of))]
    swaps = sorted(
        (points[high] - points[low], low - high, high, low)
        for high, low in combinations(sitter, 2)
        if table_of[high] != table_of[low] and points[high] - points[low] <= 2 * REACH
    )

    def repeats(rank: int, table: set[int]) -> int:
        return sum(map(met[rank].__getitem__, table))

    def swap_around(sideways: bool) -> bool:
        """One pass; says whether anybody moved. A swap that leaves as many repeats is made if it
        restores the order of scores or, with `sideways`, if either is in a repeat.
        """
        swapped = False
        for _, _, high, low in swaps:
            one, other = sitter[high], sitter[low]
            if abs(points[one] - points[low]) > REACH or abs(points[other] - points[high]) > REACH:
                continue
            upper, lower = tables[table_of[high]], tables[table_of[low]]
            now = repeats(one, upper) + repeats(other, lower)
            even_will_do = now > 0 if sideways else points[one] < points[other]
            if not now and not even_will_do:
                continue
            then = repeats(one, lower) + repeats(other, upper) - 2 * met[one][other]
            if then < now or (then == now and even_will_do):
                sitter[high], sitter[low] = other, one
                upper ^= {one, other}
                lower ^= {one, other}
                swapped = True
        return swapped

    for _ in range(_SIDEWAYS_PASSES):
        swap_around(sideways=True)
    while swap_around(sideways=False):  # ends, as each swap lessens repeats or disorder
        pass
    return tables
