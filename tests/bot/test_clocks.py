"""Turn times, pings, and people who idle."""

import asyncio
from datetime import timedelta

import pytest

from bot.tables.store import TableStore
from tests.bot.room import alts, labels, text, told
from tests.positions import CAN_CUT


def deadline_in(room, seconds):
    return f"<t:{room.env.now().timestamp() + seconds:.0f}:R>"


async def turns_of(room, seat):
    game = (await room.table()).game
    done = sum(showdown.turns_taken[seat] for showdown in game.rounds)
    return done + sum(turn.seat == seat and bool(turn.threw) for turn in game.round.turns)


@pytest.mark.parametrize("seconds", [30, 90, 300, 86400])
async def test_a_computer_plays_the_turn_at_the_deadline(room, seconds):
    room.forbid_threads()
    await room.sit(room.ana, room.ben, **({} if seconds == 90 else {"turn_time": seconds}))
    assert deadline_in(room, seconds) in text(room.board())
    assert deadline_in(room, seconds) in text(room.panel(room.ana))
    await room.wait(seconds - 1)
    assert await turns_of(room, 0) == 0
    await room.wait(1)
    assert await turns_of(room, 0) == 1
    assert "a computer played your last turn" in told(await room.slash(room.ana, "hand"))


async def test_the_deadline_holds_between_draw_and_discard(room):
    await room.sit(room.ana, room.ben)
    await room.wait(60)
    await room.tap(room.ana, "Stock")
    await room.wait(30)
    assert ((await room.table()).step, (await room.table()).covered) == (2, (1,))


async def test_the_first_turn_after_a_showdown_has_twenty_seconds_more(room):
    await room.sit(room.ana, room.ben, players=2)
    await room.stage(CAN_CUT, stock="12e")
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    for seconds in (110, 110, 90):
        assert deadline_in(room, seconds) in text(room.board())
        await room.turn()


@pytest.mark.parametrize("command", ["solo", "daily"])
async def test_private_games_have_no_clock(room, command):
    assert "<t:" not in told(await room.slash(room.ana, command))
    await room.wait(20 * 3600)
    assert ((await room.table()).step, room.posts()) == (0, [])


async def test_a_player_with_a_live_panel_is_pinged_once_after_a_third_of_their_time(room):
    await room.sit(room.ana, room.ben)
    await room.wait(29)
    assert room.pings() == []
    await room.wait(1)
    (ping,) = room.pings()
    assert ([user.id for user in ping.mentions], labels(ping)) == ([room.ana.id], ["My hand"])
    await room.tap(room.ana, "My hand", ping)
    await room.tap(room.ana, "Stock")
    assert room.pings() == []
    await room.wait(55)
    assert room.pings() == []


async def test_a_player_whose_panel_is_buried_is_pinged_at_once(room):
    await room.sit(room.ana, room.ben)
    for _ in range(5):
        await room.eva.send(room.channel, "hola")
    await room.turn()
    assert [ping.mentions[0].id for ping in room.pings()] == [room.ben.id]


async def test_a_player_whose_panel_has_expired_is_pinged_at_once_and_not_again_on_restart(room):
    room.forbid_threads()
    await room.sit(room.ana, room.ben, turn_time=86400)
    await room.wait(16 * 60)
    await room.turn()
    (ping,) = room.pings()
    assert ping.mentions[0].id == room.ben.id
    await room.restart()
    assert [each.id for each in room.pings()] == [ping.id]
    await room.tap(room.ben, "My hand", room.pings()[0])
    await room.turn()
    assert ping.id not in [each.id for each in room.pings()]


async def test_a_panel_buried_during_the_turn_brings_the_ping_at_once(room):
    await room.sit(room.ana, room.ben)
    for number in range(1, 9):
        await room.eva.send(room.channel, "hola")
        assert [ping.mentions[0].id for ping in room.pings()] == [room.ana.id] * (number >= 5)


async def test_a_panel_that_expires_during_a_long_turn_brings_the_ping_then(room):
    room.forbid_threads()
    await room.sit(room.ana, room.ben, turn_time=86400)
    await room.wait(10 * 60)
    await room.slash(room.ana, "hand")
    await room.wait(10 * 60)
    assert room.pings() == []
    await room.wait(5 * 60)
    assert [ping.mentions[0].id for ping in room.pings()] == [room.ana.id]


