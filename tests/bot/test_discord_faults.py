"""Whatever Discord does, no move is lost and the screens come right."""

import asyncio
import logging

import aiohttp
import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from bot.tables import turns
from bot.transport.permissions import INVITED_WITH
from bot.transport.reply import Reply
from bot.transport.sender import Sender
from tests.bot.room import answer, labels, text, told
from tests.positions import JUNK

TABLE_EDIT = "PATCH", "/channels/*/messages/*"
CALLBACK = "POST", "/interactions/*"
PANEL_EDIT = "PATCH", "/webhooks/*"


@pytest.fixture
async def game(room):
    await room.sit(room.ana, room.ben, room.cris)
    await room.stage(JUNK, stock="12e")
    return room


async def throw(room):
    """Ana's turn, without asking that her taps be answered."""
    await room.ana.slash(room.channel, "draw", source="stock")
    await room.ana.slash(room.channel, "discard", card="12e")


def set_permissions(room, channel, **permissions):
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    overwrite = Overwrite(room.bot.user.id, 1, allow.value, deny.value)
    room.env.backend.set_overwrite(channel.id, overwrite)


def thread_in(room):
    backend = room.env.backend
    thread = backend.create_thread(room.channel.id, "game", room.ana.id, type=11)
    return ChannelHandle(room.env, room.guild, thread)


@pytest.mark.parametrize("place", ["channel", "private channel", "thread"])
async def test_the_invites_permissions_are_enough(room, place):
    rest = {name: False for name, granted in INVITED_WITH if not granted}
    hidden = discord.PermissionOverwrite(view_channel=place != "private channel")
    overwrites = {room.guild.default_role: hidden}
    overwrites |= {m: discord.PermissionOverwrite(view_channel=True) for m in room.people}
    room.channel = room.guild.create_text_channel("only", overwrites=overwrites)
    set_permissions(room, room.channel, **rest, **{n: True for n, on in INVITED_WITH if on})
    if place == "thread":
        room.channel = thread_in(room)
    await room.sit(room.ana, room.ben)
    await room.wait(30)
    assert len(room.pings()) == 1
    await room.stage(scores=(95,) * 4)
    assert (await room.play()).status == "over"
    assert "Play again" in labels(room.board())
    assert room.pings() == []


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named_before_the_table_opens(room, permission, name):
    set_permissions(room, room.channel, **{permission: False})
    place = thread_in(room) if "threads" in permission else room.channel
    assert f"**{name}**" in told(await room.slash(room.ana, "play", place))
    assert await room.rows("SELECT * FROM tables") == []


async def test_a_permission_lost_in_mid_game_is_reported_and_not_retried(game):
    set_permissions(game, game.channel, view_channel=False)
    calls = len(game.env.http_requests)
    await game.wait(90)
    assert "**View Channel**" in told(await game.slash(game.ben, "hand"))
    await game.turn()
    await game.wait(80)
    assert len([call for call in game.bot_calls(calls) if "/channels/" in call.path]) == 1
    set_permissions(game, game.channel, view_channel=True)
    await game.env.settle()
    assert "**Cris**'s turn" in text(game.board())
    assert "Channel" not in told(await game.slash(game.cris, "hand"))


async def test_an_ending_is_posted_once_the_permission_is_back(game):
    set_permissions(game, game.channel, view_channel=False)
    await game.finish(game.ana)
    await game.wait(3600)
    set_permissions(game, game.channel, view_channel=True)
    await game.env.settle()
    assert "Play again" in labels(game.board())


async def test_a_deleted_table_message_is_posted_again(game):
    game.env.backend.delete_message(game.channel.id, game.board().id)
    await game.env.settle()
    assert "My hand" in labels(game.board())
    assert (await game.placement()).message == game.board().id


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50035)])
async def test_an_edit_that_is_refused_becomes_a_new_message(game, status, code):
    old = game.board()
    game.env.inject_error(*TABLE_EDIT, status=status, code=code)
    await throw(game)
    (new,) = [post for post in game.posts() if not post.content]
    assert new.id != old.id
    assert "**Ben**'s turn" in text(new)


