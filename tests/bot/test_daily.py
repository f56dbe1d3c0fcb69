"""The daily challenge."""

import re
from datetime import UTC, date, datetime
from itertools import pairwise

import pytest

from bot.club.calendar import DAY, HOUR, Calendar
from bot.daily.challenge import Daily
from bot.daily.scores import score_of
from data.database import Database
from data.model.records import Score
from engine import Game, computer
from tests.bot.room import alts, answer, labels, menu, text, told
from tests.positions import ONE_FROM_CHINCHON, play, play_out, position


async def daily(room, member, won=True):
    await room.slash(member, "daily")
    return answer(await room.finish(member, won))


async def test_two_servers_get_the_same_deals_and_replies_and_the_next_day_others(room):
    guild, channel = room.new_server("Far away")
    room.people.append(zoe := room.member("Zoe", guild))
    await room.slash(room.ana, "daily")
    first = await room.play(room.typed_move)
    await room.restart()
    await room.slash(zoe, "daily", channel)
    assert (await room.play(room.typed_move, channel=channel)).game == first.game
    await room.wait(DAY)
    await room.slash(room.ana, "daily")
    assert (await room.table()).game.round != Game.new(4, first.game.seed).round


async def test_deals_come_from_a_secret_that_installations_may_share(tmp_path):
    async def seed(name, shared):
        db = Database(tmp_path / name)
        await db.open()
        challenge = Daily(db, Calendar("UTC"), shared)
        await challenge.start()
        game = await challenge.deal(740_000)
        await db.close()
        return game.seed

    assert await seed("a", None) != await seed("b", None)
    assert await seed("c", "our family secret") == await seed("d", "our family secret")
    assert await seed("a", "set in mid-day") == await seed("a", None)


async def test_no_trick_gives_a_second_attempt(room):
    guild, channel = room.new_server("Far away")
    abroad = guild.add_member(room.ana.user)
    await room.slash(room.ana, "daily")
    begun = await room.turn()
    assert "Hint" not in labels(room.panel(room.ana))
    for identity, said in (
        (f"hint:1:{begun.step}", "solo games only"),
        ("again:1", "Practice opens once"),
        ("review:1", "played to its end"),
    ):
        assert said in told(await room.tap_id(room.ana, room.panel(room.ana), identity))
    assert "attempt is saved" in told(await room.slash(room.ana, "leave"))
    await room.restart()
    await room.slash(abroad, "daily", channel)
    await room.ana.user.slash("daily")
    assert await room.table() == begun
    await room.finish(room.ana)
    assert "1st of 1" in told(await room.slash(abroad, "daily", channel))
    await room.tap(room.ana, "Forget me", answer(await room.slash(room.ana, "privacy")))
    await room.tap(room.ana, "Yes, erase it all")
    assert "had your ranked attempt" in told(await room.slash(room.ana, "daily"))
    await room.wait(DAY + 12 * HOUR)  # the date is then over in every zone
    assert await room.rows("SELECT * FROM spent") == []
    assert "Stock" in labels(answer(await room.slash(room.ana, "daily")))


async def test_practice_has_the_same_deals_and_counts_nowhere(room):
    result = await daily(room, room.ana, won=False)
    records = [
        await room.rows(f"SELECT * FROM {name}") for name in ("attempts", "results", "totals")
    ]
    await room.tap(room.ana, "Practice", result)
    assert (await room.table()).game == Game.new(4, (await room.table(1)).game.seed)
    assert "Share" not in labels(answer(await room.finish(room.ana)))
    assert records == [
        await room.rows(f"SELECT * FROM {n}") for n in ("attempts", "results", "totals")
    ]


async def test_an_attempt_may_be_finished_in_the_hour_after_local_midnight(open_room):
    room = await open_room(timezone="America/Montevideo")
    await room.wait(3 * HOUR - 60)
    await room.slash(room.ben, "daily")
    await room.slash(room.ana, "daily")
    await room.wait(HOUR)
    assert "yesterday's daily" in told(await room.slash(room.ana, "daily"))
    result = answer(await room.finish(room.ana))
    assert "Today's deals are ready" in text(result)
    assert "Ana (you)" in alts(answer(await room.tap(room.ana, "Leaderboard", result)))[0]
    await room.wait(60)
    assert "closed before you finished" in told(await room.tap(room.ben, "Stock"))
    eve = date(2025, 12, 31).toordinal()
    attempts = await room.rows("SELECT day, outcome FROM attempts ORDER BY merit")
    assert attempts == [(eve, "chinchon"), (eve, "unfinished")]
    assert await room.rows("SELECT month, won FROM results") == [("2025-12", 1), ("2025-12", 0)]
    await room.tap(room.ana, "Play", result)
    assert (await room.table()).terms.day == eve + 1
    reset = datetime(2026, 1, 2, 3, tzinfo=UTC).timestamp()
    assert f"<t:{reset:.0f}:R>" in told(await room.finish(room.ana))