async def miss_twice(room):
    await room.sit(room.ana, room.ben, players=2)
    await room.wait(90)
    await room.turn()
    await room.wait(90)


async def test_after_two_misses_a_computer_keeps_the_seat_until_they_are_back(room):
    await miss_twice(room)
    assert "Ana, away" in alts(room.board())[0]
    await room.turn()
    assert await turns_of(room, 0) == 3
    assert "I'm back" in told(await room.slash(room.ana, "draw", source="stock"))
    await room.tap(room.ana, "I'm back")
    assert (await room.turn()).game.turn == 0


async def test_a_move_in_between_resets_the_misses(room):
    await room.sit(room.ana, players=2)
    await room.wait(90)
    await room.turn()
    await room.wait(90)
    assert not (await room.table()).seats[0].away


async def test_with_everybody_away_the_table_pauses_and_can_be_resumed(room):
    await room.sit(room.ana, room.ben)
    await room.wait(3600)
    paused = await room.table()
    assert (paused.status, room.pings()) == ("paused", [])
    await room.wait(86400)
    assert (await room.table()).step == paused.step
    await room.tap(room.ben, "I'm back", room.board())
    assert (await room.table()).game.turn == 1
    assert "paused" not in text(room.board())


async def test_a_paused_table_gives_up_its_channel_and_loses_nothing(room):
    room.forbid_threads()
    await room.sit(room.ana)
    await room.wait(3600)
    paused, old = await room.table(), room.board()
    await room.slash(room.eva, "play")
    assert "stays paused" in told(await room.tap(room.ana, "I'm back", old))
    assert (await room.table(1), await room.rows("SELECT * FROM results")) == (paused, [])
    await room.slash(room.eva, "leave")
    await room.tap(room.ana, "I'm back", old)
    assert (await room.table(1)).status == "playing"


async def test_a_table_that_is_paused_for_30_days_is_a_loss_for_those_away(room):
    await room.sit(room.ana, room.ben)
    await room.wait(32 * 86400)
    assert (await room.table()).status == "closed"
    assert await room.rows("SELECT counted, won FROM results") == [(1, 0), (1, 0)]


async def test_a_lobby_expires_after_15_minutes(room):
    await room.slash(room.ana, "play")
    await room.wait(9 * 60)
    await room.tap(room.ben, "Join", room.board())
    await room.wait(6 * 60)
    assert "not started in time" in text(room.board())
    assert "not started in time" in text(room.panel(room.ben))


@pytest.mark.parametrize("first", ["tap", "timer"])
async def test_a_move_that_races_the_timer_is_applied_once(room, monkeypatch, first):
    await room.sit(room.ana, room.ben)
    await room.tap(room.ana, "Stock")
    await room.wait(89)
    gate, real = asyncio.Event(), TableStore.change

    async def held(*arguments):
        await room.env.external_wait(gate.wait(), reason="race")
        return await real(*arguments)

    monkeypatch.setattr("bot.transport.reply._DEFER_AFTER", 1000)
    monkeypatch.setattr(TableStore, "change", held)
    card = str((await room.table()).game.round.drawn)
    if first == "timer":
        await room.wait(1)
    tap = await room.ana.slash(room.channel, "discard", card=card)
    if first == "tap":
        await room.wait(1)
    gate.set()
    await room.env.settle()
    table = await room.table()
    assert tap.acknowledged
    assert (table.step, table.seats[0].misses, table.seats[1].misses) == (2, first == "timer", 0)


@pytest.mark.parametrize(("used", "left"), [(20, 70), (80, 30)])
async def test_after_an_hour_down_turns_have_what_they_had_left_or_30_seconds(room, used, left):
    other = room.guild.create_text_channel("other")
    await room.slash(room.cris, "play", other)
    await room.sit(room.ana, room.ben)
    await room.wait(used)
    await room.restart(down_for=3600)
    assert deadline_in(room, left) in text(room.board())
    await room.wait(left - 1)
    assert (await room.table()).step == 0
    await room.wait(1)
    assert (await room.table()).step == 2
    await room.wait(15 * 60 - used - left - 1)
    assert (await room.table(1)).status == "lobby"
    await room.wait(1)
    assert (await room.table(1)).closing == "expired"