@pytest.mark.parametrize("event", ["channel", "parent", "thread", "locked", "removed", "unheard"])
async def test_a_place_that_is_gone_closes_the_table(room, event):
    backend, parent = room.env.backend, room.channel
    if event in ("parent", "thread", "locked"):
        room.channel = thread_in(room)
    await room.sit(room.ana, room.ben)
    if event == "removed":
        backend.remove_guild(room.guild.id)
    elif event == "locked":
        backend.get_channel(room.channel.id).thread_metadata.locked = True
        backend.announce_channel_update(room.channel.id)
    elif event == "unheard":
        room.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    else:
        backend.delete_channel((parent if event == "parent" else room.channel).id)
    await room.wait(90 if event == "unheard" else 0)
    assert ((await room.table()).closing, (await room.table()).deadline) == ("channel", None)
    assert await room.rows("SELECT * FROM results") == []


async def test_an_archived_thread_wakes_up(room):
    room.channel = thread_in(room)
    await room.sit(room.ana, room.ben)
    old = room.board()
    room.env.inject_error(*TABLE_EDIT, status=400, code=50083)
    await room.turn()
    assert room.board().id > old.id
    assert "**Ben**'s turn" in text(room.board())


@pytest.mark.parametrize("status", [429, 500, 503])
@pytest.mark.parametrize("call", [TABLE_EDIT, PANEL_EDIT, CALLBACK, ("*", "*")], ids=str)
async def test_passing_errors_lose_no_move_and_the_screens_come_right(game, call, status):
    game.env.inject_error(*call, status=status, times=None)
    await throw(game)
    assert (await game.table()).step == 2
    await game.wait(10)
    game.env.backend.faults.clear()
    await game.wait(16)
    for message in game.board(), game.panel(game.ana), game.panel(game.cris):
        assert "**Ben**'s turn" in text(message)
    assert "Stock" in labels(game.panel(game.ben), lit=True)
    assert len(game.posts()) == 1


async def test_an_ending_that_was_never_posted_is_posted_after_a_restart(game):
    game.env.inject_error("*", "/channels/*", status=503, times=None)
    await game.finish(game.ana)
    game.env.backend.faults.clear()
    for _ in range(2):
        await game.restart()
    assert ["Play again" in labels(post) for post in game.posts()] == [False, True]


async def test_dropped_connections_are_tried_again(game, monkeypatch):
    real, errors = Sender.call, [aiohttp.ServerDisconnectedError(), ConnectionResetError()] * 2

    async def dropped(request):
        request.close()
        raise errors.pop()

    def call(self, request, *rest):
        return real(self, dropped(request) if errors else request, *rest)

    await game.tap(game.ana, "Stock")
    monkeypatch.setattr(Sender, "call", call)
    await game.ana.slash(game.channel, "discard", card="12e")
    await game.wait(10)
    assert errors == []
    assert "**Ben**'s turn" in text(game.panel(game.ana))
    assert "**Ben**'s turn" in text(game.board())
    assert "Stock" in labels(game.panel(game.ben), lit=True)


async def test_an_answer_that_comes_too_late_still_moves_every_screen_on(game):
    await game.tap(game.ana, "Stock")
    game.env.inject_error(*CALLBACK, status=404, code=10062)
    await game.ana.slash(game.channel, "discard", card="12e")
    for message in game.board(), game.panel(game.ana):
        assert "**Ben**'s turn" in text(message)


async def test_a_lobby_whose_answer_is_lost_is_posted_all_the_same(room):
    room.env.inject_error(*CALLBACK, status=404, code=10062, times=2)
    await room.ana.slash(room.channel, "play")
    assert "Join" in labels(room.board())


async def test_a_dead_token_is_dropped_and_its_player_pinged(game):
    game.env.inject_error(*PANEL_EDIT, status=401, code=50027, times=None)
    await throw(game)
    assert [ping.mentions[0].id for ping in game.pings()] == [game.ben.id]
    calls = len(game.env.http_requests)
    await game.wait(80)
    assert game.env.http_requests[calls:] == []


