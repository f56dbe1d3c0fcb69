"""Databases of earlier formats, under the messages and buttons that their releases had posted."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from simcord.actors import _component_interaction

from tests.bot import shown
from tests.bot.room import answer, buttons, labels, text, told
from tests.bot.test_tournaments import play_stage
from tests.bot.upgrades import club
from tests.data.test_formats import CLUB, FORMATS


@pytest.fixture
async def upgraded(room, tmp_path):
    """The sample was made in this same simulated server, so it has the same people."""
    await room.slash(room.ana, "privacy")
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        # Each command that the bot has gained since takes up one of the simulator's ids.
        sample, shift = (FORMATS / "1.sql").read_text(encoding="utf-8"), room.guild.id - CLUB
        old.executescript(re.sub(r"\b14560\d{14}\b", lambda n: str(int(n[0]) + shift), sample))
        (lobby,) = old.execute("SELECT channel FROM tables WHERE id = 6").fetchone()
        room.other = room.guild.create_text_channel("other")
        old.execute("UPDATE tables SET channel = ? WHERE channel = ?", (room.other.id, lobby))
        old.commit()
    await room.restart(database=tmp_path / "old.db")
    return room


@pytest.mark.parametrize("number", [3, 4, 5])
async def test_a_daily_a_solo_game_and_a_table_play_on_by_their_old_buttons(upgraded, number):
    room, before = upgraded, await upgraded.table(number)
    member = next(m for m in room.people if m.id == before.seats[before.game.turn].user)
    move = before.game.view(before.game.turn).moves[0]
    old_panel = answer(await room.slash(member, "privacy"))
    await room.tap_id(member, old_panel, f"sure:{number}:{before.step}:{move}")
    assert (await room.table(number)).game.history[before.step] == move


async def test_a_lobby_is_joined_and_started_by_its_old_buttons(upgraded):
    room, lobby = upgraded, upgraded.board(upgraded.other)
    await room.tap_id(room.ben, lobby, "join:6")
    await room.tap_id(room.eva, lobby, "lobby-rules:6:preset", values=["0010000"])
    await room.tap_id(room.eva, lobby, "start:6")
    table = await room.table(6)
    assert ([seat.name for seat in table.seats], table.game.rules.conga) == (
        ["Eva", "Ben", "", ""],
        True,
    )
    assert "My hand" in labels(room.board(room.other))


async def test_results_stay_and_an_ending_is_not_posted_again(upgraded):
    room = upgraded
    assert "Games: **2**" in told(await room.slash(room.ana, "stats"))
    assert not any("🏆" in text(post) for post in room.posts())
    assert "Accuracy" in told(await room.tap_id(room.ana, room.board(), "review:1"))


@pytest.fixture
async def old(room, tmp_path, monkeypatch):
    """This release, started a minute after 0.2.0 has stopped in the middle of an evening."""
    await club.furnish(room, monkeypatch)
    await room.bot.close()
    room.games, room.left = club.restore(room, "0.2.0", tmp_path / "old.db")
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        room.stored = db.execute("SELECT id, seed, moves FROM tables").fetchall()
        names = "results", "totals", "ratings", "members", "sitters", "entrants", "season_games"
        room.records = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    await room.restart(down_for=60, database=tmp_path / "old.db")
    await room.wait(5)
    return room


def person(room, user):
    return next(member for member in room.people if member.id == int(user))


def messages_now(room):
    backend = room.env.backend
    return [m for place in club.channels(room) for m in backend.messages[place.id].values()]


def new_pings(room, number):
    fresh = [m for m in messages_now(room) if m.id > max(each.id for each in room.left)]
    return [m for m in fresh if m.content and shown.subject(m) == ("table", number)]


def left_for(room, key, user=None):
    """The public message that 0.2.0 left about something, or a person's panel."""
    return max(
        (
            message
            for message in room.left
            if shown.subject(message) == key
            and not message.content
            and user
            == ((message.is_ephemeral and int(message.interaction_metadata["user"]["id"])) or None)
        ),
        key=lambda message: message.id,
    )


async def tap_old(room, user, message, custom_id):
    """On the message as 0.2.0 left it, which is what a screen that has not caught up shows."""
    data = {"custom_id": custom_id, "component_type": 2}
    result = await _component_interaction(person(room, user), message, data)
    assert result.acknowledged, custom_id
    return result


