"""A game night, from sign-up to champion."""

import json
import re
from dataclasses import replace

import pytest

from engine import computer
from engine.rules import PRESETS
from tests.bot.room import alts, answer, labels, menu, text, told
from tests.bot.test_records import forget


def notice(room):
    """The tournament's newest message."""
    return [post for post in room.posts() if "Options" in labels(post)][-1]


async def sign_up(room, count, **options):
    people = await room.crowd(count)
    await room.slash(people[0], "tournament", **options)
    for member in people[1:]:
        await room.tap(member, "Join", notice(room))
    return people


async def begin(room, count, **options):
    people = await sign_up(room, count, **options)
    await room.tap(people[0], "Start", notice(room))
    return people


async def remove(room, by, member):
    """Gives the answer to the choice, having confirmed it if that was asked."""
    options = answer(await room.tap(by, "Options", notice(room)))
    asked = answer(
        await by.select(options, [member], custom_id=menu(options, "remove")["custom_id"])
    )
    said = text(asked)
    if "Remove" in labels(asked):
        await room.tap(by, "Remove", asked)
    return said


async def tournament(room):
    return await room.services.tournaments.get(1)


async def tables(room):
    return [await room.table(number) for number in (await tournament(room)).tables]


async def come(room, table):
    """Those who have not seen their game look at it."""
    for member in room.people:
        if any(seat.unseen and seat.user == member.id for seat in table.seats):
            await room.slash(member, "hand")


async def play_stage(room, only=None):
    """Everybody plays as `normal` does: a first turn by typing, and the rest behind the scenes."""

    def play_out(table):
        game = table.game
        while not game.over:
            game = game.play(computer("normal").choose(game.view(game.turn)))
        return replace(table, game=game)

    for table in (await tables(room))[:only]:
        if not table.ended:
            member = next(m for m in room.people if m.id == table.seats[table.game.turn].user)
            await room.typed_move(member, table)
            await come(room, table)
            await room.as_bot(room.services.tables.change(table.id, play_out))


async def test_nine_people_play_two_stages_and_a_final_through_restarts(room):
    people = await begin(room, 9, stages=2)
    assert [sum(s.user is not None for s in t.seats) for t in await tables(room)] == [3, 3, 3]
    assert all("Your hand" in alts(room.panel(member))[0] for member in people)
    assert room.pings() == [] and "Take a seat" not in labels(notice(room))
    first = notice(room)
    await play_stage(room)
    assert "next stage begins" in text(notice(room))
    await room.wait(60)
    assert notice(room).id == first.id and "Stage 2 of 2" in alts(notice(room))[0]
    assert all("Stage 2" in text(room.panel(m)) and len(room.private(m)) == 1 for m in people)
    await play_stage(room, only=1)
    await room.restart(down_for=600)
    await play_stage(room)
    best = (await room.services.tournaments.view(await tournament(room))).standings[:4]
    await room.restart()
    await room.wait(61)
    (final,) = await tables(room)
    assert (final.known_people, final.rules.rounds) == ({row.user for row in best}, 5)
    await play_stage(room)
    (final,) = await tables(room)
    winner = final.seats[final.game.winners[0]]
    assert f"**{winner.name}** is the champion" in text(room.posts()[-1])
    assert "Champion" in alts(room.posts()[-1])[0]
    assert await room.rows("SELECT user FROM placings WHERE place = 1") == [(winner.user,)]
    assert await room.rows("SELECT count(*), sum(games) FROM ratings") == [(9, 22)]
    posts = len(room.posts())
    assert posts == 4
    await room.restart()
    assert len(room.posts()) == posts


async def test_two_people_play_by_taps_and_the_standings_name_the_champion(room):
    await begin(room, 2, stages=1)
    table = await room.play()
    assert (len(table.game.rounds) <= 3, table.terms.turn_time) == (True, 30)
    assert "champion" in text(room.posts()[-1]) and "By the standings" in text(room.posts()[-1])
    assert "Tournament points from this game" in text(room.panel(room.ana))
    assert "from one stage" in told(await room.tap(room.eva, "Standings", room.posts()[-1]))


