"""Results, leaderboards and privacy."""

import json

import pytest

from bot.club.calendar import DAY, HOUR
from data.database import NotSaved
from data.erasure import PERSONAL
from tests.bot.room import alts, answer, labels, text, told
from tests.positions import CAN_CUT

BOARDS = ["wins", "rating", "daily", "streak", "season", "week"]


async def board(room, member, name="wins", channel=None):
    return alts(answer(await room.slash(member, "leaderboard", channel, board=name)))[0]


async def results(room):
    rows = await room.rows("SELECT user, counted, won, place FROM results")
    return {member.name: row[1:] for row in rows for member in room.people if member.id == row[0]}


async def end_first_round(room):
    await room.stage(CAN_CUT, stock="12e", scores=(-100,) * (await room.table()).terms.size)
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")


async def forget(room, member):
    await room.tap(member, "Forget me", answer(await room.slash(member, "privacy")))
    await room.tap(member, "Yes, erase it all")


@pytest.mark.parametrize("name", BOARDS)
async def test_an_empty_board_invites_the_first_game(room, name):
    shown = await board(room, room.ana, name)
    assert "/play" in shown or "/daily" in shown


async def test_wins_come_from_tables_solo_games_and_dailies_by_month_and_in_all(room):
    for command in ("solo", "daily"):
        await room.slash(room.ana, command)
        await room.finish(room.ana)
    await room.sit(room.ana, room.ben)
    await room.finish(room.ben)
    assert "1. Ana (you): 2, 3, 67%, 2. 2. Ben: 1, 1, 100%, 1." in await board(room, room.ana)
    await room.wait(31 * DAY)
    screen = answer(await room.slash(room.ana, "leaderboard"))
    assert "No games yet" in alts(screen)[0]
    await room.tap(room.ana, "All time", screen)
    assert "1. Ana (you): 2, 3" in alts(screen)[0]


async def test_games_against_easy_computers_do_not_count(room):
    assert "Does not count" in told(await room.slash(room.ana, "solo", computers="easy"))
    await room.finish(room.ana)
    assert "No games yet" in await board(room, room.ana)


async def test_no_row_of_one_server_is_on_anothers_board_but_a_daily_travels(room):
    guild, channel = room.new_server("Far away")
    zoe = room.member("Zoe", guild)
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.slash(room.ana, "daily")
    await room.finish(room.ana)
    assert not [name for name in BOARDS if "Ana" in await board(room, zoe, name, channel)]
    await room.slash(guild.add_member(room.ana.user), "rules", channel)
    shown = [name for name in BOARDS if "Ana" in await board(room, zoe, name, channel)]
    assert shown == ["daily", "streak", "week"]


async def test_a_board_is_paged_and_always_has_the_callers_row(room):
    room.people += [room.member(f"Player{number}") for number in range(7)]
    for member in room.people:
        await room.slash(member, "solo")
        await room.finish(member, won=member is not room.ana)
    screen = answer(await room.slash(room.ana, "leaderboard"))
    assert (alts(screen)[0].count("100%"), labels(screen, lit=True)[1:3]) == (10, ["Next", "Share"])
    assert "12. Ana (you)" in alts(screen)[0]
    await room.tap(room.ana, "Next", screen)
    assert (alts(screen)[0].count("%,"), labels(screen, lit=True)[1:3]) == (
        3,
        ["Previous", "Share"],
    )


async def test_ratings_are_among_people_only_and_provisional_until_five_games(room):
    await room.sit(room.ana)
    await room.finish(room.ana)
    assert await room.rows("SELECT * FROM ratings") == []
    for game in range(5):
        await room.sit(room.ana, room.ben)
        await room.finish(room.ben)
        shown = await board(room, room.ana, "rating")
        assert shown.index("1. Ben") < shown.index("2. Ana")
        assert ("?" in shown) == (game < 4)


async def test_leaving_is_a_loss_in_last_place_even_if_the_computer_wins(room):
    await room.sit(room.ana, room.ben, room.cris)
    await end_first_round(room)
    await room.slash(room.ana, "leave")
    await room.stage(scores=(-200, 99, 99, 99))
    assert (await room.play(room.typed_move)).game.winners == (0,)
    assert (await results(room))["Ana"] == (1, 0, 5)
    lowest = await room.rows("SELECT user FROM ratings ORDER BY mu LIMIT 1")
    assert lowest == [(room.ana.id,)]


