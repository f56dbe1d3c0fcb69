"""A title is earned, and a tournament's panels say what is so."""

import pytest

from bot.club.calendar import HOUR
from tests.bot.room import labels, text, told
from tests.bot.test_discord_faults import set_permissions
from tests.bot.test_records import forget
from tests.bot.test_tournaments import (
    begin,
    notice,
    play_stage,
    remove,
    sign_up,
    tables,
    tournament,
)


async def champions(room):
    return [user for (user,) in await room.rows("SELECT user FROM placings WHERE place = 1")]


async def standings(room):
    view = await room.services.tournaments.view(await tournament(room))
    return [next(m for m in room.people if m.id == row.user) for row in view.standings]


async def ending(room, member):
    while "Next round" in labels(room.panel(member)):
        await room.tap(member, "Next round")
    return text(room.panel(member))


async def go_away(room, member):
    """Let their clock run out twice, while the others play."""
    while not (table := await room.table()).seats[table.seat_of(member.id)].away:
        user = table.seats[table.game.turn].user
        if user == member.id:
            await room.wait(30)
        else:
            await room.typed_move(next(m for m in room.people if m.id == user), table)


async def test_removing_oneself_is_leaving(room):
    await begin(room, 3)
    assert "counts as a loss" in await remove(room, room.ana, room.ana)
    await room.tap(room.ana, "Leave")
    await play_stage(room)
    own = await room.rows("SELECT counted, won FROM results WHERE user = ?", room.ana.id)
    assert own == [(1, 0)]


@pytest.mark.parametrize("moderator", [False, True])
async def test_a_player_removes_only_the_away_who_keep_their_loss(room, moderator):
    room.people[0] = room.ana = room.member("Ana", manage_messages=moderator)
    await begin(room, 3)
    assert "only somebody who is away" in await remove(room, room.ana, room.ben)
    await room.slash(room.cris, "leave")
    assert "only somebody who is away" in await remove(room, room.ana, room.cris)
    await go_away(room, room.ben)
    await remove(room, room.ana, room.ben)
    assert (await tournament(room)).entered == [room.ana.id]
    await play_stage(room)
    assert await room.rows("SELECT counted, won FROM results WHERE user = ?", room.ben.id) == [
        (1, 0)
    ]


async def test_a_removal_holds_until_it_is_undone_and_then_the_seat_is_back(room):
    moderator = room.member("Mod", manage_messages=True)
    await begin(room, 3)
    post = notice(room)
    await remove(room, moderator, room.ben)
    assert "**Ben** was removed" in text(room.panel(room.ana))
    for custom_id in "t-join:1", "t-im-back:1", "back:1":
        assert "removed" in told(await room.tap_id(room.ben, post, custom_id))
    await room.restart()
    assert "cannot come back" in await remove(room, room.ana, room.ben)
    assert "Only whoever removed" in told(await room.tap(room.ana, "Undo"))
    await room.tap(moderator, "Undo")
    assert "Stock" in labels((await room.tap(room.ben, "My hand", post)).response)
    await play_stage(room)
    assert len(await room.rows("SELECT 1 FROM results WHERE place <= 4")) == 3


async def test_forget_me_is_no_way_back_in(room):
    await sign_up(room, 3)
    await remove(room, room.ana, room.ben)
    await forget(room, room.ben)
    assert "were removed" in told(await room.tap(room.ben, "Join", notice(room)))


async def test_a_removed_player_has_no_loss_and_is_not_said_to(room):
    await begin(room, 3, stages=1)
    await remove(room, room.member("Mod", manage_messages=True), room.ben)
    await play_stage(room)
    said = await ending(room, room.ana)
    assert "**Ben** was removed, so this game does not count" in said and "loss" not in said
    assert await room.rows("SELECT 1 FROM results WHERE user = ?", room.ben.id) == []


async def test_a_rival_who_leaves_at_the_deal_gives_no_title_and_no_stages_alone(room):
    await begin(room, 2)
    await room.slash(room.ben, "leave")
    assert "will count for your tournament points" in told(await room.tap(room.ana, "More"))
    await play_stage(room)
    assert "only one left" in await ending(room, room.ana)
    assert "unless somebody joins" in text(notice(room))
    await room.wait(60)
    assert "fewer than two" in text(room.board()) and "fewer than two" in text(room.panel(room.ana))
    assert await champions(room) == []


@pytest.mark.parametrize("turn_time", [30, 300])
async def test_four_who_make_no_move_crown_nobody(room, turn_time):
    await begin(room, 4, stages=1, turn_time=turn_time)
    await room.wait(HOUR)
    assert "A title needs two people" in text(room.board()) and await champions(room) == []


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
@pytest.mark.parametrize("goes", [0, 1])
async def test_an_early_end_crowns_only_a_leader_who_stayed(room, goes, how):
    await begin(room, 2)
    await play_stage(room)
    order = await standings(room)
    await (room.slash(order[goes], "leave") if how == "leaves" else forget(room, order[goes]))
    await room.wait(60)
    assert await champions(room) == [order[0].id] * goes
    assert "fewer than two" in text(room.board())


async def test_a_leader_who_is_forgotten_passes_the_title_to_nobody(room):
    await begin(room, 3, stages=2)
    await play_stage(room)
    leader = (await standings(room))[0]
    await room.services.db.writer.run("UPDATE finishes SET points = 9 WHERE user = ?", leader.id)
    await forget(room, leader)
    await room.wait(60)
    await play_stage(room)
    assert (await tournament(room)).phase == "over" and await champions(room) == []
    assert str(leader.id) not in repr(
        [await tournament(room), await room.rows("SELECT * FROM finishes")]
    )


