"""Many tables in one channel, and slow games."""

import pytest

from engine import Rules
from tests.bot.room import answer, buttons, labels, text, told

DAY = 86400


def thread(room, index=-1):
    return room.channel.threads[index]


async def test_a_lobby_with_room_is_offered_with_a_new_table_beside_it(room):
    await room.slash(room.ana, "play")
    offer = answer(await room.slash(room.ben, "play", players=3, turn_time=30))
    assert labels(offer) == ["Join", "New table"]
    await room.tap(room.ben, "New table", offer)
    table = await room.table()
    assert (table.channel, table.size, table.terms.turn_time) == (thread(room).id, 3, 30)


async def test_a_second_table_plays_in_a_thread_that_is_archived_after_its_last_game(room):
    await room.sit(room.ana, room.ben)
    before = len(room.posts())
    assert "Your table is in" in told(await room.slash(room.cris, "play"))
    (lead,) = room.posts()[before:]
    assert f"<#{thread(room).id}>" in text(lead)
    await room.tap(room.dani, "Join", room.board(thread(room)))
    await room.tap(room.cris, "Start", room.board(thread(room)))
    await room.finish(room.cris, channel=thread(room))
    await room.wait(600)
    await room.restart()
    assert not room.bot.get_channel(thread(room).id).archived
    await room.wait(1801)
    assert room.bot.get_channel(thread(room).id) is None


async def test_without_the_permission_the_refusal_says_what_would_help(room):
    channel = room.forbid_threads()
    await room.sit(room.ana, room.ben, channel=channel)
    said = told(await room.slash(room.cris, "play", channel))
    assert "already has a table" in said and "Create Public Threads" in said


async def test_a_refused_thread_leaves_no_message_behind(room):
    await room.sit(room.ana, room.ben)
    before = len(room.posts())
    room.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=160006)
    assert "makes no new thread" in told(await room.slash(room.cris, "play"))
    assert len(room.posts()) == before


async def test_a_server_can_give_every_table_a_thread(room):
    manager = room.member("Boss", manage_guild=True)
    await room.slash(manager, "settings")
    await room.tap(manager, "More settings")
    await room.choose(manager, room.panel(manager), "threads", "Every table gets a thread")
    await room.slash(room.ana, "play")
    assert "Start" in labels(room.board(thread(room)))
    assert "Join" in labels(answer(await room.slash(room.ben, "play")))
    await room.slash(room.cris, "play", channel := room.forbid_threads())
    assert "Start" in labels(room.board(channel))


async def test_a_paused_table_that_lost_its_channel_goes_on_in_a_thread(room):
    await room.sit(room.ana, room.ben)
    await room.wait(1000)
    paused = room.board()
    await room.slash(room.cris, "play")
    assert "goes on in" in told(await room.tap(room.ana, "I'm back", paused))
    table = await room.table(1)
    assert (table.status, table.channel) == ("playing", thread(room).id)
    assert "My hand" in labels(room.board(thread(room)))
    assert paused.id not in [post.id for post in room.posts()]


async def test_a_slow_lobby_waits_three_days_and_its_game_moves_to_a_thread(room):
    await room.slash(room.ana, "play", turn_time=DAY)
    await room.wait(3 * DAY - 60)
    await room.tap(room.ben, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    table = await room.table()
    assert (table.rules, table.channel) == (Rules(rounds=3), thread(room).id)
    assert [buttons(post) for post in room.posts()] == [[]]
    await room.slash(room.cris, "play")
    assert (await room.table()).channel == room.channel.id


@pytest.mark.parametrize("chosen", [False, True])
async def test_three_rounds_are_a_slow_games_default_only_where_no_rules_were_chosen(room, chosen):
    manager = room.member("Boss", manage_guild=True)
    if chosen:
        await room.slash(manager, "settings")
        await room.tap(manager, "House rules")
        await room.choose(manager, room.panel(manager), "preset", "Classic")
    await room.slash(room.ana, "play")
    await room.tap(room.ana, "Options", room.board())
    await room.choose(room.ana, room.panel(room.ana), "clock", "A day a turn")
    await room.wait(DAY)
    table = await room.table()
    assert (table.status, table.rules.rounds) == ("lobby", None if chosen else 3)


async def test_a_slow_turn_is_pinged_as_it_comes_and_once_more_before_it_runs_out(room):
    await room.sit(room.ana, room.ben, turn_time=DAY)
    await room.play(room.typed_move, until=lambda table: table.step == 2)
    (first,) = room.pings(thread(room))
    assert first.mentions[0].id == room.ben.id
    await room.wait(21 * 3600)
    await room.restart()
    assert [ping.id for ping in room.pings(thread(room))] == [first.id]
    await room.wait(3601)
    (last,) = room.pings(thread(room))
    assert last.id != first.id and "Time runs out" in last.content
    await room.restart()
    await room.wait(3600)
    assert [ping.id for ping in room.pings(thread(room))] == [last.id]


async def test_commands_in_a_channel_reach_its_threads_and_ask_which_of_several(room):
    await room.sit(room.ana, room.ben, turn_time=DAY)
    await room.slash(room.ana, "draw", source="stock")
    assert len(await room.ana.autocomplete(room.channel, "discard", "card", "")) == 8
    await room.sit(room.ana, room.cris, turn_time=DAY)
    listed = told(await room.slash(room.ana, "hand"))
    assert listed.count("https://discord.com/channels/") == listed.count("Your turn") == 2
    assert "Which one" in told(await room.slash(room.ana, "leave"))
    assert "Which one" in told(await room.slash(room.ana, "draw", source="stock"))
    assert (await room.table()).step == 0
    await room.tap(room.ana, "Game 1")
    await room.slash(room.ana, "draw", source="stock")
    assert (await room.table()).step == 1
    await room.slash(room.ben, "leave")
    assert (await room.table(1)).seats[1].left


async def test_a_slow_game_is_played_from_a_direct_message(room):
    await room.sit(room.ana, room.ben, turn_time=DAY)
    panel = answer(await room.ana.user.slash("hand"))
    await room.ana.user.click(panel, label="Stock")
    card = (await room.table()).game.round.drawn
    await room.ana.user.slash("discard", card=str(card))
    assert (await room.table()).step == 2
    assert "**Ben**'s turn" in text(room.board(thread(room)))
