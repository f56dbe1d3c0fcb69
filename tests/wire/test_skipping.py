"""Skipped time must reach both the bot's timers and the stand-in's tokens."""

from tests.wire.ledger import only_game
from tests.wire.player import Player


async def test_a_turn_runs_out_in_skipped_time_and_no_sooner(skipping_bot, discord):
    host, guest = Player(discord), Player(discord)
    lobby = await host.command("play", players=2, turn_time=90)
    await guest.tap(lobby, "Join")
    await skipping_bot.skip(1)
    if lobby.button("Start"):
        await host.tap(lobby, "Start")
    await skipping_bot.skip(85)
    assert only_game(skipping_bot.database).moves == []
    await skipping_bot.skip(10)
    assert len(only_game(skipping_bot.database).moves) == 2
    assert not discord.refusals
