"""Calling people to a lobby, and a lobby that gets going by itself."""

import discord

from bot.club.calendar import DAY, HOUR
from tests.bot.room import labels, text, told
from tests.bot.test_home import days_posts, make_home


async def enlist(room, *members):
    await make_home(room)
    await room.wait(9 * HOUR)
    for member in members:
        assert "You are on" in told(await room.tap(member, "Call me", days_posts(room)[0]))


async def find(room, host, channel=None):
    await room.slash(host, "play", channel)
    return told(await room.tap(host, "Find players", room.board(channel)))


async def finish_without(room, absent, winner):
    room.people.remove(absent)
    await room.finish(winner)


def pinged(room, channel=None):
    return [{user.id for user in ping.mentions} for ping in room.pings(channel)]


async def test_a_call_pings_twenty_five_once_and_goes_with_its_lobby(room):
    host, *others = await room.crowd(29)
    await enlist(room, host, *others)
    await room.slash(others[0], "solo")
    room.guild.remove_member(others[1])
    assert "25 people" in await find(room, host)
    await room.restart()
    assert pinged(room) == [{member.id for member in others[2:27]}]
    await room.tap(others[5], "Join", room.pings()[0])
    assert "You are off" in told(await room.tap(others[6], "Call me", room.pings()[0]))
    await room.tap(host, "Start", room.board())
    assert [ping for ping in room.pings() if "Join" in labels(ping)] == []


async def test_nobody_is_called_twice_in_an_hour_and_a_host_calls_thrice_a_day(room):
    await enlist(room, room.ben)
    for said in "one person", "nobody", "one person", "one person", "3 calls":
        assert said in await find(room, room.ana)
        await room.tap(room.ana, "Leave", room.board())
        await room.wait(HOUR / 2 if said != "one person" or len(room.posts()) < 3 else HOUR)


async def test_nobody_is_called_to_a_channel_that_they_cannot_see(room):
    insider = room.member("Insider", manage_threads=True)
    hidden, seen = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    overwrites = {
        room.guild.default_role: hidden,
        room.guild.me: seen,
        room.ana: seen,
        insider: seen,
    }
    secret = room.guild.create_text_channel("secret", overwrites=overwrites)
    await enlist(room, room.ben, insider)
    await find(room, room.ana, secret)
    assert pinged(room, secret) == [{insider.id}]
    assert "nobody" in told(await room.tap(room.ana, "Find players", room.board(secret)))
    assert room.pings() == []


async def test_with_nobody_to_call_the_table_is_shown_at_home(room):
    await enlist(room)
    other = room.guild.create_text_channel("other")
    assert "showing your table" in await find(room, room.ana, other)
    await room.tap(room.ana, "Find players", room.board(other))
    assert pinged(room) == [set()]
    assert f"<#{other.id}>" in told(await room.tap(room.ben, "Join", room.pings()[0]))
    await room.wait(16 * 60)
    assert room.pings() == []


async def test_who_ignores_calls_on_ten_days_running_is_dropped(room):
    await enlist(room, room.ben, room.cris)
    for day in range(11):
        await find(room, room.ana)
        assert pinged(room) == [{room.cris.id, *[room.ben.id] * (day < 10)}]
        if day == 5:
            await room.tap(room.cris, "Join", room.pings()[0])
        await room.wait(DAY)


async def test_an_absent_host_is_pinged_and_a_guest_starts_after_two_minutes(room):
    await room.slash(room.ana, "play")
    await room.wait(14 * 60 + 50)
    await room.tap(room.ben, "Join", room.board())
    assert pinged(room) == [{room.ana.id}]
    await room.wait(119)
    await room.tap(room.cris, "Join", room.board())
    assert "first say" in told(await room.tap(room.ben, "Start", room.board()))
    await room.wait(1)
    await room.tap(room.ben, "Start", room.board())
    assert pinged(room) == [{room.ana.id}] and "has begun" in text(room.pings()[0])
    await finish_without(room, room.ana, room.ben)
    assert await room.rows("SELECT user FROM results ORDER BY 1") == [
        (room.ben.id,),
        (room.cris.id,),
    ]
    assert "**Ana** never came" in text(room.board())


async def test_a_host_who_looks_is_not_pinged_and_keeps_the_say(room):
    await room.slash(room.ana, "play")
    await room.tap(room.ben, "Join", room.board())
    await room.wait(50)
    await room.tap(room.ana, "Options", room.board())
    await room.wait(100)
    assert room.pings() == []
    assert "first say" in told(await room.tap(room.ben, "Start", room.board()))


async def test_a_full_lobby_starts_in_twenty_seconds_unless_it_is_held(room):
    await room.slash(room.ana, "play", players=2)
    await room.tap(room.ben, "Join", room.board())
    assert "Only the host" in told(await room.tap(room.ben, "Hold", room.board()))
    await room.tap(room.ana, "Hold", room.board())
    await room.wait(100)
    await room.tap(room.ben, "Leave", room.board())
    await room.tap(room.cris, "Join", room.board())
    await room.wait(19)
    assert (await room.table()).status == "lobby"
    await room.wait(1)
    assert "Stock" in labels(room.panel(room.cris)) and pinged(room) == [{room.ana.id}]
    await room.wait(HOUR)
    await room.tap(room.cris, "I'm back", room.board())
    await finish_without(room, room.ana, room.cris)
    assert await room.rows("SELECT user, counted FROM results") == [(room.cris.id, False)]


async def test_a_slow_games_lobby_keeps_its_pace(room):
    await room.slash(room.ana, "play", players=2, turn_time=DAY)
    await room.tap(room.ben, "Join", room.board())
    await room.wait(DAY)
    assert "Only the host" in told(await room.tap(room.ben, "Start", room.board()))


async def test_a_call_spares_who_has_just_been_called_or_has_sat_down_since(room):
    await enlist(room, room.ben)
    await find(room, room.ana)
    for member in room.ben, room.ben, room.cris, room.dani:
        await room.tap(member, "Call me", room.pings()[0])
    other, third = (room.guild.create_text_channel(name) for name in ("other", "third"))
    await room.slash(room.eva, "play", other)
    room.discord_is_down(f"/channels/{other.id}/*")
    await room.tap(room.eva, "Find players", room.board(other))
    await room.slash(room.cris, "play", third)
    room.discord_is_back()
    await room.wait(60)
    assert pinged(room, other) == [{room.dani.id}]
