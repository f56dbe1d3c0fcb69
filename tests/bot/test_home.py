"""A server's home: the day's post, and the reminder. The simulator begins on a Thursday."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.admin.greeting import greeting
from bot.club.calendar import DAY, HOUR
from bot.words.catalogue import words_in
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_daily import daily
from tests.bot.test_records import forget
from tests.bot.test_seasons import game


async def make_home(room, channel=None):
    """Gives the manager, and the screen that offers the time zone."""
    boss = room.member("Boss", manage_guild=True)
    screen = answer(await room.slash(boss, "settings", channel))
    return boss, answer(await room.tap(boss, "Make this our home", screen))


def days_posts(room, channel=None):
    return [post for post in room.posts(channel) if labels(post) == ["Play", "Call me"]]


async def test_the_post_comes_at_nine_in_the_servers_zone_though_nobody_played(room):
    boss, screen = await make_home(room)
    await room.send_form(boss, await room.tap(boss, "Time zone", screen), zone="España")
    await room.choose(boss, screen, "zone-menu", "01:00 · Madrid")
    assert "Madrid, where it is **01:00**" in text(screen)
    await room.wait(8 * HOUR - 1)
    assert room.posts() == []
    await room.wait(1)
    await room.choose(boss, screen, "post-hour", "The day's post comes at 18:00")
    await room.restart()
    await room.wait(2 * DAY)
    assert [(p.created_at.day, p.created_at.hour) for p in days_posts(room)] == [(1, 8), (2, 17)]


async def test_only_a_manager_makes_a_home_from_the_greeting(room):
    await room.services.sender.post(room.channel.id, greeting(words_in("en")), "hello")
    assert "Manage Server" in told(await room.tap(room.ana, "Make this our home", room.board()))
    boss = room.member("Boss", manage_guild=True)
    assert "is my home" in told(await room.tap(boss, "Make this our home", room.board()))


async def test_the_post_follows_the_days_finishers_a_minute_apart_and_names_no_card(room):
    await make_home(room)
    await daily(room, room.cris)
    await room.wait(DAY + 9 * HOUR)
    post, calls = days_posts(room)[-1], len(room.env.http_requests)
    assert "**Cris** won yesterday" in text(post) and "1. Cris" in alts(post)[0]
    await daily(room, room.ana, won=False)
    await daily(room, room.ben)
    await room.wait(60)
    post = days_posts(room)[-1]
    assert "best first: **Ben**, **Ana**" in text(post)
    assert [call.method for call in room.bot_calls(calls)].count("PATCH") == 1
    assert not re.search("coins|cups|swords|clubs", text(post) + alts(post)[0])
    await forget(room, room.ben)
    await room.wait(60)
    assert "Ben" not in text(days_posts(room)[-1])


async def test_a_post_that_is_buried_deleted_or_too_old_to_edit_is_not_posted_again(room):
    await make_home(room)
    await room.wait(9 * HOUR)
    (post,) = room.posts()
    for _ in range(6):
        await room.eva.send(room.channel, "hola")
    room.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await daily(room, room.ana)
    await room.wait(300)
    assert [(p.id, "Ana" in text(p)) for p in room.posts()] == [(post.id, True)]
    room.env.backend.delete_message(room.channel.id, post.id)
    await daily(room, room.ben)
    await room.restart()
    await room.wait(HOUR)
    assert room.posts() == []


async def test_a_quiet_server_gets_four_mondays_and_then_nothing_until_somebody_plays(room):
    await make_home(room)
    await daily(room, room.ana)
    await game(room, room.ana, room.ben)
    for _ in range(45):
        await room.wait(DAY)
    days = [post.created_at.timetuple().tm_yday for post in days_posts(room)]
    assert days == [*range(1, 9), 12, 19, 26, 33]
    assert "The week's winner: **Ana**" in text(days_posts(room)[4])
    assert "1\\. **Ana**" in text(days_posts(room)[4])
    await room.slash(room.ben, "solo")
    await room.wait(9 * HOUR)
    assert len(days_posts(room)) == len(days) + 1


async def test_downtime_leaves_no_backlog(room):
    await make_home(room)
    room.discord_is_down("/channels/*")
    await room.wait(10 * HOUR)
    await room.restart(down_for=3 * DAY)
    room.discord_is_back()
    await room.wait(300)
    assert [post.created_at.day for post in room.posts()] == [4]


async def test_one_reminder_serves_those_with_a_streak_at_stake_and_goes_at_midnight(room):
    await make_home(room)
    for member in room.people[:4]:
        result = await daily(room, member)
        if member is not room.dani:
            assert "I will ping you" in told(await room.tap(member, "Remind me", result))
    await room.wait(DAY)
    assert room.pings() == []
    await daily(room, room.cris)
    await room.wait(20 * HOUR)
    await room.restart()
    (ping,) = room.pings()
    assert {user.id for user in ping.mentions} == {room.ana.id, room.ben.id}
    assert "No more reminders" in told(await room.tap(room.ben, "Stop reminding me", ping))
    await room.wait(4 * HOUR - 1)
    assert [each.id for each in room.pings()] == [ping.id]
    await room.wait(1)
    assert room.pings() == []
    await room.wait(20 * HOUR)
    assert {user.id for user in room.pings()[0].mentions} == {room.ana.id, room.cris.id}
    assert len(json.loads(await room.services.privacy.data.export(room.ana.id))["reminders"]) == 1
    await room.wait(2 * DAY)
    assert room.pings() == []  # their streaks are over


async def test_a_podium_channel_of_format_2_becomes_the_home(open_room, tmp_path):
    with closing(sqlite3.connect(tmp_path / "chinchon.db")) as db:
        db.executescript((Path(__file__).parents[1] / "data/formats/2.sql").read_text("utf-8"))
        old = json.dumps({"podium": 5, "podium_language": "sw"})
        db.execute("INSERT INTO guilds (guild, settings) VALUES (77, ?)", [old])
        db.commit()
    chosen = await (await open_room()).services.servers.settings(77)
    assert (chosen.home, chosen.home_language, chosen.post_hour) == (5, "sw", 9)


async def test_somebody_who_has_left_is_not_reminded(room):
    await make_home(room)
    await room.tap(room.ana, "Remind me", await daily(room, room.ana))
    room.guild.remove_member(room.ana)
    await room.wait(DAY + 21 * HOUR)
    assert room.pings() == []
