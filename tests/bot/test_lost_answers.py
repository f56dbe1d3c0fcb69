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
    await room.tap(room.ben, "Rules", room.posts()[0])
    await shown.check_public(room, [room.channel])
