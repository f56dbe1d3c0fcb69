"""Points, standings and seating, over whole tournaments that people join and leave."""

from collections import Counter
from itertools import combinations, pairwise, product
from math import ceil, inf
from random import Random
from statistics import mean
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tournament import Finish, points_for, season_points, seat, standings
from tests.engine.strategies import examples


class Stage(NamedTuple):
    number: int
    seed: int
    users: list[int]
    before: list[Finish]
    tables: tuple[tuple[int, ...], ...]

    @property
    def points(self):
        return {row.user: row.points for row in standings(self.users, self.before, self.seed)}


def places_of(totals):
    return [1 + sum(other < total for other in totals) for total in totals]


def in_score_order(users, finishes, stage, seed):
    """The plain alternative: the standings, cut into tables."""
    ranked, count = (row.user for row in standings(users, finishes, seed)), ceil(len(users) / 4)
    sizes = [len(range(table, len(users), count)) for table in range(count)]
    return tuple(tuple(next(ranked) for _ in range(size)) for size in sizes)


def tournament(people, stages, seed, churn=0.0, seating=seat):
    """Each stage as it is seated. `churn` is the chance of being away, of leaving and of coming."""
    chance, finishes, seated = Random(seed), [], []
    everybody = chance.sample(range(10**17, 10**18), 64)
    users = everybody[:people]
    for number in range(1, stages + 1):
        tables = seating(users, finishes, number, seed)
        seated.append(Stage(number, seed, users, list(finishes), tables))
        for table, sitters in enumerate(tables):
            totals = [chance.randrange(-10, 30) for _ in range(4)]
            rounds = chance.choice((0, 2, 3, 3, 3))
            for user, total, points in zip(
                sitters, totals, points_for(places_of(totals)), strict=False
            ):
                played = chance.random() >= churn
                finishes.append(Finish(number, table, user, points * played, total, rounds, played))
        coming = [u for u in everybody if u not in users and chance.random() < churn * people / 64]
        users = [user for user in users if chance.random() >= churn] + coming
    return seated


tournaments = st.builds(
    tournament,
    st.integers(2, 64),
    st.integers(1, 7),
    st.integers(0, 2**63),
    st.sampled_from((0.0, 0.1, 0.4)),
)


def pairs_met(finishes):
    tables = {}
    for finish in finishes:
        tables.setdefault(finish[:2], []).append(finish.user)
    return Counter(pair for table in tables.values() for pair in combinations(sorted(table), 2))


def repeats(tables, met):
    return sum(met[pair] for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 4, 1, 3), (2, 0, 3, 1)),
        ((1, 1, 3, 4), (2.5, 2.5, 1, 0)),
        ((2, 1, 2, 2), (1, 3, 1, 1)),
        ((3, 1, 3, 1), (0.5, 2.5, 0.5, 2.5)),
        ((1, 1, 1, 1), (1.5, 1.5, 1.5, 1.5)),
    ],
)
def test_points_go_by_place_and_equal_places_average(places, points):
    assert points_for(places) == points


def test_every_table_gives_six_points():
    assert {sum(points_for(places_of(totals))) for totals in product(range(4), repeat=4)} == {6}


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((), ()),
        ((1,), (0,)),
        ((4, 2), (1, 2)),
        ((1, 1), (1, 1)),
        ((1, 1, 3, 4), (3, 3, 2, 1)),
        ((8, 2, 5, 5), (1, 4, 2, 2)),
    ],
)
def test_the_season_counts_only_the_people_finished_above(places, points):
    assert season_points(places) == points


@examples(60)
@given(tournaments)
def test_everybody_has_one_seat_at_the_fewest_and_most_even_tables(stages):
    for stage in stages:
        assert sorted(user for table in stage.tables for user in table) == sorted(stage.users)
        sizes = [len(table) for table in stage.tables]
        assert len(sizes) == ceil(len(stage.users) / 4)
        assert all(size <= 4 and size - min(sizes) <= 1 for size in sizes)


@examples(30)
@given(tournaments)
def test_the_order_of_people_and_finishes_changes_nothing(stages):
    number, seed, users, before, tables = stages[-1]
    assert seat(users[::-1], before[::-1], number, seed) == tables
    assert standings(users[::-1], before[::-1], seed) == standings(users, before, seed)


def test_a_stage_is_seated_the_same_once_its_own_finishes_are_in():
    *_, stage, after = tournament(23, 4, seed=1)
    assert seat(stage.users, after.before, stage.number, stage.seed) == stage.tables


@pytest.mark.parametrize(("users", "tables"), [((), ()), ((7,), ((7,),)), ((7, 7), ((7,),))])
def test_an_emptied_room_is_still_seated(users, tables):
    assert seat(users, [], 1, 0) == tables


def test_the_first_stage_is_a_fair_draw():
    draws = [seat(range(8), [], 1, seed) for seed in range(1400)]
    seats = Counter(pair for first, second in draws for pair in enumerate(first + second))
    assert len(seats) == 64 and all(130 < count < 220 for count in seats.values())  # about 175
    pairs = Counter(p for draw in draws for table in draw for p in combinations(sorted(table), 2))
    assert len(pairs) == 28 and all(530 < count < 670 for count in pairs.values())  # about 600


def test_the_leader_may_have_any_seat():
    finishes = [Finish(1, 0, user, 3 - user, 0, 3, True) for user in range(4)]
    assert {seat(range(4), finishes, 2, seed)[0].index(0) for seed in range(40)} == {0, 1, 2, 3}