async def test_a_game_that_the_others_left_in_its_first_round_gives_no_win_and_no_rating(room):
    await room.sit(room.ana, room.ben)
    await room.slash(room.ben, "leave")
    await room.finish(room.ana)
    assert await results(room) == {"Ana": (0, 0, 1), "Ben": (1, 0, 5)}
    assert "does not count for **Ana**" in text(room.board())
    assert await room.rows("SELECT user, mu < 25 FROM ratings") == [(room.ben.id, True)]


async def test_a_moderator_cannot_close_away_their_own_loss(room):
    room.people.append(moderator := room.member("Mod", manage_messages=True))
    await room.sit(room.ana, moderator)
    await end_first_round(room)
    assert "a loss for you" in told(await room.tap(moderator, "Close table", room.board()))
    await room.tap(moderator, "Close table")
    assert await results(room) == {"Mod": (1, 0, 5)}
    assert await room.rows("SELECT user FROM ratings WHERE mu < 25") == [(moderator.id,)]


async def test_coming_back_at_the_last_moment_wins_nothing(room):
    await room.sit(room.ana, room.ben, players=2)
    for _ in range(2):
        await room.turn()
        await room.wait(110)
    await room.play(room.typed_move, until=lambda table: table.step > 16)
    await room.tap(room.ben, "I'm back", room.board())
    await room.finish(room.ben)
    assert (await results(room))["Ben"] == (1, 0, 3)
    assert "🤖 played for **Ben**" in text(room.board())


@pytest.mark.parametrize(("preset", "losses"), [("Quick to 50", 0), ("Classic", 1)])
async def test_changing_an_untouched_solo_games_terms_is_no_loss_but_a_redeal_is(
    room, preset, losses
):
    await room.slash(room.ana, "solo")
    await room.behind("More", room.ana, "New game")
    asked = told(await room.choose(room.ana, room.panel(room.ana), "preset", preset))
    await room.tap(room.ana, "Deal")
    assert (("loss" in asked), len(await results(room))) == (bool(losses), losses)
    assert (await room.table()).id == 2


async def test_a_result_is_written_with_the_last_move_or_not_at_all(room, monkeypatch):
    async def refuse(*_):
        raise NotSaved

    await room.sit(room.ana, room.ben)
    with monkeypatch.context() as patch:
        patch.setattr("data.results.set_rating", refuse)
        await room.finish(room.ana)
    assert ((await room.table()).status, await results(room)) == ("playing", {})
    for _ in range(2):
        await room.slash(room.ana, "cut", card="12o")
        await room.restart()
    assert await room.rows("SELECT sum(games) FROM totals WHERE period = 'all'") == [(2,)]


async def test_stats(room):
    await room.slash(room.ana, "solo")
    await room.stage("4c 5c 6c 7c 2o 2e 2b", stock="12e", scores=(0, 99, 0, 0))
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    shown = told(await room.slash(room.ben, "stats", player=room.ana))
    for fact in ("Games: **1** · wins: **1**", "**-10.0**", "Cuts: **1** · -10s: **1**"):
        assert fact in shown
    assert "not played here" in told(await room.slash(room.ben, "stats", player=room.eva))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("_a_b_", r"\_a\_b\_"),
        ("@everyone", "@\u200beveryone"),
        ("<@1234567890123456789>", "<\u200b@\u200b1234567890123456789>"),
        ("[a](https://x.io)", "https:\u200b//x.\u200bio"),
        ("'); DROP TABLE members; --", "DROP TABLE members"),
        ("🦊🦊", "🦊🦊"),
        ("Ｗ" * 32, "Ｗ" * 32),
    ],
)
async def test_names_stay_text_and_ping_nobody(room, name, shown):
    room.people.append(odd := room.member(name))
    await room.sit(odd, room.ben)
    await room.finish(odd)
    await room.slash(odd, "daily")
    await room.tap(odd, "Share", answer(await room.finish(odd)))
    assert all(shown in text(post) for post in room.posts())
    assert f"1. {name}" in await board(room, room.ben)
    bodies = [
        r.json.get("data", r.json) for r in room.env.http_requests if isinstance(r.json, dict)
    ]
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies if "components" in body)


