"""The season, titles, sharing boards, and who is on them."""

import json

import pytest

from bot.club.calendar import DAY
from data import seasons
from tests.bot.room import alts, answer, labels, menu, text, told
from tests.bot.test_records import board, end_first_round, forget


async def game(room, *people):
    """The first of them wins."""
    await room.sit(*people)
    await room.finish(people[0])


async def points(room):
    return dict(
        await room.rows("SELECT name, points FROM seasons JOIN members USING (guild, user)")
    )


async def test_finishers_get_a_point_and_one_for_each_finisher_below_them(room):
    await room.sit(room.ana, room.ben, room.cris, players=5)
    await room.tap(room.eva, "Take a seat", room.board())
    await end_first_round(room)
    await room.slash(room.cris, "leave")
    await room.finish(room.ana)
    assert await points(room) == {"Ana": 2, "Ben": 1}
    assert "1. Ana (you): 2, 1." in await board(room, room.ana, "season")


@pytest.mark.parametrize(("rounds", "counts"), [("One round", False), ("3 rounds", True)])
async def test_a_single_round_or_a_single_finisher_gives_nothing(room, rounds, counts):
    await game(room, room.cris)
    await room.slash(room.ana, "play")
    await room.behind("Options", room.ana, "House rules", room.board())
    await room.send_form(room.ana, await room.tap(room.ana, "Change single rules"), rounds=[rounds])
    await room.tap(room.ben, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    await room.finish(room.ana)
    assert await points(room) == ({"Ana": 2, "Ben": 1} if counts else {})


async def test_the_best_twenty_count_and_ties_go_to_fewer_games(room):
    for member, earned in (room.ana, [1] * 5 + [2] * 20), (room.ben, [4] * 10):
        await room.slash(member, "privacy")
        async with room.services.db.transaction() as sql:
            for table, each in enumerate(earned):
                await seasons.add_game(sql, room.guild.id, "2026-01", member.id, table, each)
    assert "1. Ben: 40, 10. 2. Ana (you): 40, 25." in await board(room, room.ana, "season")


async def test_a_months_podium_is_posted_once_and_its_titles_outlast_a_forgotten_rival(room):
    manager = room.member("Boss", manage_guild=True)
    screen, podium = (
        answer(await room.slash(manager, "settings")),
        room.guild.create_text_channel("podium"),
    )
    await manager.select(screen, [podium], custom_id=menu(screen, "home")["custom_id"])
    await game(room, room.ana, room.ben, room.cris)
    await room.wait(31 * DAY)
    await room.restart()
    await room.wait(DAY)
    (post,) = [each for each in room.posts(podium) if not labels(each)]
    assert post.created_at.hour == 9
    assert "Champion of January 2026: **Ana**" in text(post) and "1. Ana" in alts(post)[0]
    assert "2. Ben" in alts(post)[0] and "2. Cris" in alts(post)[0]
    said = told(await room.slash(room.ben, "stats", player=room.ana))
    assert "seasons **1**" in said and "ahead **0** · behind **1**" in said
    assert len(json.loads(await room.services.privacy.data.export(room.ana.id))["placings"]) == 1
    await forget(room, room.ana)
    screen = answer(await room.slash(room.ben, "leaderboard", board="season"))
    await room.choose(room.ben, screen, "board-menu", "Past…")
    assert (
        "January 2026" in alts(screen)[0]
        and "2. Ben" in alts(screen)[0]
        and "Ana" not in alts(screen)[0]
    )
    assert "Titles" not in told(await room.slash(room.ben, "stats"))
    await room.tap(room.ben, "Share", screen)
    assert "2. Ben" in alts(room.posts()[-1])[0]


async def test_a_board_is_shared_once_a_day(room):
    await game(room, room.ana, room.ben)
    screen, before = answer(await room.slash(room.ana, "leaderboard")), len(room.posts())
    await room.tap(room.ana, "Share", screen)
    await room.restart()
    assert "already shared" in told(await room.tap(room.ana, "Share", screen))
    (post,) = room.posts()[before:]
    assert "1. Ana: 1" in alts(post)[0]
    await room.wait(DAY)
    await room.tap(room.ana, "Share", screen)
    assert len(room.posts()) == before + 2


@pytest.mark.parametrize("taps", [False, True])
async def test_somebody_who_left_drops_off_the_boards_until_they_return(room, taps):
    await game(room, room.ana, room.ben)
    room.guild.remove_member(room.ana)
    await room.env.settle()
    for name in "wins", "rating", "season":
        shown = await board(room, room.ben, name)
        assert "Ana" not in shown and "1. Ben" in shown
    back = room.guild.add_member(room.ana.user)
    await (room.slash(back, "rules") if taps else room.wait(601))
    assert "1. Ana: 1, 1" in await board(room, room.ben)


async def test_a_manager_takes_somebody_off_the_boards_and_puts_them_back(room):
    await game(room, room.ana, room.ben)
    manager = room.member("Boss", manage_guild=True)
    screen = answer(await room.slash(manager, "settings"))
    await room.tap(manager, "More settings", screen)
    for shown in False, True:
        await manager.select(screen, [room.ana], custom_id=menu(screen, "off-boards")["custom_id"])
        await room.restart()
        assert ("Ana" in await board(room, room.ana)) == shown