async def test_a_restart_every_23_hours_does_not_keep_a_days_turn_open(room):
    await room.sit(room.ana, room.ben, turn_time=86400)
    await room.wait(23 * 3600)
    await room.restart(down_for=120)
    await room.wait(3600 - 1)
    assert (await room.table()).step == 0
    await room.wait(1)
    assert (await room.table()).step == 2


async def test_a_tap_that_comes_before_its_clock_is_restarted_is_not_timed_out(room, monkeypatch):
    await room.sit(room.ana, room.ben)
    monkeypatch.setattr("bot.ops.timers.Timers.pace", lambda *_: None)
    await room.restart(down_for=3600)
    await room.tap(room.ana, "Stock")
    await room.wait(89)
    assert (await room.table()).step == 1


@pytest.mark.parametrize("what", ["gateway", "server"])
@pytest.mark.parametrize(("down_for", "times_out_at"), [(2, 92), (85, 175), (600, 690)])
async def test_the_time_of_an_outage_is_given_back(room, down_for, times_out_at, what):
    await room.sit(room.ana, room.ben)
    bot, guild = room.bot, room.bot.get_guild(room.guild.id)
    guild.unavailable = what == "server"
    await room.as_bot(
        bot.on_guild_unavailable(guild) if what == "server" else bot.on_shard_disconnect(0)
    )
    await room.wait(down_for)
    guild.unavailable = False
    await room.as_bot(
        bot.on_guild_available(guild) if what == "server" else bot.on_shard_resumed(0)
    )
    await room.wait(times_out_at - down_for - 1)
    assert (await room.table()).step == 0
    await room.wait(1)
    assert (await room.table()).step == 2


async def test_drawing_and_then_idling_loses_the_seat_too(room):
    await room.sit(room.ana, players=2)
    for _ in range(2):
        await room.tap(room.ana, "Stock")
        await room.wait(90)
    assert (await room.table()).seats[0].away


@pytest.mark.parametrize("begins", [0, 31, 89])
async def test_while_every_call_fails_nobody_is_timed_out_and_health_says_so(room, begins):
    before = await room.sit(room.ana, room.ben)
    await room.wait(begins)
    room.discord_is_down()
    await room.wait(400)
    assert not await room.as_bot(room.services.probe.healthy())
    room.discord_is_back()
    await room.wait(29)
    table = await room.table()
    assert (table.game, table.seats) == (before.game, before.seats)
    assert await room.as_bot(room.services.probe.healthy())
    await room.wait(90)
    assert (await room.table()).seats[0].misses == 1


async def test_a_turn_that_could_not_be_shown_waits_for_its_player(room):
    await room.sit(room.ana, room.ben, turn_time=300)
    room.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
    room.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    before = await room.turn()
    await room.wait(5000)
    assert (await room.table()).game == before.game
    await room.slash(room.ben, "hand")
    await room.wait(299)
    assert (await room.table()).game == before.game
    await room.wait(1)
    assert (await room.table()).seats[1].misses == 1


@pytest.mark.parametrize("step", [-3600, 365 * 86400])
@pytest.mark.parametrize("discord_too", [False, True])
async def test_a_step_of_the_wall_clock_costs_nothing(open_room, monkeypatch, step, discord_too):
    room = await open_room(tap_limit=True)
    await room.slash(room.cris, "solo")
    await room.finish(room.cris)
    await room.sit(room.ana, room.ben)
    if discord_too:
        room.env.backend.clock._epoch += timedelta(seconds=step)
    else:
        room.set_system_clock(monkeypatch, step)
    assert "to throw" in told(await room.tap(room.ana, "Stock"))
    await room.wait(89)
    assert (await room.table()).step == 1
    await room.wait(1)
    assert (await room.table()).step == 2
    await room.wait(2 * 86400)
    assert await room.rows("SELECT status FROM tables") == [("over",), ("paused",)]


async def test_a_start_with_the_clock_a_year_ahead_deletes_nothing(room, monkeypatch):
    await room.slash(room.ana, "solo")
    await room.finish(room.ana)
    await room.slash(room.ana, "daily")
    room.set_system_clock(monkeypatch, 365 * 86400)
    await room.restart()
    await room.wait(7200)
    assert "Daily #366" in told(await room.slash(room.ana, "daily"))
    await room.wait(7200)
    assert await room.rows("SELECT status FROM tables") == [("over",), ("playing",)]
