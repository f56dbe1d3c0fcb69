"""Public tables: joining, leaving, and keeping the channel tidy."""

import pytest

from tests.bot.room import alts, answer, buttons, labels, menu, text, told
from tests.positions import CAN_CUT, JUNK


async def chat(room, count=5):
    for _ in range(count):
        await room.eva.send(room.channel, "hola")


async def test_the_waiting_panel_becomes_the_hand_at_the_deal(room):
    lobby = (await room.slash(room.ana, "play")).response
    assert not lobby.ephemeral
    assert labels(lobby) == ["Join", "Start", "Find players", "Leave", "Options"]
    waiting = answer(await room.tap(room.ben, "Join", lobby))
    assert "Ben" in text(lobby)
    assert "first say" in told(await room.tap(room.ben, "Start", lobby))
    await room.tap(room.ana, "Start", lobby)
    assert alts(waiting)[0].startswith("Your hand")
    assert "My hand" in labels(lobby)
    assert len(room.posts()) == 1


async def test_a_second_play_points_to_the_first(room):
    await room.slash(room.ana, "play")
    assert str(room.board().id) in told(await room.slash(room.ben, "play"))
    assert len(room.posts()) == 1


async def test_a_full_table_seats_nobody_else(room):
    await room.slash(room.ana, "play", players=2)
    await room.tap(room.ben, "Join", room.board())
    assert "Join" not in labels(room.board())
    assert "full" in told(await room.tap_id(room.cris, room.board(), "join:1"))


async def test_taps_out_of_turn_and_by_onlookers_change_nothing(room):
    before = await room.sit(room.ana, room.ben)
    stock = buttons(room.panel(room.ana))[0]["custom_id"]
    assert "not your turn" in told(await room.tap_id(room.ben, room.panel(room.ben), stock))
    assert "not your turn" in told(await room.slash(room.ben, "draw", source="stock"))
    assert "watching" in told(await room.tap_id(room.eva, room.board(), stock))
    assert "watching" in told(await room.tap(room.eva, "My hand", room.board()))
    assert (await room.table()).game == before.game


async def test_the_next_players_panel_and_the_public_table_follow_by_themselves(room):
    await room.sit(room.ana, room.ben)
    await room.stage(JUNK, stock="12e")
    await room.tap(room.ana, "Stock")
    await room.tap_move(room.ana, "discard 12e")
    assert "Stock" in labels(room.panel(room.ben), lit=True)
    assert "threw the 12 of swords" in text(room.board())
    assert "**Ben**'s turn" in text(room.board())
    assert "Pile: 12 of swords" in alts(room.board())[0]


async def test_twenty_taps_on_join_post_nothing(room):
    await room.slash(room.ana, "play")
    for _ in range(20):
        await room.tap(room.ben, "Join", room.board())
    assert (len(room.posts()), len(room.private(room.ben))) == (1, 1)
    assert len((await room.table()).seats) == 2


async def test_twenty_taps_on_play_again_open_one_table_on_the_same_terms(room):
    await room.sit(room.ana, room.ben, players=3, computers="easy", turn_time=300)
    await room.finish(room.ana)
    end, posts = room.board(), len(room.posts())
    for member in [room.ben, room.ana] * 10:
        await room.tap(member, "Play again", end)
    table = await room.table()
    assert (table.id, table.terms.size, table.terms.level, table.terms.turn_time) == (
        2,
        3,
        "easy",
        300,
    )
    assert [seat.user for seat in table.seats] == [room.ana.id, room.ben.id, None]
    assert len(room.posts()) - len(room.pings()) == posts + 1


async def test_the_host_may_leave_a_lobby_and_the_last_to_go_closes_it(room):
    await room.slash(room.ana, "play")
    await room.tap(room.ben, "Join", room.board())
    await room.tap(room.ana, "Leave", room.board())
    assert "**Ben** (host)" in text(room.board())
    assert "You are the host" in text(room.panel(room.ben))
    await room.slash(room.ben, "leave")
    assert "nobody was left" in text(room.board())