async def move_by_old_panel(room, number):
    table = await room.table(number)
    user = table.seats[table.game.turn].user
    panel = left_for(room, ("table", number), user)
    ids = [button["custom_id"] for button in buttons(panel, lit=True)]
    move = next(each for each in ids if each.startswith("move:"))
    await tap_old(room, user, panel, move)
    assert str((await room.table(number)).game.history[table.step]) == move.split(":")[3]


async def test_all_that_the_second_release_stored_is_there(old):
    assert await old.rows("SELECT id, seed, moves FROM tables") == old.stored
    for name, rows in old.records.items():
        kept = await old.rows(f"SELECT * FROM {name}")
        assert rows and sorted(row[: len(rows[0])] for row in kept) == sorted(rows)
    assert {name: (await old.table(number)).status for name, number in old.games.items()} == {
        **dict.fromkeys(old.games, "playing"),
        **dict.fromkeys(("lobby", "aside-lobby"), "lobby"),
        **dict.fromkeys(("paused", "aside-taken"), "paused"),
        "tokens": "paused",  # until a player's tap brings a token
        "aside-finished": "over",
    }
    assert (await old.table(old.games["tokens"])).tokens
    assert (await old.table(old.games["slow"])).terms.slow
    tournament = await shown.stored_tournament(old, 1)
    assert (tournament.phase, tournament.stage, len(tournament.present)) == ("stage", 1, 5)
    for table in [await old.table(number) for number in tournament.tables]:
        assert (table.tournament, table.stage, table.status) == (1, 1, "playing") and table.step
    assert await old.rows("SELECT * FROM unreadable") == []


async def test_its_messages_are_edited_where_they_are_and_get_no_twins(old):
    chat = await old.table(old.games["tokens"])
    board = left_for(old, ("table", chat.id))
    for restart in False, True:
        if restart:
            await old.restart()
        # A table on tokens catches up at its next tap.
        await tap_old(old, chat.seats[0].user, board, f"hand:{chat.id}")
        await shown.check_public(old, club.channels(old))
        # A ping sent with a player's token is out of reach after a restart.
        await shown.check_pings(old, [c for c in club.channels(old) if c.id != chat.channel])
        before, now = (
            {m.id for m in messages if not (m.is_ephemeral or m.content)}
            for messages in (old.left, messages_now(old))
        )
        assert now == before


@pytest.mark.parametrize("name", ["table", "drawn", "slow"])
async def test_nobody_is_pinged_again_for_a_turn_but_the_next_player_is(old, name):
    number = old.games[name]
    table = await old.table(number)
    await old.wait(110)
    await old.restart()
    assert (await old.table(number)).step == table.step and new_pings(old, number) == []
    member = person(old, shown.on_turn(table).user)
    place = next(each for each in club.channels(old) if each.id == table.channel)
    while (now := await old.table(number)).turn_step == table.turn_step:
        await old.typed_move(member, now, place)
    await old.wait(5)
    (ping,) = new_pings(old, number)
    assert ping.mention_user_ids == [shown.on_turn(now).user]
    assert [each.id for each in old.pings(place)] == [ping.id]


@pytest.mark.parametrize("name", ["table", "drawn", "slow", "tokens", "aside-table", "aside-solo"])
async def test_a_game_goes_on_by_the_panel_that_was_open(old, name):
    await move_by_old_panel(old, old.games[name])


@pytest.mark.parametrize("name", ["lobby", "aside-lobby"])
async def test_a_lobby_is_joined_and_started_on_the_message_that_it_had(old, name):
    lobby, place = await old.table(old.games[name]), old.places[name]
    message = left_for(old, ("table", lobby.id))
    await tap_old(old, old.people[-1].id, message, f"join:{lobby.id}")
    await tap_old(old, lobby.seats[0].user, message, f"start:{lobby.id}")
    table = await old.table(lobby.id)
    assert (table.status, table.seat_of(old.people[-1].id)) == ("playing", 2)
    assert old.board(place).id == message.id
    shown.check_table(old.board(place), table)


