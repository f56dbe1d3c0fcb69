"""Time zones, streaks, weeks and past days."""

import re
from datetime import date
from itertools import pairwise
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.calendar import DAY, HOUR, Calendar
from bot.daily.scores import streak_of
from data.model.choices import GuildSettings
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_daily import daily
from tests.bot.test_records import board

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
ZONES = st.sampled_from(sorted(available_timezones() - {"localtime"}))
YEARS = st.floats(1_767_225_600, 1_900_000_000)


async def set_zone(room, typed, guild=None, channel=None):
    manager = room.member("Boss", guild, manage_guild=True)
    screen = answer(await room.slash(manager, "settings", channel))
    await room.tap(manager, "More settings", screen)
    return await room.send_form(manager, await room.tap(manager, "Time zone", screen), zone=typed)


@seeded
@given(ZONES, YEARS)
def test_in_any_zone_no_day_is_repeated_or_skipped(zone, now):
    day = Calendar(zone, lambda: now).today()
    for expected in range(day, day + 370):
        end = Calendar(zone).end_of(expected)
        assert Calendar(zone, lambda end=end: end - 1).today() == expected
        assert Calendar(zone, lambda end=end: end).today() == expected + 1


@seeded
@given(ZONES, YEARS)
def test_every_zones_date_lies_between_those_of_the_first_and_last_zones(zone, now):
    calendar = Calendar(zone, lambda: now)
    assert calendar.last_zone.today() <= calendar.today() <= calendar.first_zone.today()


@seeded
@given(st.sets(st.integers(1000, 1030), min_size=1))
def test_a_streak_counts_played_days_and_spans_no_two_misses_within_seven(played):
    days = sorted(played)
    streak = streak_of(days)
    kept = days[-streak.streak :]
    missed = [day for day in range(kept[0], kept[-1]) if day not in played]
    assert all(later - earlier >= 7 for earlier, later in pairwise(missed))
    assert streak_of([*days, streak.alive_until]).streak == streak.streak + 1
    assert streak_of([*days, streak.alive_until + 1]).streak == 1


@pytest.mark.parametrize(
    ("days", "length"),
    [("1 3", 2), ("1 3 5", 1), ("1 3 4 5 6 7 8 10", 8), ("1 3 4 5 6 7 9", 1), ("1 4", 1)],
)
def test_one_missed_day_in_seven_is_forgiven_and_not_counted(days, length):
    assert streak_of(1000 + int(day) for day in days.split()).streak == length


async def test_a_servers_day_turns_in_its_own_zone_and_a_date_has_one_attempt_anywhere(room):
    assert "no such time zone" in told(await set_zone(room, "Factory"))
    assert "Buenos Aires, where it is **21:00**" in told(await set_zone(room, "Buenos Aires"))
    guild, channel = room.new_server("On the host's time")
    abroad = guild.add_member(room.ana.user)
    await room.wait(DAY)
    assert "Daily #367" in text(await daily(room, room.ana))
    await room.wait(DAY)
    assert "Daily #367" in told(await room.slash(room.ana, "daily"))
    await room.slash(abroad, "daily", channel)
    await room.finish(abroad, channel=channel)
    await room.restart()
    await room.wait(3 * HOUR)
    again = told(await room.slash(room.ana, "daily"))
    assert "Daily #368" in again and "Streak: 2 days" in again
    assert await room.rows("SELECT count(*) FROM tables") == [(2,)]


async def test_the_week_ranks_days_played_first_and_begins_on_monday(room):
    assert date(2026, 1, 1).weekday() == 3
    await daily(room, room.ana)
    for _ in range(2):
        await daily(room, room.ben, won=False)
        await room.wait(DAY)
    week = await board(room, room.ana, "week")
    assert re.search(r"1\. Ben: 2, \+\d+\.\d\. 2\. Ana \(you\): 1,", week)
    await room.wait(2 * DAY)
    assert "Nobody here has played this week" in await board(room, room.ana, "week")


async def test_the_week_counts_the_best_five_days(room):
    await room.wait(4 * DAY)
    for day in range(6):
        await daily(room, room.ana, won=bool(day))
        await room.wait(DAY)
    rows = await room.rows(
        "SELECT per_round - json_extract(par, '$[2]') FROM attempts JOIN days USING (day)"
    )
    best = sum(sorted(gap for (gap,) in rows)[:5]) / 5
    assert f"5, {best:.1f}." in await board(room, room.ana, "week")