@pytest.mark.parametrize("leaver", ["ana", "ben"])
async def test_leaving_on_or_off_turn_hands_the_seat_to_a_computer(room, leaver):
    await room.sit(room.ana, room.ben)
    await room.tap(room.ana, "Stock")
    await room.tap(getattr(room, leaver), "Leave", room.board())
    assert not any(seat.left for seat in (await room.table()).seats)
    await room.tap(getattr(room, leaver), "Leave")
    assert not any(buttons(message) for message in room.private(getattr(room, leaver)))
    assert (await room.play(until=lambda table: table.step > 20)).step > 20


async def test_leave_in_another_channel_asks_before_it_gives_up_a_solo_game(room):
    elsewhere = room.guild.create_text_channel("chat")
    await room.slash(room.ana, "solo")
    await room.sit(room.ana)
    assert room.channel.mention in told(await room.slash(room.ana, "leave", elsewhere))
    assert await room.rows("SELECT status FROM tables") == [("playing",)] * 2
    await room.tap(room.ana, "Leave", room.panel(room.ana, elsewhere))
    assert await room.rows("SELECT status FROM tables ORDER BY id") == [("closed",), ("playing",)]


async def test_a_table_with_nobody_left_closes_and_frees_its_channel(room):
    await room.sit(room.ana)
    await room.slash(room.ana, "leave")
    assert (await room.table()).status == "closed"
    assert "Join" in labels((await room.slash(room.ben, "play")).response)


async def test_only_somebody_with_manage_messages_closes_a_table(room):
    moderator = room.member("Mod", manage_messages=True)
    await room.sit(room.ana, room.ben)
    assert "Manage Messages" in told(await room.tap(room.ben, "Close table", room.board()))
    await room.tap(moderator, "Close table", room.board())
    await room.tap(moderator, "Close table")
    assert "moderator closed" in text(room.board())
    assert "moderator closed" in text(room.panel(room.ana))
    assert await room.rows("SELECT * FROM results") == []


async def test_the_table_shows_a_showdown_where_it_is_and_no_panel_moves(room):
    await room.sit(room.ana, room.ben)
    await room.stage(CAN_CUT, stock="12e")
    first, old_panel = room.board(), room.panel(room.ben)
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    assert [post.id for post in room.posts()] == [first.id]
    assert alts(room.board())[0].startswith("Round 1. Ana cut")
    assert room.pings() == []
    await room.tap(room.ben, "Next round")
    (panel,) = room.private(room.ben)
    assert panel.id == old_panel.id > first.id


@pytest.mark.parametrize(
    ("said", "waited", "moves"), [(4, 0, False), (5, 0, True), (5, 3600, True)]
)
async def test_a_buried_panel_comes_down_at_its_next_tap(room, said, waited, moves):
    await room.slash(room.ana, "solo")
    old = room.panel(room.ana)
    await chat(room, said)
    await room.wait(waited)
    await room.tap(room.ana, "Stock")
    (panel,) = room.private(room.ana)
    assert (panel.id != old.id) == moves
    assert "to throw" in text(panel)


async def test_a_buried_lobby_comes_down_at_the_deal(room):
    await room.slash(room.ana, "play")
    await chat(room)
    await room.tap(room.ana, "Start", room.board())
    assert [post.id for post in room.posts()] == [room.channel.history()[-1].id]


async def test_settings_give_the_defaults_and_the_places(room):
    manager, other = room.member("Boss", manage_guild=True), room.guild.create_text_channel("chat")
    screen = answer(await room.slash(manager, "settings"))
    await room.choose(manager, screen, "turn_time", "5 minutes a turn")
    await room.choose(manager, screen, "level", "Expert computers")
    await manager.select(screen, [room.channel], custom_id=menu(screen, "channels")["custom_id"])
    for command in ("play", "solo", "daily"):
        assert room.channel.mention in told(await room.slash(room.ana, command, other))
    table = await room.sit(room.ana)
    assert (table.terms.turn_time, table.terms.level) == (300, "expert")
    refused = await room.tap_id(room.ana, room.panel(room.ana), "set:level", values=["easy"])
    assert "Manage Server" in told(refused)
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert "Stock" in labels(answer(await room.slash(room.ana, "solo", other)))