async def test_one_missed_turn_at_the_cut_off_is_no_absence(room):
    await begin(room, 2, stages=1, turn_time=300)
    for _ in range(4):
        await room.wait(140)
        await room.turn()
    await room.wait(341)
    table = await room.table()
    assert table.status == "over" and sorted(seat.misses for seat in table.seats) == [0, 0, 0, 1]
    assert [event.kind for event in table.events].count("timed-out") == 1
    assert await room.rows("SELECT counted, points < 100 FROM results") == [(1, 1)] * 2
    assert len(await champions(room)) == 1


@pytest.mark.parametrize("begun", [False, True])
async def test_a_stage_that_cannot_be_shown_waits(room, begun):
    await sign_up(room, 2, starts_in=14 if begun else 20, stages=1, turn_time=300)
    await room.wait(14 * 60 + 5)
    set_permissions(room, room.channel, view_channel=False)
    await room.wait(2 * HOUR)
    assert await room.rows("SELECT * FROM results") == []
    set_permissions(room, room.channel, view_channel=True)
    await room.wait(60)
    assert (await room.table()).status == "playing" and room.pings()
    await room.wait(HOUR)
    assert (await tournament(room)).ended


async def test_a_bot_that_is_removed_while_stopped_stores_nothing(room):
    await begin(room, 4, stages=1)
    await room.bot.close()
    room.env.backend.guilds.pop(room.guild.id)
    await room.restart(down_for=HOUR)
    await room.wait(HOUR)
    assert await room.rows("SELECT user FROM results UNION SELECT user FROM placings") == []


async def test_a_restart_gives_back_the_time_for_arriving(room):
    await sign_up(room, 2, starts_in=20)
    await room.wait(20 * 60 + 10)
    await room.restart(down_for=600)
    await room.play(room.typed_move, until=lambda table: table.step >= 2)
    await room.wait(100)
    assert [seat.misses for seat in (await room.table()).seats] == [0] * 4


async def test_there_is_always_a_host_who_is_told_and_named(room):
    await begin(room, 3)
    await play_stage(room)

    def all_but_the_host_away(night):
        for member in room.ben, room.cris:
            night = night.with_entrant(member.id, presence="away")
        return night

    await room.as_bot(room.services.tournaments.change(1, all_but_the_host_away))
    await room.slash(room.ana, "leave")
    await room.tap(room.eva, "Join", notice(room))
    (ping,) = room.pings()
    assert ping.mentions[0].id == room.ben.id and "host now" in text(ping)
    assert "Host: **Ben**" in text(notice(room))


@pytest.mark.parametrize("taps", [False, True])
async def test_a_host_who_leaves_the_server_hands_over(room, taps):
    await sign_up(room, 3)
    room.env.backend.remove_member(room.guild.id, room.ana.id)
    if taps:
        await room.tap(room.ben, "Start", notice(room))
        assert len(await tables(room)) == 1
    else:
        await room.wait(301)
        assert "**Ben** (host)" in text(notice(room))
    assert (await tournament(room)).entered == [room.ben.id, room.cris.id]


@pytest.mark.parametrize("ends", ["by itself", "called off"])
async def test_no_panel_promises_a_game_after_the_end(room, ends):
    await begin(room, 2, stages=1 if ends == "by itself" else 2)
    await play_stage(room)
    if ends == "called off":
        await room.tap(room.ana, "Options", notice(room))
        for _ in range(2):
            await room.tap(room.ana, "Call it off")
    said = await ending(room, room.ben)
    assert ("is over" if ends == "by itself" else "called off") in said and "next game" not in said


async def test_somebody_who_was_away_gets_the_ending_with_a_way_back(room):
    await begin(room, 2, stages=2)
    await go_away(room, room.ben)
    await play_stage(room)
    panel = room.panel(room.ben)
    assert "sit out" in text(panel) and "Next round" not in labels(panel)
    assert "You are in the tournament" in told(await room.tap(room.ben, "I'm back"))


async def test_finalists_who_all_idle_are_not_said_to_win(room):
    people = await begin(room, 5, stages=1)
    await play_stage(room)
    await room.wait(HOUR)
    (won,) = [line for post in room.posts() for line in text(post).splitlines() if " win" in line]
    assert "🤖" in won and not any(member.name in won for member in people)
    assert "By the standings" in text(room.posts()[-1])


async def test_nobody_comes_back_as_their_own_rival_or_as_a_neutral(room):
    room.people[0] = room.ana = room.member("Ana", manage_messages=True)
    await begin(room, 3)
    await play_stage(room)
    await forget(room, room.ana)
    assert "cannot enter now" in told(await room.tap(room.ana, "Join", notice(room)))
    assert "only somebody who is away" in await remove(room, room.ana, room.cris)


async def test_a_moderator_who_has_removed_a_player_cannot_enter(room):
    moderator = room.member("Mod", manage_messages=True)
    await begin(room, 3)
    await remove(room, moderator, room.ben)
    assert "cannot enter now" in told(await room.tap(moderator, "Join", notice(room)))


async def test_somebody_who_is_let_back_is_called_and_gets_their_panel_again(room):
    moderator = room.member("Mod", manage_messages=True)
    await begin(room, 3)
    await remove(room, moderator, room.ben)
    assert "removed from this tournament" in text(room.private(room.ben)[-1])
    await room.tap(moderator, "Undo")
    assert "Stock" in labels(room.private(room.ben)[-1])
    assert [user.id for user in room.pings()[-1].mentions] == [room.ben.id]


async def test_a_removal_can_be_undone_after_forget_me(room):
    await sign_up(room, 3)
    await remove(room, room.ana, room.ben)
    await forget(room, room.ben)
    await remove(room, room.ana, room.ben)
    await room.tap(room.ana, "Undo")
    assert "You are in the tournament" in told(await room.tap(room.ben, "Join", notice(room)))