async def test_it_starts_by_itself_and_calls_those_whose_panels_are_dead(room):
    await sign_up(room, 5, starts_in=20)
    assert "already has a tournament" in told(await room.slash(room.ben, "tournament"))
    await room.wait(20 * 60)
    (ping,) = room.pings()
    assert len(ping.mentions) == 5
    first, second = await tables(room)
    await room.wait(100)
    member = next(m for m in room.people if m.id == first.seats[0].user)
    await room.tap(member, "My hand", ping)
    await room.wait(29)
    assert [table.step for table in await tables(room)] == [0, 0]
    await room.wait(1)
    assert [bool(table.step) for table in await tables(room)] == [True, False]
    await room.wait(20)
    assert (await room.table(second.id)).step


async def test_an_idler_scores_nothing_and_sits_out_until_they_are_back(room):
    await begin(room, 2)
    while not (table := await room.table()).ended:
        if table.seats[table.game.turn].user == room.ana.id:
            await room.typed_move(room.ana, table)
        else:
            await room.wait(10)
    assert await room.rows("SELECT points, played FROM finishes WHERE user = ?", room.ben.id) == [
        (0, 0)
    ]
    await room.wait(60)
    assert (await room.table()).known_people == {room.ana.id}
    await room.tap(room.ben, "I'm back", notice(room))
    await room.tap(room.eva, "Join", notice(room))
    await play_stage(room)
    await room.wait(60)
    assert (await room.table()).known_people == {room.ana.id, room.ben.id, room.eva.id}
    assert "last stage has begun" in told(await room.tap_id(room.dani, notice(room), "t-join:1"))


async def test_after_12_minutes_the_round_is_the_last_and_at_15_computers_finish_it(room):
    await begin(room, 4, turn_time=300, stages=2)
    for _ in range(3):
        await room.wait(240)
        await room.turn()
    assert "Last round" in text(room.panel(room.ana))
    await room.wait(179)
    assert not (await room.table()).ended
    await room.wait(1)
    assert ((await room.table()).status, len((await room.table()).game.rounds)) == ("over", 1)
    assert await room.rows("SELECT sum(points), sum(played) FROM finishes") == [(6, 4)]


async def test_an_outage_is_given_back_to_the_stage(room):
    await begin(room, 2, turn_time=300)
    await room.as_bot(room.bot.on_shard_disconnect(0))
    await room.wait(1000)
    await room.as_bot(room.bot.on_shard_resumed(0))
    await room.wait(200)
    table = await room.table()
    assert (table.step, table.last_round) == (0, None)


async def test_anybody_watches_a_table_and_sees_no_hand(room):
    await begin(room, 4)
    await room.tap(room.eva, "Watch", notice(room))
    await room.turn()
    (shown,) = room.private(room.eva)
    assert "threw" in text(shown) and "Your hand" not in alts(shown)[0]
    await play_stage(room)
    await room.wait(60)
    (shown,) = room.private(room.eva)
    assert "Round 1," in alts(shown)[0] and "Your hand" not in alts(shown)[0]


async def test_the_host_chooses_rules_and_clock_and_others_may_not(room):
    await sign_up(room, 2)
    assert "Only the tournament's host" in told(await room.tap(room.ben, "Start", notice(room)))
    editor = answer(await room.behind("Options", room.ana, "House rules", notice(room)))
    await room.choose(room.ana, editor, "preset", "Spain")
    await room.send_form(room.ana, await room.tap(room.ana, "Change single rules", editor))
    options = answer(await room.tap(room.ana, "Options", notice(room)))
    await room.choose(room.ana, options, "clock", "90 seconds a turn")
    assert "after **3 rounds**" in told(await room.slash(room.eva, "rules"))
    await room.tap(room.ana, "Start", notice(room))
    terms = (await room.table()).terms
    assert (terms.rules, terms.turn_time) == (replace(PRESETS["spain"], rounds=3), 90)


async def test_a_moderator_removes_a_player_and_calls_it_off(room):
    moderator = room.member("Mod", manage_messages=True)
    await begin(room, 3)
    await remove(room, moderator, room.ben)
    assert (await room.table()).seat_of(room.ben.id) is None
    assert "were removed" in told(await room.tap(room.ben, "Join", notice(room)))
    await room.slash(room.cris, "leave")
    assert (await tournament(room)).present == [room.ana.id]
    await room.tap(moderator, "Call it off")
    await room.tap(moderator, "Call it off")
    assert "called off" in text(room.board()) and "called off" in text(room.private(room.ana)[-1])
    assert "Join" in labels((await room.slash(room.eva, "tournament")).response)


