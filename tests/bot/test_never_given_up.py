"""A public message gets where it should, whatever stands in its way for however long."""

from datetime import timedelta

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.intents import EVENT_INTENTS

from bot.club.calendar import DAY, HOUR
from tests.bot.room import alts, answer, buttons, labels, menu, text
from tests.bot.test_discord_faults import set_permissions
from tests.bot.test_tournaments import begin, notice, play_stage, sign_up


async def test_a_slow_game_goes_on_after_discord_has_failed_for_three_hours(room):
    room.forbid_threads()
    await room.sit(room.ana, room.ben, turn_time=DAY)
    await room.wait(HOUR)
    await room.slash(room.ana, "draw", source="stock")
    room.discord_is_down()
    drawn = (await room.table()).game.round.drawn
    await room.ana.slash(room.channel, "discard", card=str(drawn))
    await room.wait(3 * HOUR)
    room.discord_is_back()
    await room.wait(61)
    assert "**Ben**'s turn" in text(room.board())
    assert [ping.mentions[0].id for ping in room.pings()] == [room.ben.id]
    await room.wait(DAY - 120)
    assert (await room.table()).step == 2
    await room.wait(120)
    assert (await room.table()).seats[1].misses == 1


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("people", [2, 5])
async def test_a_champion_is_announced_once_the_permission_is_back(room, people, restart):
    await begin(room, people, stages=1)
    if people == 5:
        await play_stage(room)
        await room.wait(60)
    set_permissions(room, room.channel, view_channel=False)
    await play_stage(room)
    calls = len(room.env.http_requests)
    await room.wait(2 * DAY)
    assert [call for call in room.bot_calls(calls) if "/channels/" in call.path] == []
    if restart:
        await room.restart()
    set_permissions(room, room.channel, view_channel=True)
    await room.env.settle()
    assert "is the champion" in text(room.posts()[-1])
    assert not any("Options" in labels(post) for post in room.posts())


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("status", "code"), [(503, 0), (429, 30046), (403, 50013)])
async def test_a_tournaments_message_loses_its_buttons_though_that_failed(
    room, status, code, restart
):
    await begin(room, 2, stages=1)
    old = notice(room)
    room.env.inject_error("PATCH", f"*/messages/{old.id}", status=status, code=code, times=None)
    await play_stage(room)
    assert [bool(buttons(post)) for post in room.posts()] == [code != 30046, True]
    if restart:
        await room.restart()
    room.discord_is_back()
    await room.wait(5)
    assert [bool(buttons(post)) for post in room.posts() if not post.content] == [False, True]


async def test_a_restart_repeats_no_ping_of_a_tournament_and_deletes_it_when_it_is_spent(room):
    people = await sign_up(room, 2, starts_in=20, turn_time=300)
    await room.wait(20 * 60)
    (ping,) = room.pings()
    await room.restart()
    await room.wait(10)
    assert [each.id for each in room.pings()] == [ping.id]
    for member in people:
        await room.tap(member, "My hand", room.pings()[0])
    assert room.pings() == []


async def test_a_rematch_shows_who_has_joined(room):
    await room.sit(room.ana, room.ben, room.cris)
    await room.finish(room.ana)
    await room.tap(room.ana, "Play again", room.board())
    await room.tap(room.ben, "Join", room.board())
    assert [line for line in text(room.board()).splitlines() if "asked back)" in line] == [
        "- **Cris** (asked back)"
    ]


async def test_open_options_list_a_guest_who_joins_later_and_end_at_the_deal(room):
    await room.slash(room.ana, "play")
    options = answer(await room.tap(room.ana, "Options", room.board()))
    await room.tap(room.ben, "Join", room.board())
    assert [each["label"] for each in menu(options, "remove")["options"]] == ["Ben"]
    await room.tap(room.ana, "Start", room.board())
    assert "has begun" in text(options) and not buttons(options)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("what", ["sign-up", "stage", "final", "paused table"])
