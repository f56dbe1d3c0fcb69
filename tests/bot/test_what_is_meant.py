"""A typed command acts on what its player is looking at, or asks."""

import pytest

from tests.bot.room import labels, told
from tests.bot.test_tournaments import begin, notice, sign_up, tournament


async def steps(room):
    return [(await room.table(number)).step for number in (1, 2)]


async def test_leave_under_a_sign_ups_panel_leaves_the_sign_up(room):
    await room.sit(room.ben, room.cris)
    await sign_up(room, 2)
    assert "left the tournament" in told(await room.slash(room.ben, "leave"))
    assert (await room.table()).seat_of(room.ben.id) == 0
    assert (await tournament(room)).entered == [room.ana.id]


async def test_a_move_under_a_sign_ups_panel_is_not_played_at_a_table(room):
    await room.sit(room.ben, room.cris)
    await sign_up(room, 2)
    assert "Nothing was played" in told(await room.slash(room.ben, "draw", source="stock"))
    await room.slash(room.ben, "draw", source="stock")
    assert (await room.table()).step == 1


async def test_a_move_goes_to_the_panel_that_was_shown_last(room):
    await room.sit(room.ana, room.ben)
    table = room.board()
    await begin(room, 2)
    stage = await room.table(2)
    member = next(m for m in room.people if m.id == stage.seats[0].user)
    await room.tap(room.ana, "My hand", table)
    await room.slash(room.ana, "draw", source="stock")
    assert await steps(room) == [1, 0]
    await room.tap(member, "My hand", notice(room))
    await room.slash(member, "draw", source="stock")
    assert await steps(room) == [1, 1]


async def test_with_neither_panel_before_them_it_asks(room):
    await room.sit(room.ana, room.ben)
    await begin(room, 2)
    await room.slash(room.ana, "solo", room.guild.create_text_channel("other"))
    assert "Which one" in told(await room.slash(room.ana, "leave"))
    assert await room.rows("SELECT * FROM results") == []


async def test_in_the_lesson_hand_shows_the_lesson(room):
    lesson = told(await room.slash(room.ana, "learn"))
    assert told(await room.slash(room.ana, "hand")) == lesson
    assert "in the lesson" in told(await room.slash(room.ana, "draw", source="stock"))
    await room.slash(room.ana, "solo")
    await room.slash(room.ana, "learn")
    assert told(await room.slash(room.ana, "hand")).startswith(lesson)
    assert "Stock" in labels((await room.tap(room.ana, "Game 1")).response)


async def test_an_easy_game_takes_an_untouched_games_place_and_asks_about_a_begun_one(room):
    for member in room.ana, room.ben:
        await room.slash(member, "solo")
    await room.slash(room.ben, "draw", source="stock")
    await room.tap_id(room.ana, room.panel(room.ana), "easy")
    assert "against easy" in told(await room.tap(room.ana, "More"))
    assert "loss" in told(await room.tap_id(room.ben, room.panel(room.ben), "easy"))
    assert await room.rows("SELECT * FROM results") == []


async def test_leave_under_a_new_lobby_leaves_the_lobby(room):
    await begin(room, 2)
    await room.slash(room.ben, "play")
    assert "left the table" in told(await room.slash(room.ben, "leave"))
    assert (await tournament(room)).has_entered(room.ben.id)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("private", ["solo", "daily", "learn"])
async def test_under_a_private_panel_nothing_is_done_to_a_table(room, private, restart):
    await room.sit(room.ana, room.ben)
    await room.slash(room.ana, private)
    if restart:
        await room.restart()
    assert "Which one" in told(await room.slash(room.ana, "leave"))
    assert "Nothing was played" in told(await room.slash(room.ana, "draw", source="stock"))
    table = await room.table(1)
    assert (table.step, table.seat_of(room.ana.id)) == (0, 0)


async def test_leave_under_an_ended_table_asks_before_it_leaves_a_tournament(room):
    await begin(room, 2)
    await room.sit(room.ana, room.cris)
    await room.finish(room.ana)
    assert "Leave the tournament?" in told(await room.slash(room.ana, "leave"))
