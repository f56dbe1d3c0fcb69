"""Tournaments that are booked for a time of the week. The simulator begins on a Thursday."""

from datetime import UTC, datetime

import pytest

from bot.club.calendar import DAY, HOUR, WEEK
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_days import set_zone
from tests.bot.test_finding import pinged
from tests.bot.test_home import days_posts, make_home
from tests.bot.test_records import forget
from tests.bot.test_tournaments import notice, play_stage, tables, tournament

FRIDAY = datetime(2026, 1, 2, 21, tzinfo=UTC).timestamp()


async def until(room, moment):
    while (left := moment - room.env.now().timestamp()) > 0:
        await room.wait(min(left, DAY))


async def book(room, host=None, **options):
    host = host or room.member("Mod", manage_messages=True)
    options = {"weekday": "friday", "time": "9pm", "stages": 1, **options}
    return host, await room.slash(host, "tournament", **options)


async def test_a_weekly_night_calls_its_people_plays_and_opens_next_weeks(room):
    await make_home(room)
    host, _ = await book(room, weekly=True, title="@everyone: **Copa**")
    assert f"<t:{FRIDAY:.0f}:F>" in text(notice(room)) and "@everyone" not in text(notice(room))
    await room.tap(host, "Leave", notice(room))
    for member in room.people[:3]:
        await room.tap(member, "Join", notice(room))
    await until(room, FRIDAY - 30 * 60)
    assert "Next game night" in text(days_posts(room)[-1])
    await room.tap(room.dani, "Join", first := notice(room))
    await room.restart()
    await until(room, FRIDAY - 15 * 60)
    assert first.id not in [post.id for post in room.posts()]
    assert pinged(room) == [{member.id for member in room.people[:4]}]
    await room.tap(room.ana, "I'm here", room.pings()[0])
    await room.tap(room.ben, "I'm here", notice(room))
    await until(room, FRIDAY)
    assert (await tables(room))[0].known_people == {room.ana.id, room.ben.id, room.dani.id}
    await play_stage(room)
    champion, following = room.posts()[-2:]
    assert "@everyone: **Copa**" in alts(champion)[0] and f"<t:{FRIDAY + WEEK:.0f}:F>" in text(
        following
    )
    assert (room.cris.id,) not in await room.rows("SELECT user FROM results")
    await room.tap(room.eva, "Join", champion)
    assert "Eva" in text(notice(room)) and champion.id in [post.id for post in room.posts()]


async def test_a_bare_hour_is_asked_about_and_the_title_is_kept(room):
    _, result = await book(room, room.ana, time="9", title="a:b" + "ñ" * 37)
    assert labels(answer(result)) == ["09:00", "21:00"] and room.posts() == []
    await room.tap(room.ana, "21:00", answer(result))
    assert ((night := await tournament(room)).starts_at, night.title) == (FRIDAY, "a:b" + "ñ" * 37)
    form = await room.behind("Options", room.ana, "Title, day and time", notice(room))
    await room.send_form(room.ana, form, title="Liga", weekday=["Saturday"], time="21.30")
    assert f"<t:{FRIDAY + DAY + 1800:.0f}:F>" in text(notice(room)) and "Liga" in text(notice(room))


@pytest.mark.parametrize(
    ("options", "said"),
    [({"time": "late"}, "21:00"), ({"starts_in": 5}, "two starts"), ({"weekly": True}, "Manage")],
)
async def test_what_cannot_be_booked_is_explained(room, options, said):
    assert said in told((await book(room, room.ana, **options))[1])
    assert room.posts() == []


async def test_a_person_books_one_and_a_server_five(room):
    for member in room.people:
        await book(room, member)
    assert "one at a time" in told((await book(room, room.ana))[1])
    assert "has 5" in told((await book(room))[1])


async def test_a_booking_leaves_the_channel_free_and_waits_for_a_tournament_in_play(room):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await until(room, FRIDAY - 20 * 60)
    await room.slash(room.cris, "tournament", stages=1)
    other = notice(room)
    await room.tap(room.dani, "Join", other)
    await until(room, FRIDAY - 60)
    for member in room.ana, room.ben:
        await room.tap(member, "I'm here", notice(room))
    await room.tap(room.cris, "Start", other)
    await until(room, FRIDAY + 5)
    assert (await tournament(room)).waiting and not (await tournament(room)).stage
    await room.behind("Options", room.cris, "Call it off", other)
    await room.tap(room.cris, "Call it off")
    assert (await tournament(room)).stage == 1


