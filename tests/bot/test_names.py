"""Everybody is recognisable, in text and in pictures."""

import pytest

from bot.tables.screens.players import players
from bot.tables.viewing import visible
from bot.words.catalogue import words_in
from render.lettering import name_of
from tests.bot.room import alts, answer, text


def member(room, shown, username):
    room.people.append(room.guild.add_member(room.env.create_user(username, global_name=shown)))
    return room.people[-1]


async def drawn(room):
    return [name_of(each) for each in players(visible(await room.table()), words_in("en"))]


@pytest.mark.parametrize("shown", ["のぶ", "محمد", "王小明", "🎉"])
async def test_a_name_that_the_fonts_lack_is_drawn_as_the_username(room, shown):
    await room.sit(member(room, shown, "nobu_7"), room.ben)
    assert shown in text(room.board())
    assert (await drawn(room))[:2] == ["nobu_7", "Ben"]


@pytest.mark.parametrize("shown", ["\u3164", "\u2800", "\u200b", "\u3164 \u200d"])
async def test_a_blank_name_gives_way_to_the_username(room, shown):
    await room.sit(ghost := member(room, shown, "ghost"), room.ben)
    assert "**ghost**'s turn" in text(room.board())
    await room.finish(ghost)
    assert "1. ghost" in alts(answer(await room.slash(room.ben, "leaderboard")))[0]


@pytest.mark.parametrize("second", ["Ana", "ANA", "Ana🎉"])
async def test_namesakes_are_told_apart_at_the_table_and_on_the_boards(room, second):
    await room.sit(first := member(room, "Ana", "ana1"), member(room, second, "ana2"))
    assert f"Ana (ana1): 0. {second} (ana2): 0." in alts(room.board())[0]
    assert [name[-6:] for name in (await drawn(room))[:2]] == ["(ana1)", "(ana2)"]
    await room.finish(first)
    board = alts(answer(await room.slash(room.ben, "leaderboard")))[0]
    assert "1. Ana (ana1)" in board and f"2. {second} (ana2)" in board
