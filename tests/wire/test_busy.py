"""A busy bot, and the taps that it turns away."""

from bot.dispatcher import FULL
from tests.wire.chat import Chat
from tests.wire.ledger import stored_games
from tests.wire.player import Player
from tests.wire.standin import until


async def test_a_backlog_of_pictures_is_drawn_in_the_one_process(bot, discord):
    await bot.start()
    for tap in [Player(discord).command("solo", computers="expert") for _ in range(100)]:
        assert (await tap).pictures
    assert bot.usage.children() == []
    assert bot.errors == [], bot.output


async def test_a_tap_too_many_is_told_so_in_one_request_and_changes_nothing(bot, discord):
    await bot.start()
    chat = Chat(bot, 2)
    lobby = await chat.host.command("play")
    discord.upload_seconds = 10
    for _ in range(FULL):
        Player(discord).command("solo")
    await until(lambda: len(stored_games(bot.database)) == FULL)
    late = Player(discord).command("solo")
    assert "very busy" in (await late).text
    assert not late.deferred
    assert len(stored_games(bot.database)) == FULL

    # The load's players go by their panels, and must not take a guest's refusal for one.
    [guest] = chat.guests
    refusal = await guest.tap(lobby, "Join")
    assert "very busy" in refusal.text
    assert refusal.buttons
    assert guest.panel is None