@pytest.mark.parametrize("name", club.PLACES)
async def test_every_button_that_was_left_is_understood(old, name):
    """Those that only show something come first, so that they find the game as it was."""
    places = {each.id for each in (old.places[name], *old.places[name].threads)}
    taps = {}
    for message in (each for each in old.left if each.channel_id in places):
        for button in buttons(message, lit=True):
            verb, number, *_ = *button["custom_id"].split(":"), None
            taps[verb, number, message.id] = message, button["custom_id"]
    assert len(taps) >= 4
    changes = "move", "next", "back", "start", "again", "new", "play", "leave", "t-leave"
    for key in sorted(taps, key=lambda key: changes.index(key[0]) if key[0] in changes else -1):
        message, custom_id = taps[key]
        kind, number = shown.subject(message)
        if message.is_ephemeral:
            user = message.interaction_metadata["user"]["id"]
        elif kind == "table":
            user = (await old.table(number)).seats[0].user
        else:
            user = (await shown.stored_tournament(old, number)).host
        if message.id not in old.env.backend.messages[message.channel_id]:  # it has made way
            old.env.backend.commit_message(replace(message), broadcast=False)
        result = await tap_old(old, user, message, custom_id)
        said = text(answer(result)) if answer(result) else ""
        refusals = "no longer works|no longer stored|went wrong|not for a table of this server"
        assert not re.search(refusals, said), custom_id


async def test_the_tournament_plays_on_to_its_champion(old):
    (ping,) = [m for m in old.left if m.content and shown.subject(m) == ("tournament", 1)][-1:]
    await tap_old(old, ping.mention_user_ids[-1], ping, "t-hand:1")
    assert "Stage 1" in text(old.panel(person(old, ping.mention_user_ids[-1])))
    for phase in "stage", "stage", "final":
        tournament = await shown.stored_tournament(old, 1)
        assert tournament.phase == phase
        (message,) = shown.public_messages(old, [old.channel])["tournament", 1]
        await shown.check_tournament(old, message, tournament)
        await play_stage(old)
        await old.wait(61)
    final = await old.table()
    winner = final.seats[final.game.winners[0]]
    assert f"**{winner.name}** is the champion" in text(old.posts()[-1])
    assert await old.rows("SELECT user FROM placings WHERE place = 1") == [(winner.user,)]
    assert await old.rows("SELECT count(*) FROM finishes WHERE stage = 1") == [(5,)]
    assert old.pings() == []
    assert len(shown.public_messages(old, [old.channel])["tournament", 1]) == 1


async def test_a_paused_table_goes_on_by_its_old_button(old):
    table = await old.table(old.games["paused"])
    await tap_old(old, table.seats[0].user, left_for(old, ("table", table.id)), f"back:{table.id}")
    assert (await old.table(table.id)).status == "playing"


async def test_a_solo_game_that_was_set_aside_is_the_one_that_solo_resumes(old):
    table, count = await old.table(old.games["aside-solo"]), len(old.stored)
    result = await old.slash(person(old, table.seats[0].user), "solo", old.places["aside-solo"])
    assert shown.subject(answer(result)) == ("table", table.id)
    assert await old.rows("SELECT count(*) FROM tables") == [(count,)]


async def test_a_finished_game_that_was_set_aside_can_be_reviewed(old):
    table = await old.table(old.games["aside-finished"])
    ending = left_for(old, ("table", table.id))
    assert "Accuracy" in told(await tap_old(old, table.seats[0].user, ending, f"review:{table.id}"))


@pytest.mark.parametrize("still_taken", [True, False])
async def test_a_game_whose_channel_was_taken_waits_and_goes_on_after_im_back(old, still_taken):
    table, place = await old.table(old.games["aside-taken"]), old.places["aside-taken"]
    rival = await old.table(old.games["aside-taken-since"])
    member = person(old, table.seats[table.game.turn].user)
    (board,) = [m for m in old.posts(place) if m.id == left_for(old, ("table", table.id)).id]
    assert "another table took its channel" in text(board)
    for seat in [] if still_taken else rival.seats[:2]:
        await old.tap_id(person(old, seat.user), board, f"leave-sure:{rival.id}")
    assert await old.table(table.id) == table
    await old.tap(member, "I'm back", board)
    resumed = await old.table(table.id)
    assert (resumed.status, resumed.game) == ("playing", table.game)
    assert (await old.table(rival.id)).status == "playing" or not still_taken
    (now_in,) = place.threads if still_taken else [place]
    await old.typed_move(member, resumed, now_in)
    (message,) = shown.public_messages(old, club.channels(old))["table", table.id]
    assert message.channel_id == now_in.id
    shown.check_table(message, await old.table(table.id))