async def test_a_past_day_is_practice_and_says_so_to_its_end(room):
    for number in 366, 367:
        assert "1 to 365" in told(await room.slash(room.ana, "daily", day=number))
    assert "Practice of daily #100" in told(await room.slash(room.ana, "daily", day=100))
    assert "Practice of daily #100" in told(await room.finish(room.ana))
    assert await room.rows("SELECT 1 FROM results UNION SELECT 1 FROM attempts") == []
    assert (
        "practice"
        in told(await room.tap_id(room.ana, room.panel(room.ana), "practise:366")).lower()
    )
    assert await room.rows("SELECT count(*) FROM tables") == [(1,)]


@pytest.mark.parametrize("sure", [False, True])
async def test_practising_a_day_that_is_open_elsewhere_asks_and_spends_its_attempt(room, sure):
    guild, channel = room.new_server("Far west")
    await set_zone(room, "Honolulu", guild, channel)
    await room.wait(2 * DAY)
    assert "spends your ranked attempt" in told(await room.slash(room.ana, "daily", day=367))
    await room.tap(room.ana, "Practice" if sure else "Cancel")
    result = answer(await room.slash(guild.add_member(room.ana.user), "daily", channel))
    assert ("had your ranked attempt" in text(result), "Stock" in labels(result)) == (
        sure,
        not sure,
    )


@seeded
@given(ZONES, st.lists(st.tuples(ZONES, st.floats(0, 2 * DAY)), min_size=1, max_size=4), YEARS)
def test_changes_of_zone_cut_no_date_short_and_repeat_or_skip_none(first, changes, now):
    hosts, server = Calendar("UTC", lambda: now), GuildSettings(zone=first)
    date = hosts.of(server).present_date()
    for zone, seconds in [*changes, (None, 6 * DAY)]:
        server = GuildSettings(zone=zone, zone_after=hosts.of(server).present_date())
        assert hosts.of(server).present_date() == date
        for _ in range(int(seconds // HOUR)):
            now += HOUR
            before, date = date, hosts.of(server).present_date()
            assert date.day == before.day + (now >= before.ends)
            assert date.ends - date.began >= 12 * HOUR
    assert date == hosts.present_date()


async def test_a_new_zone_waits_for_the_date_to_end_and_a_streak_lives(room):
    await set_zone(room, "Buenos Aires")
    await room.wait(2 * DAY - HOUR + 600)  # 20:10 there, and past midnight in Madrid
    await room.slash(room.ana, "daily")
    assert "Days turn by it" in told(await set_zone(room, "Madrid"))
    await room.restart()
    await room.wait(3 * HOUR)
    ending = told(await room.finish(room.ana))
    assert "Daily #367" in ending and "Streak: 1 day" in ending
    await room.wait(HOUR)
    assert "Daily #368" in told(await room.slash(room.ana, "daily"))


async def test_a_closed_season_stays_closed_when_the_zone_moves_west(room):
    await room.wait(31 * DAY + 1800)
    await set_zone(room, "Montevideo")
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    assert await room.rows("SELECT DISTINCT month FROM seasons") == [("2026-02",)]
    assert "Ana" in alts(answer(await room.slash(room.ana, "leaderboard", board="season")))[0]


async def test_a_change_of_the_hosts_zone_waits_too(room):
    await room.wait(20 * HOUR)
    await room.restart(timezone="Pacific/Auckland")
    assert "Daily #366" in told(await room.slash(room.ana, "daily"))
    await room.wait(5 * HOUR + 1)
    assert "Daily #367" in told(await room.slash(room.ana, "daily"))


async def test_another_past_day_asks_before_it_drops_a_practice_game(room):
    await room.slash(room.ana, "daily", day=300)
    assert "#300 is unfinished" in told(await room.slash(room.ana, "daily", day=301))
    assert (await room.table(1)).status == "playing"
    assert "#301" in told(await room.tap(room.ana, "Drop it"))
    assert (await room.table(1)).status == "closed"
