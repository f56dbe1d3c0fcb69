from dataclasses import replace
from itertools import islice

import pytest

from data import tables
from data.model.game import GameRecord
from data.model.table import Seat, Terms
from tests.engine.test_games import random_game


async def opened(sql, game):
    seats = (Seat(7, "Ana"), *[Seat()] * (len(game.scores) - 1))
    table = GameRecord(
        terms=Terms("solo", game.rules),
        guild=1,
        channel=2,
        seats=seats,
        status="playing",
        game=game,
    )
    return await tables.insert(sql, table, 1.0)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("moves_a_save", [1, 7])
async def test_a_game_saved_move_by_move_is_whole_after_each_save(db, seed, moves_a_save):
    first, *later = islice(random_game(seed), 0, 400, moves_a_save)
    async with db.transaction() as sql:
        table = await opened(sql, first)
        for game in later:
            table = await tables.update_play(sql, replace(table, game=game))
            assert await tables.load(sql, table.id) == table


async def test_a_save_with_no_move_leaves_the_moves_as_they_were(db):
    for game in islice(random_game(0), 3):
        async with db.transaction() as sql:
            table = await opened(sql, game)
            table = await tables.update_play(sql, replace(table, hinted=True))
            assert await tables.load(sql, table.id) == table


async def test_a_move_on_a_table_that_was_saved_meanwhile_writes_nothing(db):
    first, second = islice(random_game(0), 2)
    async with db.transaction() as sql:
        stale = await opened(sql, first)
        saved = await tables.update_play(sql, replace(stale, game=second))
        with pytest.raises(tables.Conflict):
            await tables.update_play(sql, replace(stale, game=second))
        assert await tables.load(sql, stale.id) == saved