@examples(60)
@given(tournaments)
def test_like_scores_sit_together_and_the_leader_at_the_first_table(stages):
    for stage in stages:
        points = stage.points
        plain = in_score_order(stage.users, stage.before, stage.number, stage.seed)
        by_score = [sorted(points[user] for user in table) for table in plain]
        for table in stage.tables:
            scores = sorted(points[user] for user in table)
            assert any(
                all(abs(one - other) <= 2 for one, other in zip(scores, own, strict=True))
                for own in by_score
                if len(own) == len(scores)
            )
        best = [min(map(list(points).index, table)) for table in stage.tables]
        assert best == sorted(best)
        if not repeats(plain, pairs_met(stage.before)):
            assert list(map(set, stage.tables)) == list(map(set, plain))


@examples(40)
@given(tournaments)
def test_no_repeat_is_left_that_two_people_on_one_score_could_swap_away(stages):
    for stage in stages:
        points, met = stage.points, pairs_met(stage.before)
        plain = in_score_order(stage.users, stage.before, stage.number, stage.seed)
        assert repeats(stage.tables, met) <= repeats(plain, met)
        for upper, lower in combinations(map(set, stage.tables), 2):
            for one, other in product(upper, lower):
                if points[one] == points[other]:
                    swapped = upper ^ {one, other}, lower ^ {one, other}
                    assert repeats(swapped, met) >= repeats((upper, lower), met)


@pytest.mark.parametrize("people", [32, 45, 64])
def test_a_large_room_has_no_repeat_in_its_second_stage(people):
    for seed in range(10):
        stage = tournament(people, 2, seed, churn=0.1)[-1]
        assert repeats(stage.tables, pairs_met(stage.before)) == 0


@pytest.mark.parametrize(
    ("people", "stages", "share"), [(12, 3, 0.7), (16, 3, 0.4), (32, 5, 0.2), (64, 7, 0.1)]
)
def test_far_fewer_repeats_than_score_order_for_a_little_more_spread(people, stages, share):
    def figures(seating):
        later = [s for seed in range(8) for s in tournament(people, stages, seed, 0.1, seating)[1:]]
        scores = [list(map(p.get, table)) for s in later for p in [s.points] for table in s.tables]
        return (
            sum(repeats(stage.tables, pairs_met(stage.before)) for stage in later),
            mean(max(table) - min(table) for table in scores),
        )

    (ours, spread), (plain, plain_spread) = figures(seat), figures(in_score_order)
    assert ours < share * plain
    assert spread < plain_spread + 1


@examples(60)
@given(tournaments)
def test_the_standings_add_up_and_say_what_parts_each_from_the_next(stages):
    _, seed, users, finishes, _ = stages[-1]
    rows = standings(users, finishes, seed)
    assert sorted(row.user for row in rows) == sorted(users)
    assert [row.place for row in rows] == list(range(1, len(users) + 1))
    points, met = Counter(), pairs_met(finishes)
    for finish in finishes:
        points[finish.user] += finish.points
    for row in rows:
        played = [finish for finish in finishes if finish.user == row.user and finish.played]
        cards, rounds = sum(f.card_points for f in played), sum(f.rounds for f in played)
        assert (row.points, row.stages) == (points[row.user], len(played))
        assert row.per_round == (cards / rounds if rounds else None)
        assert row.opponents == sum(points[u] * met[tuple(sorted((u, row.user)))] for u in points)
    for above, below in pairwise(rows):
        ours, theirs = (inf if row.per_round is None else row.per_round for row in (above, below))
        leads = {
            "points": above.points - below.points,
            "stages": above.stages - below.stages,
            "per_round": (ours < theirs) - (ours > theirs),
            "opponents": above.opponents - below.opponents,
            "lot": 1,
        }
        assert above.decided_by == next(reason for reason, lead in leads.items() if lead)
        assert leads[above.decided_by] > 0
    assert all(row.decided_by == "points" for row in rows[-1:])


def test_each_tie_break_outranks_those_after_it():
    finishes = [
        Finish(1, 0, 1, 3, 90, 3, True),
        Finish(1, 1, 2, 1, 60, 3, True),
        Finish(2, 0, 2, 1, 60, 3, True),
        Finish(1, 2, 3, 2, 10, 2, True),
        Finish(2, 1, 3, 0, 99, 3, False),
        Finish(1, 3, 4, 2, 18, 3, True),
        Finish(1, 3, 99, 3, 0, 3, True),  # since removed
        Finish(1, 4, 5, 2, 12, 2, True),
        Finish(1, 5, 6, 2, 0, 0, True),
    ]
    rows = standings(range(1, 9), finishes, 0)
    assert [row[1:] for row in rows[:6]] == [
        (1, 3, 1, 30, 0, "points"),
        (2, 2, 2, 20, 0, "stages"),
        (3, 2, 1, 5, 0, "per_round"),
        (4, 2, 1, 6, 3, "opponents"),
        (5, 2, 1, 6, 0, "per_round"),
        (6, 2, 1, None, 0, "points"),
    ]
    assert [row[2:] for row in rows[6:]] == [(0, 0, None, 0, "lot"), (0, 0, None, 0, "points")]


def test_somebody_met_twice_counts_twice():
    finishes = [Finish(stage, 0, user, user, 0, 3, True) for stage in (1, 2) for user in (1, 3)]
    assert [row.opponents for row in standings([1, 3], finishes, 0)] == [4, 12]


def test_the_lot_follows_the_seed_and_not_who_else_came():
    def order(users, seed):
        return [row.user for row in standings(users, [], seed) if row.user < 10]

    assert order(range(10), 1) == order(range(64), 1) != order(range(10), 2)