@pytest.mark.parametrize("allowed", [False, True])
async def test_a_server_may_keep_tournaments_to_its_moderators(room, allowed):
    manager = room.member("Boss", manage_guild=True, manage_messages=True)
    await room.slash(manager, "settings")
    await room.tap(manager, "More settings")
    await room.choose(
        manager, room.panel(manager), "tournaments", "Only moderators may open a tournament"
    )
    await room.slash(manager if allowed else room.ana, "tournament")
    assert len(room.posts()) == allowed


async def test_export_and_forget_cover_it_and_leave_the_others_places_whole(room):
    await begin(room, 3, stages=1)
    await play_stage(room)
    places = await room.rows("SELECT user, place FROM placings ORDER BY place")
    champion = next(member for member in room.people if member.id == places[0][0])
    kept = json.loads(await room.services.privacy.data.export(champion.id))
    assert [len(kept[name]) for name in ("entrants", "finishes", "placings")] == [1, 1, 1]
    await forget(room, champion)
    assert await room.rows("SELECT user, place FROM placings ORDER BY place") == places[1:]
    assert str(champion.id) not in repr(
        (await room.rows("SELECT * FROM tournaments"), await room.table())
    )


async def test_removing_a_rival_costs_them_nothing_and_gains_the_host_no_title(room):
    await begin(room, 2, stages=1)
    await remove(room, room.member("Mod", manage_messages=True), room.ben)
    assert "removed" in text(room.private(room.ben)[-1])
    await play_stage(room)
    assert await room.rows("SELECT user FROM results") == [(room.ana.id,)]
    assert await room.rows("SELECT user FROM ratings UNION SELECT user FROM placings") == []


async def test_those_who_idle_until_the_cut_off_get_no_title(room):
    await begin(room, 2, turn_time=300, stages=1)
    await room.wait(901)
    assert await room.rows("SELECT sum(own) FROM finishes") == [(0,)]
    assert "without a champion" in text(room.board())


async def test_leave_asks_first_when_a_solo_game_was_before_them(room):
    await begin(room, 2)
    await room.slash(room.ana, "solo")
    assert "Which one" in told(await room.slash(room.ana, "leave"))
    assert "Leave the tournament?" in told(await room.tap(room.ana, "Game 2"))


async def test_forget_me_neither_cancels_the_final_nor_moves_anybody_up_afterwards(room):
    await begin(room, 5, stages=2)
    await play_stage(room)
    await forget(room, room.eva)
    for _ in range(2):
        await room.wait(60)
        await play_stage(room)
    assert (await room.table()).kind == "final"
    ((champion,),) = await room.rows("SELECT user FROM placings WHERE place = 1")
    await forget(room, next(member for member in room.people if member.id == champion))
    said = told(await room.tap(room.eva, "Standings", room.posts()[-1]))
    assert re.search(r"\*\*1\.\*\* \*\*Player \d", said) and "**2.**" in said
    assert await room.rows("SELECT user FROM placings WHERE place = 1") == []


async def test_a_sign_up_closes_when_its_only_entrant_is_forgotten(room):
    await sign_up(room, 1)
    await forget(room, room.ana)
    assert "fewer than two" in text(room.board())


async def test_typed_commands_follow_the_panel_of_a_sign_up_and_not_the_game_before_it(room):
    await room.slash(room.ben, "solo")
    await sign_up(room, 2)
    assert "nothing was played" in told(await room.slash(room.ben, "draw", source="stock"))
    assert "left the tournament" in told(await room.slash(room.ben, "leave"))
    assert ((await room.table()).status, (await room.table()).step) == ("playing", 0)


async def test_a_passing_refusal_does_not_freeze_the_public_message(room):
    await begin(room, 2, stages=2)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await play_stage(room)
    await room.wait(60)
    assert "Stage 2 of 2" in alts(notice(room))[0]


async def test_it_shows_who_sits_where_then_points_and_who_left(room):
    await begin(room, 3)
    seats = ", ".join(f"**{seat.name}**" for seat in (await room.table()).seats[:3])
    assert f"Table 1: {seats}" in text(notice(room)) and "Ana" not in alts(notice(room))[0]
    assert "Nobody has points yet" in told(await room.tap(room.eva, "Standings", notice(room)))
    await play_stage(room)
    while "Next round" in labels(room.panel(room.ana)):
        await room.tap(room.ana, "Next round")
    assert text(room.panel(room.ana)).lstrip().startswith("🏆 Tournament points")
    assert len(alts(room.panel(room.ana))) == 1
    await room.slash(room.ben, "leave")
    assert "**Ben (left)** has" in told(await room.tap(room.eva, "Standings", notice(room)))