async def test_the_export_has_only_the_callers_data_and_no_seed(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.slash(room.ana, "daily")
    sent = answer(
        await room.tap(room.ana, "Export my data", answer(await room.slash(room.ana, "privacy")))
    )
    raw = (await sent.attachments[0].read()).decode()
    assert sent.ephemeral
    assert json.loads(raw)["attempts"][0]["day"] == "2026-01-01"
    assert json.loads(raw)["members"][0]["name"] == "Ana"
    daily, table = json.loads(raw)["games"]
    assert (daily["kind"], daily["rounds"]) == ("daily", [])
    assert [each["melds"] for each in table["rounds"]] == [["1b 2b 3b 4b 5b 6b 7b"]]
    assert not [each for each in ("Ben", str(room.ben.id), "seed") if each in raw]


async def test_forgetting_leaves_no_trace_and_the_others_whole(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.slash(room.ana, "daily")
    await room.tap(room.ana, "Share", answer(await room.finish(room.ana)))
    await room.slash(room.ana, "solo")
    await room.sit(room.ana, room.ben)
    theirs = told(await room.slash(room.ben, "stats"))
    await forget(room, room.ana)
    names = [
        name for (name,) in await room.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    ]
    everything = str([await room.rows(f"SELECT * FROM {name}") for name in names])
    assert "Ana" not in everything
    assert str(room.ana.id) not in everything
    assert told(await room.slash(room.ben, "stats")) == theirs
    assert "Ana" not in text(room.board())
    await room.slash(room.ben, "hand")
    assert (await room.turn()).status == "playing"
    with_users = [
        n for n in names if ("user",) in await room.rows("SELECT name FROM pragma_table_info(?)", n)
    ]
    assert sorted(with_users) == sorted(PERSONAL)


async def test_a_servers_data_goes_30_days_after_the_bot_leaves(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    guild, channel = room.new_server("Staying")
    await room.slash(room.member("Zoe", guild), "solo", channel)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait(29 * DAY + 2 * HOUR)
    assert await room.rows("SELECT count(*) FROM results") == [(2,)]
    await room.wait(DAY)
    for name in ("results", "totals", "ratings", "members", "tables", "guilds"):
        assert await room.rows(f"SELECT * FROM {name} WHERE guild != ?", guild.id) == []
    assert await room.rows("SELECT name FROM members") == [("Zoe",)]


async def test_moves_go_after_90_days_and_results_stay(room):
    await room.slash(room.ana, "solo")
    end = answer(await room.finish(room.ana))
    await room.slash(room.ben, "solo")
    await room.wait(89 * DAY + 2 * HOUR)
    assert await room.table(1)
    await room.wait(DAY)
    assert await room.rows("SELECT id FROM tables") == [(2,)]
    assert "wins: **1**" in told(await room.slash(room.ana, "stats"))
    assert "no longer stored" in told(await room.tap(room.ana, "Review", end))


async def test_a_game_that_everybody_quit_raises_no_rating(room):
    await room.sit(room.ana, room.ben, players=2)
    await end_first_round(room)
    for member in room.ben, room.ana:
        await room.slash(member, "leave")
    assert await results(room) == {"Ana": (1, 0, 3), "Ben": (1, 0, 3)}
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_deserted_player_is_told_at_once_that_a_win_will_not_count(room):
    await room.sit(room.ana, room.ben)
    assert "will not count" not in text(room.panel(room.ana))
    await room.slash(room.ben, "leave")
    assert "Does not count" in text(room.panel(room.ana))


async def test_changing_the_level_before_the_first_move_deals_the_same_cards(room):
    await room.slash(room.ana, "solo")
    await room.tap(room.ana, "Deal", answer(await room.slash(room.ana, "solo", computers="expert")))
    old, new = await room.table(1), await room.table(2)
    assert (new.terms.level, new.game, await results(room)) == ("expert", old.game, {})


async def test_stats_say_why_a_game_with_an_accuracy_did_not_count(room):
    await room.slash(room.ana, "solo", computers="easy")
    await room.play(room.typed_move)
    said = told(await room.slash(room.ana, "stats"))
    assert "Games: **0**" in said and "Accuracy in" in said and "count for no board" in said