async def test_a_sign_up_that_nobody_starts_does_not_hold_up_the_night(room):
    await until(room, FRIDAY - 600)
    await room.slash(room.cris, "tournament")
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await until(room, FRIDAY)
    assert (await room.services.tournaments.get(2)).stage == 1


async def test_the_host_need_not_play(room):
    await room.slash(room.ana, "tournament", stages=1)
    assert "still the host" in told(await room.tap(room.ana, "Leave", notice(room)))
    for member in room.ben, room.cris:
        await room.tap(member, "Join", notice(room))
    await room.tap(room.ana, "Start", notice(room))
    assert ((night := await tournament(room)).stage, night.host) == (1, room.ana.id)


async def test_only_staff_skip_or_end_a_series_which_outlasts_its_founder(room):
    host, _ = await book(room, weekly=True)
    await forget(room, host)
    room.guild.remove_member(host)
    await room.tap(room.ana, "Join", notice(room))
    assert labels(answer(await room.tap(room.ana, "Options", notice(room)))) == ["Rules"]
    assert "Manage" in told(await room.tap_id(room.ana, notice(room), "t-off-sure:1"))
    boss = room.member("Boss", manage_guild=True)
    for label, weeks in ("Skip this week", [True]), ("End the series", []):
        await room.behind("Options", boss, label, notice(room))
        await room.tap(boss, label)
        open_ones = [post for post in room.posts() if "Options" in labels(post)]
        assert [f"<t:{FRIDAY + WEEK:.0f}:F>" in text(post) for post in open_ones] == weeks


async def test_a_series_keeps_its_hour_through_summer_time_and_stops_after_four_empty_weeks(room):
    await room.restart(down_for=72 * DAY)
    await set_zone(room, "Madrid")
    await book(room, weekly=True)
    await until(room, room.env.now().timestamp() + 6 * WEEK)
    nights = [await room.services.tournaments.find(n) for n in range(1, 6)]
    starts = [night and f"{datetime.fromtimestamp(night.starts_at, UTC):%d %H}" for night in nights]
    assert starts == ["20 20", "27 20", "03 19", "10 19", None]
    assert "series has stopped" in text(room.posts()[-1])


@pytest.mark.parametrize(("late", "skipped"), [(20 * 60, False), (HOUR, True)])
async def test_a_start_missed_by_over_half_an_hour_is_skipped_with_a_word(room, late, skipped):
    await book(room, weekly=True)
    await room.restart(down_for=FRIDAY + late - room.env.now().timestamp())
    await room.wait(60)
    assert any("offline at its hour" in text(post) for post in room.posts()) == skipped
    assert len(room.pings()) == (not skipped)


async def test_entrants_have_time_to_confirm_once_their_call_gets_through(room):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await until(room, FRIDAY - 20 * 60)
    room.discord_is_down("/channels/*")
    await until(room, FRIDAY + 300)
    room.discord_is_back()
    await room.wait(100)
    for member in room.ana, room.ben:
        await room.tap(member, "I'm here", room.pings()[0])
    await room.wait(120)
    assert (await tournament(room)).stage == 1


async def test_an_early_start_calls_first_and_an_absentee_loses_nothing(room):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await room.wait(5 * HOUR)
    await room.tap(room.cris, "Join", notice(room))
    await room.wait(20 * 60)
    await room.tap(room.ana, "Start", notice(room))
    await room.tap(room.ana, "I'm here", room.pings()[0])
    await room.wait(HOUR)
    assert (await room.table()).known_people == {room.ana.id, room.cris.id}
    assert await room.rows("SELECT user FROM results") == [(room.ana.id,)]


async def test_a_skipped_week_stays_skipped_and_a_booking_follows_its_servers_zone(room):
    host, _ = await book(room, weekly=True)
    await room.tap_id(host, notice(room), "t-off-sure:1")
    form = await room.behind("Options", host, "Title, day and time", notice(room))
    await room.send_form(host, form, title="Liga", time="22:00")
    await set_zone(room, "Uruguay")
    assert f"<t:{FRIDAY + WEEK + 4 * HOUR:.0f}:F>" in text(notice(room))


async def test_a_series_in_play_still_counts_as_its_founders_booking(room):
    host, _ = await book(room, weekly=True)
    await room.tap(room.ben, "Join", notice(room))
    await room.tap(host, "Start", notice(room))
    assert "one at a time" in told((await book(room, host))[1])