@pytest.mark.parametrize(("start", "hours"), [("2026-03-28T23:00Z", 23), ("2026-10-24T22:00Z", 25)])
async def test_the_day_of_a_clock_change_is_one_day(open_room, start, hours):
    room = await open_room(timezone="Europe/Madrid")
    await room.restart(down_for=(datetime.fromisoformat(start) - room.env.now()).total_seconds())
    await daily(room, room.ana)
    await room.wait(hours * HOUR - 1)
    assert "Streak: 1 day" in told(await room.slash(room.ana, "daily"))
    await room.wait(1)
    assert "Streak: 2 days" in text(await daily(room, room.ana))


@pytest.mark.parametrize("zone", ["Europe/Madrid", "America/Santiago", "America/Havana"])
def test_no_day_is_skipped_or_repeated_even_where_clocks_change_at_midnight(zone):
    calendar, first = Calendar(zone), date(2026, 1, 1).toordinal()
    ends = [calendar.end_of(day) for day in range(first, first + 365)]
    assert {round((b - a) / HOUR) for a, b in pairwise(ends)} == {23, 24, 25}
    for day, end in enumerate(ends, first):
        days = [datetime.fromtimestamp(end + s, calendar.zone).toordinal() for s in (-1, 0, HOUR)]
        assert days == [day, day + 1, day + 1]


def test_the_order_of_a_days_scores():
    ordered = [
        Score("chinchon", 90, 30.0, 20),
        Score("won", -20, -5.0, 30),
        Score("won", 40, 8.0, 20),
        Score("won", 32, 8.0, 21),
        Score("lost", 20, 4.0, 10),
        Score("lost", 130, 65.0, 5),
        Score(),
    ]
    assert all(a.merit < b.merit for a, b in pairwise(ordered))


def test_a_game_cut_short_by_an_opponents_chinchon_does_not_top_those_played_out():
    short = play(position("", ONE_FROM_CHINCHON, stock="7b", turn=1, seats=4), "stock", "cut 12o")
    assert score_of(short) == Score("lost", 100, 100.0, 0)
    assert all(score_of(play_out(Game.new(4, s))).merit < score_of(short).merit for s in range(30))


async def test_the_result_gives_places_streak_and_par(room):
    guild, channel = room.new_server("Far away")
    await room.slash(room.member("Zoe", guild), "daily", channel)
    await daily(room, room.ben)
    result = text(await daily(room, room.ana, won=False))
    assert "2nd of 2 in this server\n" in result and "Worse than par" in result
    assert "Lost" not in result
    result = told(await room.tap(room.ana, "More"))
    assert "Zoe" not in result
    game = Game.new(4, (await room.table()).game.seed)
    while not game.over:
        game = game.play(computer("normal" if game.turn else "expert").choose(game.view(game.turn)))
    assert re.search(rf"Par .* {score_of(game).per_round:.1f} points a round", result)


async def test_a_second_missed_day_ends_a_streak_but_not_the_best(room):
    for wait in (0, 2 * DAY, 2 * DAY + 2 * HOUR):
        await room.wait(wait)
        await daily(room, room.ana, won=False)
    assert "streak: **1** · best: **2**" in told(await room.slash(room.ana, "stats"))
    await room.wait(2 * DAY)
    assert "streak: **1** · best: **2**" in told(await room.slash(room.ana, "stats"))
    await room.wait(DAY)
    assert "streak: **0** · best: **2**" in told(await room.slash(room.ana, "stats"))


async def test_share_posts_once_and_spoils_nothing(room):
    result = await daily(room, room.ana)
    for _ in range(20):
        await room.tap(room.ana, "Share", result)
    (post,), par = room.posts(), await room.services.daily.par((await room.table()).terms.day)
    assert "Better than par" in text(result)
    assert text(post).strip().splitlines() == [
        "🃏 Chinchón daily #366 · **Ana**",
        "🎉 **Better than par**",
        "⭐",
        f"0.0 a round · par {par.per_round:.1f}",
        "1st of 1 in this server",
    ]
    assert post.attachments == []
    assert "Stock" in labels(answer(await room.tap(room.ben, "Play", post)))


async def test_share_keeps_to_the_channels_for_games(room):
    result, manager = await daily(room, room.ana), room.member("Boss", manage_guild=True)
    screen, games = (
        answer(await room.slash(manager, "settings")),
        room.guild.create_text_channel("g"),
    )
    await manager.select(screen, [games], custom_id=menu(screen, "channels")["custom_id"])
    assert games.mention in told(await room.tap(room.ana, "Share", result))
    assert room.posts() == []


async def test_practice_ends_beside_par_and_the_ranked_try(room):
    await room.tap(room.ana, "Practice", await daily(room, room.ana, won=False))
    said = told(await room.finish(room.ana))
    assert "0.0 a round · par" in said and "Your ranked try: 100.0 a round" in said