async def test_a_refused_picture_swap_falls_back_on_a_new_panel(game):
    game.env.inject_error(*CALLBACK, status=400, code=50035)
    await game.tap(game.ana, "Stock")
    game.env.inject_error(*PANEL_EDIT, status=400, code=50035, times=None)
    await game.tap_move(game.ana, "discard 12e")
    assert [len(game.private(member)) for member in (game.ana, game.ben)] == [1, 1]
    assert "Stock" in labels(game.panel(game.ben), lit=True)


async def test_a_slow_answer_is_acknowledged_first_and_never_lands_on_the_public_table(
    game, monkeypatch
):
    real = Sender.render

    async def slow(*arguments):
        await asyncio.sleep(0.02)
        return await real(*arguments)

    monkeypatch.setattr("bot.transport.reply._DEFER_AFTER", 0)
    monkeypatch.setattr(Sender, "render", slow)
    public = text(game.board())
    assert "Your turn" in told(await game.tap(game.ana, "My hand", game.board()))
    assert "to throw" in told(await game.tap(game.ana, "Stock"))
    assert text(game.board()) == public
    callbacks = [r.json["type"] for r in game.env.http_requests if "/callback" in r.path]
    assert callbacks[-2:] == [5, 6]


async def test_an_acknowledgement_that_the_answer_overtakes_is_dropped(game, monkeypatch):
    real, acknowledgements = Reply._attempt, []

    async def as_the_alarm_goes_off(reply, *arguments):
        reply._acknowledge()
        acknowledgements.append(reply._acknowledging)
        return await real(reply, *arguments)

    monkeypatch.setattr(Reply, "_attempt", as_the_alarm_goes_off)
    assert "to throw" in told(await game.tap(game.ana, "Stock"))
    assert [task.exception() for task in acknowledgements] == [None]


async def test_a_hanging_edit_blocks_nothing_and_only_the_latest_follows_it(game, monkeypatch):
    gate, real, sent = asyncio.Event(), Sender.edit, []

    async def hanging(*arguments):
        sent.append(arguments)
        await game.env.external_wait(gate.wait(), reason="Discord hangs")
        await real(*arguments)

    monkeypatch.setattr(Sender, "edit", hanging)
    await game.turn()
    await game.turn()
    await game.slash(game.cris, "leave")
    assert "Stock" in labels(answer(await game.slash(game.eva, "solo")))
    gate.set()
    await game.env.settle()
    assert len(sent) == 2
    assert "**Ana**'s turn" in text(game.board())


@pytest.mark.parametrize("broken", ["play", "time_out"])
async def test_an_unexpected_error_is_logged_with_the_games_id_and_harms_nothing(
    game, monkeypatch, caplog, broken
):
    with monkeypatch.context() as patch:
        patch.setattr(turns, broken, lambda *_: 1 / 0)
        if broken == "play":
            assert "Sorry" in told(await game.tap(game.ana, "Stock"))
        else:
            await game.wait(90)
    (error,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert "game 1" in error.getMessage()
    caplog.clear()
    await game.wait(120)
    assert (await game.table()).step == 2


async def test_with_a_full_disk_a_move_is_refused_and_play_goes_on_later(game):
    await game.services.db.writer.run("PRAGMA query_only = ON")
    assert "could not save" in told(await game.tap(game.ana, "Stock"))
    await game.wait(100)
    assert "Your turn" in told(await game.slash(game.ana, "hand"))
    await game.services.db.writer.run("PRAGMA query_only = OFF")
    await game.wait(60)
    await game.tap(game.ana, "Stock")
    assert (await game.table()).step == 1


async def test_in_a_server_public_messages_go_by_the_bots_own_token(room):
    await room.sit(room.ana, room.ben)
    calls = len(room.env.http_requests)
    await room.finish(room.ana)
    await room.tap(room.ana, "Play again", room.board())
    posted = [call for call in room.env.http_requests[calls:] if call.method == "POST"]
    assert all(call.json["flags"] & 64 for call in posted if call.path.startswith("/webhooks"))
    assert [bool(c.json["nonce"]) for c in posted if c.path.startswith("/channels")] == [True] * 2
