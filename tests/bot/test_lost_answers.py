"""A post that arrives though its answer does not: the nonce, the echo and a tap each mend it."""

import pytest

from tests.bot import shown
from tests.bot.lossy import NONCE_LIFE, Lossy


@pytest.mark.parametrize(
    ("echo", "down_for", "copies"), [(False, 0, 1), (True, NONCE_LIFE, 1), (False, NONCE_LIFE, 2)]
)
async def test_a_table_whose_post_was_lost_is_there_once(room, monkeypatch, echo, down_for, copies):
    lossy = Lossy(room, monkeypatch)
    await room.slash(room.ana, "play")
    lossy.lose("POST", "/channels/*/messages", echo=echo)
    room.env.backend.delete_message(room.channel.id, room.board().id)
    await room.env.settle()
    room.discord_is_down()
    await room.wait(down_for)
    room.discord_is_back()
    await room.wait(300)
    assert (lossy.lost, len(room.posts())) == (1, copies)
    await room.tap(room.ben, "Options", room.posts()[0])
    await shown.check_public(room, [room.channel])


async def test_a_spent_ping_whose_post_was_lost_goes_at_its_first_tap(room, monkeypatch):
    lossy = Lossy(room, monkeypatch)
    await room.sit(room.ana, room.ben)
    lossy.lose("POST", "/channels/*/messages", echo=False)
    await room.wait(30)
    (ping,) = room.pings()
    await room.turn()
    await room.wait(5)
    assert lossy.unheard == {ping.id}
    await room.tap(room.eva, "My hand", ping)
    assert room.pings() == []


async def test_an_echo_is_remembered_through_a_restart(room, monkeypatch):
    lossy = Lossy(room, monkeypatch)
    await room.slash(room.ana, "play")
    lossy.lose("POST", "/channels/*/messages", echo=True)
    room.env.backend.delete_message(room.channel.id, room.board().id)
    await room.env.settle()
    room.discord_is_down("/channels/*")
    await room.wait(NONCE_LIFE)
    await room.restart()
    room.discord_is_back()
    await room.wait(300)
    await shown.check_public(room, [room.channel])


@pytest.mark.parametrize("command", ["play", "tournament"])
async def test_a_lost_answer_to_a_command_is_known_by_its_echo(room, monkeypatch, command):
    Lossy(room, monkeypatch).lose("POST", "/interactions/*")
    room.discord_is_down("/webhooks/*")
    room.discord_is_down("/channels/*")
    await room.ana.slash(room.channel, command)
    await room.wait(10)
    room.discord_is_back()
    await room.wait(300)
    assert len(room.posts()) == 1
