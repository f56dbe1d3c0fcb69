"""Two things at once."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.club.calendar import DAY, HOUR
from bot.dispatcher import Dispatcher
from bot.tables.store import TableStore
from bot.tournaments.store import TournamentStore
from bot.transport.sight import Sight
from tests.bot.room import answer, labels, text, told
from tests.bot.test_daily import daily
from tests.bot.test_finding import enlist, pinged
from tests.bot.test_home import days_posts, make_home
from tests.bot.test_records import forget
from tests.bot.test_replays import play_out
from tests.bot.test_tournaments import notice, sign_up, tournament
from tests.bot.test_weekly import FRIDAY, book, until

LAGS = pytest.mark.parametrize("lags", [(0, 0), (0, 3), (2, 0), (6, 0)], ids=str)


@asynccontextmanager
async def at_once(room, lags=()):
    """Taps made, and timers that fire, inside it all go on together at its end.

    Each in turn first lags by so many trips to the database.
    """
    gate, lags = asyncio.Event(), iter(lags)

    def parked(work):
        async def later(*arguments):
            lag = next(lags, 0)
            await room.env.external_wait(gate.wait(), reason="race")
            for _ in range(lag):
                await room.rows("SELECT 1")
            await work(*arguments)

        return later

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Dispatcher, "run", parked(Dispatcher.run))
        for timer in room.services.fair_timers:
            patch.setattr(timer, "_change", parked(timer._change))
        yield
    gate.set()
    await room.env.settle()


def hold_first(room, monkeypatch, owner, name):
    """The first call of this method waits until the event that is given back is set."""
    gate, real = asyncio.Event(), getattr(owner, name)

    async def held(*arguments):
        monkeypatch.setattr(owner, name, real)
        await room.env.external_wait(gate.wait(), reason="race")
        return await real(*arguments)

    monkeypatch.setattr(owner, name, held)
    return gate


async def spent(room):
    return len(await room.rows("SELECT 1 FROM cooldowns"))


async def test_a_series_is_ended_though_another_skips_its_week(room):
    mod, _ = await book(room, weekly=True)
    boss = room.member("Boss", manage_guild=True)
    await room.behind("Options", mod, "Skip this week", notice(room))
    await room.behind("Options", boss, "End the series", notice(room))
    async with at_once(room):
        await mod.click(room.panel(mod), label="Skip this week")
        ending = await boss.click(room.panel(boss), label="End the series")
    assert "series" in told(ending)
    assert await room.services.tournaments.booked_in(room.guild.id) == []


async def test_a_double_tap_on_an_early_start_still_calls_first_and_waits(room):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await room.wait(5 * HOUR)
    for member in room.cris, room.dani:
        await room.tap(member, "Join", notice(room))
    async with at_once(room):
        for _ in range(2):
            await room.ana.click(notice(room), label="Start")
    night = await room.services.tournaments.get(1)
    assert (night.phase, pinged(room)) == ("signup", [{m.id for m in room.people[:4]}])
    assert {*night.entered} - {*night.present} == {room.ben.id}
    await room.tap(room.ben, "I'm here", notice(room))
    await room.tap(room.ana, "Start", notice(room))
    assert (await room.services.tournaments.get(1)).stage == 1


async def test_a_start_after_the_call_keeps_the_hour_that_the_absent_were_told(room):
    await book(room, room.ana)
    for member in room.ben, room.cris:
        await room.tap(member, "Join", notice(room))
    await until(room, FRIDAY - 890)
    await room.tap(room.ben, "I'm here", notice(room))
    await room.tap(room.ana, "Start", notice(room))
    await until(room, FRIDAY - 5)
    assert (await room.services.tournaments.get(1)).stage == 0
    await room.wait(10)
    assert (await room.services.tournaments.get(1)).stage == 1


async def test_two_lobbies_that_find_players_at_once_share_the_list(room):
    people = await room.crowd(32)
    await enlist(room, *people[2:])
    other = room.guild.create_text_channel("other")
    await room.slash(room.ana, "play")
    await room.slash(room.ben, "play", other)
    async with at_once(room):
        taps = [
            await room.ana.click(room.board(), label="Find players"),
            await room.ben.click(room.board(other), label="Find players"),
        ]
    called = sorted(len(each) for each in pinged(room) + pinged(room, other))
    assert called == [5, 25], [told(tap) for tap in taps]


async def test_a_double_tap_that_shows_a_table_at_home_spends_one_call(room):
    await enlist(room)
    other = room.guild.create_text_channel("other")
    await room.slash(room.ana, "play", other)
    async with at_once(room):
        for _ in range(2):
            await room.ana.click(room.board(other), label="Find players")
    assert (len(room.pings()), await spent(room)) == (1, 1)


async def test_a_call_that_meets_the_start_is_not_counted_as_made(room):
    await enlist(room, room.cris)
    await room.slash(room.ana, "play")
    await room.tap(room.ben, "Join", room.board())
    since = len(room.env.http_requests)
    async with at_once(room):
        finding = await room.ben.click(room.board(), label="Find players")
        await room.ana.click(room.board(), label="Start")
    sent = any(f"<@{room.cris.id}>" in str(call.json) for call in room.bot_calls(since))
    noted = await room.rows("SELECT called_at > 0, ignored FROM callees")
    assert sent or noted == [(False, 0)], (told(finding), noted, await spent(room))


async def test_nobody_is_called_to_a_table_whose_last_seat_has_just_gone(room):
    await enlist(room, room.cris)
    await room.slash(room.ana, "play", players=2)
    async with at_once(room):
        await room.ana.click(room.board(), label="Find players")
        await room.ben.click(room.board(), label="Join")
    assert {room.cris.id} not in pinged(room), text(room.pings()[0])


@LAGS
async def test_two_bookings_for_one_hour_and_channel_do_not_both_play(room, lags):
    await until(room, FRIDAY - 600)
    for host, guest in (room.ana, room.ben), (room.cris, room.dani):
        await book(room, host)
        await room.tap(guest, "Join", notice(room))
    await until(room, FRIDAY - 1)
    async with at_once(room, lags):
        await room.wait(1)
    nights = [await room.services.tournaments.get(n) for n in (1, 2)]
    assert sorted(n.stage for n in nights) == [0, 1], [(n.stage, n.waiting) for n in nights]


@LAGS
async def test_a_booking_made_as_the_zone_changes_follows_it(room, lags):
    boss, screen = await make_home(room)
    await room.send_form(boss, await room.tap(boss, "Time zone", screen), zone="España")
    await room.slash(room.ana, "stats")
    async with at_once(room, lags):
        await room.choose(boss, screen, "zone-menu", "01:00 · Madrid")
        await room.ana.slash(room.channel, "tournament", weekday="friday", time="21:00")
    assert (await room.services.tournaments.get(1)).starts_at - FRIDAY == -HOUR


async def test_midnight_may_fall_between_two_readings_of_the_clock(room, monkeypatch):
    await make_home(room)
    await room.wait(DAY - 1)
    midnight = room.env.now().timestamp() + 1
    readings = iter([midnight - 0.00001])
    monkeypatch.setattr(room.services.calendar, "now", lambda: next(readings, midnight + 0.00001))
    await room.as_bot(room.services.homes._look(room.guild.id))
    monkeypatch.undo()
    before = len(days_posts(room))
    await room.wait(10 * HOUR)
    assert len(days_posts(room)) == before + 1


async def test_stopping_reminders_while_members_are_looked_up_stops_that_one(room, monkeypatch):
    await make_home(room)
    screen = answer(await room.tap(room.ana, "Remind me", await daily(room, room.ana)))
    gate = hold_first(room, monkeypatch, Sight, "sees")
    await room.wait(DAY + 20 * HOUR)
    assert "No more reminders" in told(await room.tap(room.ana, "Stop reminding me", screen))
    gate.set()
    await room.env.settle()
    assert pinged(room) == []


@LAGS
async def test_a_series_is_ended_as_its_empty_week_closes(room, lags):
    mod, _ = await book(room, weekly=True)
    await until(room, FRIDAY - 1)
    await room.behind("Options", mod, "End the series", notice(room))
    async with at_once(room, lags):
        ending = await mod.click(room.panel(mod), label="End the series")
        await room.wait(1)
    assert "series" in told(ending)
    assert await room.services.tournaments.booked_in(room.guild.id) == []


@LAGS
@pytest.mark.parametrize("label", ["Hold", "Start", "Leave"])
async def test_a_tap_as_a_full_lobby_starts(room, lags, label):
    await room.slash(room.ana, "play", players=2)
    await room.tap(room.ben, "Join", room.board())
    await room.wait(19)
    async with at_once(room, lags):
        tap = await (room.ben if label == "Leave" else room.ana).click(room.board(), label=label)
        await room.wait(1)
    assert (
        tap.acknowledged and len(room.pings()) <= 1 and len(room.posts()) - len(room.pings()) == 1
    )


@LAGS
async def test_a_join_as_the_lobby_expires(room, lags):
    await room.slash(room.ana, "play")
    await room.wait(15 * 60 - 1)
    async with at_once(room, lags):
        await room.ben.click(room.board(), label="Join")
        await room.wait(1)
    table = await room.table()
    assert table.ended == (len(table.seats) == 1) and len(room.pings()) == (not table.ended)


@LAGS
async def test_two_first_guests_call_the_host_once(room, lags):
    await room.slash(room.ana, "play")
    await room.wait(100)
    async with at_once(room, lags):
        for member in room.ben, room.cris, room.ben:
            await member.click(room.board(), label="Join")
    await room.restart()
    assert pinged(room) == [{room.ana.id}] and len((await room.table()).seats) == 3


@LAGS
async def test_two_homes_made_at_once_get_one_post_a_day(room, lags):
    await room.wait(10 * HOUR)
    other = room.guild.create_text_channel("other")
    a, b = (room.member(n, manage_guild=True) for n in "AB")
    screens = [
        answer(await room.slash(a, "settings")),
        answer(await room.slash(b, "settings", other)),
    ]
    async with at_once(room, lags):
        for boss, screen in *zip((a, b), screens, strict=True), (a, screens[0]):
            await boss.click(screen, label="Make this our home")
    await room.restart()
    await room.wait(100)
    assert len(days_posts(room) + days_posts(room, other)) == 1
    await room.wait(DAY)
    assert len(days_posts(room) + days_posts(room, other)) == 2


@LAGS
async def test_bookings_made_at_once_keep_their_limits(room, lags):
    mod, _ = await book(room, weekly=True)
    await room.behind("Options", mod, "Skip this week", notice(room))
    async with at_once(room, lags):
        for _ in range(2):
            await mod.click(room.panel(mod), label="Skip this week")
        for member in *room.people, mod, room.ana:
            await member.slash(room.channel, "tournament", weekday="friday", time="21:00")
    booked = await room.services.tournaments.booked_in(room.guild.id)
    assert len(booked) == len({b.host for b in booked}) == 5
    assert len([p for p in room.posts() if "Options" in labels(p)]) == 5


@LAGS
@pytest.mark.parametrize("label", ["Join", "Start"])
async def test_a_tap_at_the_notice_doubles_no_call(room, lags, label):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await until(room, FRIDAY - 901)
    async with at_once(room, lags):
        await (room.cris if label == "Join" else room.ana).click(notice(room), label=label)
        await room.wait(1)
    await room.restart()
    await room.wait(10)
    assert len(room.pings()) == 1 and len(room.posts()) == 2


@LAGS
async def test_somebody_who_confirms_at_the_hour_is_seated(room, lags):
    await book(room, room.ana, stages=1)
    for member in room.ben, room.cris:
        await room.tap(member, "Join", notice(room))
    await until(room, FRIDAY - 1)
    for member in room.ana, room.ben:
        await room.tap(member, "I'm here", notice(room))
    async with at_once(room, lags):
        tap = await room.cris.click(notice(room), label="I'm here")
        await room.wait(1)
    assert tap.acknowledged and room.cris.id in (await room.table()).known_people


@LAGS
async def test_calls_made_at_once_keep_their_limits(room, lags):
    await enlist(room, room.eva)
    for _ in range(2):
        await room.slash(room.ana, "play")
        await room.tap(room.ana, "Find players", room.board())
        await room.wait(HOUR + 1)
    await room.slash(room.ana, "play")
    await room.tap(room.ben, "Join", room.board())
    async with at_once(room, lags):
        for member in room.ana, room.ben, room.ana:
            await member.click(room.board(), label="Find players")
    await room.restart()
    assert pinged(room).count({room.eva.id}) == 1 and await spent(room) == 3


@LAGS
async def test_call_me_off_and_on_as_a_call_is_made(room, lags):
    await enlist(room, room.eva)
    await room.slash(room.ana, "play")
    async with at_once(room, lags):
        await room.ana.click(room.board(), label="Find players")
        for _ in range(2):
            await room.eva.click(days_posts(room)[0], label="Call me")
    if not await room.rows("SELECT 1 FROM callees"):
        await room.tap(room.eva, "Call me", days_posts(room)[0])
    await room.tap(room.ana, "Find players", room.board())
    assert pinged(room).count({room.eva.id}) <= 1


async def test_start_with_one_present_does_not_close_a_booking_before_its_hour(room):
    await book(room, room.ana)
    await room.tap(room.ben, "Join", notice(room))
    await until(room, FRIDAY - 890)
    await room.tap(room.ana, "Start", notice(room))
    await until(room, FRIDAY - 300)
    assert not (await tournament(room)).ended, text(room.posts()[-1])


async def test_a_moderator_is_told_for_whom_a_start_waits(room):
    mod, _ = await book(room, weekly=True)
    await room.tap(mod, "Leave", notice(room))
    for member in room.people[:3]:
        await room.tap(member, "Join", notice(room))
    await until(room, FRIDAY - 890)
    for member in room.people[:2]:
        await room.tap(member, "I'm here", notice(room))
    said = told(await room.tap(mod, "Start", notice(room)))
    assert f"It starts <t:{FRIDAY:.0f}:R>, since some have yet to tap" in said


async def test_a_booking_made_as_the_zone_changes_is_posted_once(room):
    boss, screen = await make_home(room)
    await room.send_form(boss, await room.tap(boss, "Time zone", screen), zone="España")
    await room.slash(room.ana, "stats")
    since = len(room.env.http_requests)
    async with at_once(room):
        await room.choose(boss, screen, "zone-menu", "01:00 · Madrid")
        await room.ana.slash(room.channel, "tournament", weekday="friday", time="21:00")
    assert not {"POST", "DELETE"} & {call.method for call in room.bot_calls(since)}


async def test_a_call_held_back_by_a_full_table_is_made_when_a_seat_is_free_again(room):
    await enlist(room, room.cris)
    await room.slash(room.ana, "play", players=2)
    room.discord_is_down("/channels/*")
    assert "calling one" in told(await room.tap(room.ana, "Find players", room.board()))
    await room.tap(room.ben, "Join", room.board())
    room.discord_is_back()
    await room.wait(10)
    await room.tap(room.ben, "Leave", room.board())
    await room.wait(300)
    again = told(await room.tap(room.ana, "Find players", room.board()))
    assert {room.cris.id} in pinged(room), again


async def test_somebody_forgotten_as_their_stage_is_dealt_gets_no_seat_or_result(room, monkeypatch):
    await sign_up(room, 3, stages=1)
    gate = hold_first(room, monkeypatch, TournamentStore, "forget")
    await forget(room, room.cris)  # her tables have been listed, and her tournaments are next
    await room.tap(room.ana, "Start", notice(room))
    gate.set()
    await room.env.settle()
    await room.wait(HOUR)
    names = [seat.name for seat in (await room.table(1)).seats]
    results = await room.rows("SELECT table_id FROM results WHERE user = ?", room.cris.id)
    assert ("Cris" in names, results) == (False, [])


async def test_a_rematch_does_not_bring_back_somebody_forgotten_as_it_opens(room, monkeypatch):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    gate = hold_first(room, monkeypatch, TableStore, "holder")
    await room.ana.click(room.board(), label="Play again")
    await forget(room, room.ben)
    gate.set()
    await room.env.settle()
    assert room.ben.id not in (await room.table()).known_people, text(room.board())


@pytest.mark.parametrize("lags", [(0, n) for n in range(0, 24, 2)] + [(4, 0), (9, 0)], ids=str)
async def test_a_share_that_meets_forget_me_leaves_no_name(room, lags):
    await room.slash(room.ana, "solo")
    await play_out(room)
    panel, privacy = room.panel(room.ana), answer(await room.slash(room.ana, "privacy"))
    await room.tap(room.ana, "Forget me", privacy)
    async with at_once(room, lags):
        await room.ana.click(panel, label="Share")
        await room.ana.click(privacy, label="Yes, erase it all")
    naming = [text(post) for post in room.posts() if "Ana" in text(post)]
    assert (await room.rows("SELECT user FROM challengers"), naming) == ([], [])


async def test_two_who_tap_play_again_at_once_are_both_seated(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    async with at_once(room):
        for member in room.ana, room.ben:
            await member.click(room.board(), label="Play again")
    assert (await room.table()).status == "playing"


async def test_two_who_tap_play_again_at_once_open_one_rematch_where_tables_have_threads(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.as_bot(
        room.services.servers.change(room.guild.id, lambda old: replace(old, threads=True))
    )
    async with at_once(room):
        for member in room.ana, room.ben:
            await member.click(room.board(), label="Play again")
    assert len(await room.rows("SELECT id FROM tables")) == 2


@pytest.mark.parametrize("threads", [False, True])
async def test_a_double_tap_on_play_again_opens_one_rematch(room, threads):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.as_bot(
        room.services.servers.change(room.guild.id, lambda old: replace(old, threads=threads))
    )
    async with at_once(room, (0, 8)):
        for _ in range(2):
            await room.ana.click(room.board(), label="Play again")
    assert len(await room.rows("SELECT id FROM tables")) == 2