async def test_one_person_tapping_too_fast_is_slowed_and_nobody_else(open_room):
    room = await open_room(tap_limit=True)
    answers = [told(await room.slash(room.ana, "stats")) for _ in range(22)]
    assert ["too fast" in each for each in answers] == [False] * 20 + [True] * 2
    assert "too fast" not in told(await room.slash(room.ben, "stats"))
    for _ in range(10):
        await room.wait(0.34)
        assert "too fast" not in told(await room.slash(room.ana, "stats"))


async def test_idle_games_leave_memory_and_come_back(room):
    await room.slash(room.ana, "solo")
    assert len(room.live()) == 1
    await room.wait(20 * 60)
    assert room.live() == []
    assert "to throw" in told(await room.tap(room.ana, "Stock"))


@pytest.mark.parametrize("table", ["left", "ended", "another's"])
async def test_leave_beside_a_table_asks_before_it_gives_up_a_solo_game(room, table):
    await room.slash(room.ana, "solo")
    await room.sit(room.ben, *[room.ana] * (table != "another's"))
    if table == "left":
        await room.slash(room.ana, "leave")
    elif table == "ended":
        await room.finish(room.ben)
    question = await room.slash(room.ana, "leave")
    assert "gives up your solo game" in told(question)
    assert (await room.table(1)).status == "playing"
    await room.tap(room.ana, "Leave", answer(question))
    assert (await room.table(1)).status == "closed"


async def test_commands_in_another_channel_find_the_table(room):
    await room.sit(room.ana, room.ben)
    other = room.guild.create_text_channel("chat")
    assert room.channel.mention in told(await room.slash(room.ana, "draw", other, source="stock"))
    assert room.channel.mention in told(await room.slash(room.ana, "leave", other))
    await room.tap(room.ana, "Stock", answer(await room.slash(room.ana, "hand", other)))
    assert (await room.table()).step == 1


async def test_hand_shows_the_end_of_a_table_to_its_players(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    assert "Review" in labels(answer(await room.slash(room.ben, "hand")))
    assert "no game" in told(await room.slash(room.eva, "hand"))


async def test_an_allowed_channel_deleted_during_downtime_blocks_nothing(room):
    manager, gone = room.member("Boss", manage_guild=True), room.guild.create_text_channel("old")
    screen = answer(await room.slash(manager, "settings"))
    await manager.select(screen, [gone], custom_id=menu(screen, "channels")["custom_id"])
    await room.bot.close()
    room.env.backend.delete_channel(gone.id)
    await room.restart()
    assert "Stock" in labels(answer(await room.slash(room.ana, "solo")))


@pytest.mark.parametrize(("level", "loss"), [("easy", False), ("normal", True)])
async def test_leaving_is_called_a_loss_only_where_it_is_one(room, level, loss):
    await room.sit(room.ana, room.ben, computers=level)
    question = await room.tap(room.ben, "Leave", room.board())
    assert ("loss" in told(question)) == loss
    assert ("loss" in told(await room.tap(room.ben, "Leave", answer(question)))) == loss


async def test_a_buried_table_comes_down_once_a_round(room):
    await room.sit(room.ana, room.ben)
    seen = {room.board().id}
    for _ in range(3):
        for _ in range(5):
            await room.eva.send(room.channel, "hola")
        await room.turn()
        seen.add(room.board().id)
    assert len(seen) == 2 and sum(not post.content for post in room.posts()) == 1


async def test_a_guest_sees_what_was_chosen_under_options(room):
    await room.slash(room.ana, "play", turn_time=300)
    shown = answer(await room.tap(room.ben, "Options", room.board()))
    assert "5 minutes a turn" in text(shown) and labels(shown) == ["Rules"]