async def test_a_deleted_message_of_something_in_play_comes_back(room, what, restart):
    if what == "paused table":
        await room.sit(room.ana)
        await room.wait(HOUR)
    else:
        await (sign_up if what == "sign-up" else begin)(room, 5, stages=1)
    if what == "final":
        await play_stage(room)
        await room.wait(60)
    if restart:
        await room.restart()
    old = room.board()
    shown = labels(old)
    room.env.backend.delete_message(room.channel.id, old.id)
    await room.env.settle()
    assert room.board().id > old.id and labels(room.board()) == shown


async def test_a_restart_leaves_a_paused_tables_message_alone(room):
    await room.sit(room.ana)
    await room.wait(HOUR)
    calls = len(room.env.http_requests)
    await room.restart()
    assert [call for call in room.bot_calls(calls) if "/channels/" in call.path] == []


async def test_a_podium_waits_out_an_outage_and_a_restart_and_stays_deleted(room):
    manager, podium = room.member("Boss", manage_guild=True), room.guild.create_text_channel("p")
    screen = answer(await room.slash(manager, "settings"))
    await manager.select(screen, [podium], custom_id=menu(screen, "home")["custom_id"])
    await room.slash(room.ana, "daily")
    await room.finish(room.ana)
    room.discord_is_down("/channels/*")
    await room.wait(DAY + 10 * HOUR)
    await room.restart()
    room.discord_is_back()
    await room.wait(5)
    (post,) = room.posts(podium)
    assert "1. Ana" in alts(post)[0]
    room.env.backend.delete_message(podium.id, post.id)
    await room.restart()
    await room.wait(HOUR)
    assert room.posts(podium) == []


@pytest.mark.parametrize("code", [50035, 40005])
async def test_where_every_picture_is_refused_the_table_goes_on_as_text(room, monkeypatch, code):
    room.refuse_messages(monkeypatch, code, lambda body: "attachment://" in body)
    await room.sit(room.ana, room.ben)
    await room.turn()
    assert "**Ben**'s turn" in text(room.board()) and len(room.posts()) == 1
    assert "Stock" in labels(room.panel(room.ben), lit=True)


async def test_a_draw_sends_nobody_else_anything(room):
    await room.sit(room.ana, room.ben)
    for source in "Stock", "Pile":
        table, calls = await room.table(), len(room.env.http_requests)
        member = room.people[table.game.turn]
        await room.tap_move(member, source.lower())
        assert len(room.env.http_requests) == calls + 1
        await room.play(until=lambda now, step=table.step: now.step > step + 1)


@pytest.mark.parametrize("timed_out", [False, True])
async def test_a_refusal_that_ends_by_a_role_or_by_time_is_outlasted(room, monkeypatch, timed_out):
    monkeypatch.setitem(EVENT_INTENTS, "GUILD_MEMBER_UPDATE", ("guilds", None))  # as for its own
    room.forbid_threads()
    await room.sit(room.ana, room.ben, turn_time=DAY)
    backend = room.env.backend
    muted, hidden = backend.create_role(room.guild.id, "Muted"), Permissions(view_channel=True)
    backend.set_overwrite(room.channel.id, Overwrite(muted.id, 0, 0, hidden.value))
    if timed_out:
        until = (room.env.now() + timedelta(minutes=11)).isoformat()
        backend.edit_member(room.guild.id, room.bot.user.id, {"timed_out_until": until})
        room.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
    else:
        backend.add_member_role(room.guild.id, room.bot.user.id, muted.id)
    await room.play(room.typed_move, until=lambda table: table.step >= 2)
    await room.wait(600)
    assert room.pings() == []
    room.discord_is_back()
    if not timed_out:
        backend.delete_role(room.guild.id, muted.id)
    await room.wait(360)
    assert [ping.mentions[0].id for ping in room.pings()] == [room.ben.id]


async def test_a_refused_ping_does_not_keep_a_buried_sign_up_open(room, monkeypatch):
    await sign_up(room, 5, starts_in=20, stages=1)
    for _ in range(5):
        await room.ana.send(room.channel, "hola")
    room.refuse_messages(monkeypatch, 200000, lambda body: body.count("<@") > 3)
    await room.wait(21 * 60)
    assert ["Start" in labels(post) for post in room.posts()] == [False]
