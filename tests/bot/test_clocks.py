"""Turn times, pings, and people who idle."""

import asyncio

import pytest

from bot.tables.store import TableStore
from tests.bot.room import labels, text, told
from tests.positions import CAN_CUT


def deadline_in(room, seconds):
    return f"<t:{room.env.now().timestamp() + seconds:.0f}:R>"


async def turns_of(room, seat):
    game = (await room.table()).game
    done = sum(showdown.turns_taken[seat] for showdown in game.rounds)
    return done + sum(turn.seat == seat and bool(turn.threw) for turn in game.round.turns)


@pytest.mark.parametrize("seconds", [30, 90, 300, 86400])
async def test_a_computer_plays_the_turn_at_the_deadline(room, seconds):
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
    assert "(away)" in text(room.board())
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


async def test_anybodys_play_replaces_a_paused_table(room):
    await room.sit(room.ana)
    await room.wait(3600)
    await room.slash(room.eva, "play")
    assert "took its place" in text(room.posts()[-2])
    await room.tap(room.ana, "Join", room.board())
    assert len((await room.table()).seats) == 2
    assert await room.rows("SELECT user, won, place FROM results") == [(room.ana.id, 0, 4)]


async def test_a_lobby_expires_after_15_minutes(room):
    await room.slash(room.ana, "play")
    await room.wait(14 * 60)
    await room.tap(room.ben, "Join", room.board())
    await room.wait(60)
    assert "not started within 15 minutes" in text(room.board())
    assert "not started within 15 minutes" in text(room.panel(room.ben))


@pytest.mark.parametrize("first", ["tap", "timer"])
async def test_a_move_that_races_the_timer_is_applied_once(room, monkeypatch, first):
    await room.sit(room.ana, room.ben)
    await room.tap(room.ana, "Stock")
    await room.wait(89)
    gate, real = asyncio.Event(), TableStore.change

    async def held(*arguments):
        await room.env.external_wait(gate.wait(), reason="race")
        return await real(*arguments)

    monkeypatch.setattr("bot.delivery.reply._DEFER_AFTER", 1000)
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


async def test_after_an_hour_down_lobbies_and_turns_get_their_full_time_again(room):
    other = room.guild.create_text_channel("other")
    await room.slash(room.cris, "play", other)
    await room.sit(room.ana, room.ben)
    await room.wait(80)
    await room.restart(down_for=3600)
    assert deadline_in(room, 90) in text(room.board())
    await room.wait(89)
    assert (await room.table()).step == 0
    await room.wait(1)
    assert (await room.table()).step == 2
    await room.tap(room.dani, "Join", room.board(other))
    await room.wait(15 * 60 - 90)
    assert (await room.table(1)).closing == "expired"


async def test_a_tap_that_comes_before_its_clock_is_restarted_is_not_timed_out(room, monkeypatch):
    await room.sit(room.ana, room.ben)
    monkeypatch.setattr("bot.housekeeping.Housekeeping._in_turn", lambda *_: None)
    await room.restart(down_for=3600)
    await room.tap(room.ana, "Stock")
    await room.wait(89)
    assert (await room.table()).step == 1


@pytest.mark.parametrize(("down_for", "times_out_at"), [(2, 90), (85, 180), (600, 720)])
async def test_an_outage_of_the_gateway_costs_nobody_their_turn(room, down_for, times_out_at):
    await room.sit(room.ana, room.ben)
    await room.as_bot(room.bot.on_shard_disconnect(0))
    await room.wait(down_for)
    await room.as_bot(room.bot.on_shard_resumed(0))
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
