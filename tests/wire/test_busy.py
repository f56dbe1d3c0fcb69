"""A busy bot: its second process, and the taps that it turns away."""

import asyncio
import os

import psutil
import pytest

from bot.dispatcher import FULL
from data.snapshots import load_rules
from engine import Game, Move, computer
from tests.wire.chat import Chat
from tests.wire.ledger import stored_games
from tests.wire.player import Player
from tests.wire.standin import until

pytestmark = pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="it needs a second core")


async def make_busy(bot):
    """Gives the players, and the second process."""
    players = [Player(bot.discord) for _ in range(200)]
    async with asyncio.timeout(120):
        while "second process" not in bot.output:
            for tap in [player.command("solo") for player in players]:
                await tap
    return players, next(each for each in bot.family if "spawn_main" in " ".join(each.cmdline()))


@pytest.mark.parametrize("blow", [psutil.Process.suspend, psutil.Process.kill])
async def test_pictures_still_come_when_it_stops_or_dies(bot, blow):
    players, second = await make_busy(await bot.start())
    assert (await players[0].command("hand")).pictures
    blow(second)
    assert (await players[1].command("hand")).pictures
    await until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
    assert (await bot.stop())[0] == 0


async def test_it_does_not_outlive_a_bot_that_is_killed(bot):
    _, second = await make_busy(await bot.start())
    await bot.kill()
    await until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
    assert bot.errors == []


async def test_experts_play_the_same_moves_with_it_and_after_it_dies(bot):
    _, second = await make_busy(await bot.start())
    ana = Player(bot.discord)
    await ana.command("solo", computers="expert")
    for step in range(24):
        if step == 16:
            second.kill()
        if tap := ana.step():
            assert (await tap).buttons
    _, stored = max(stored_games(bot.database).items())
    game = Game.new(stored.seats, int(stored.seed, 16), load_rules(stored.rules))
    assert stored.moves
    for move in map(Move.parse, stored.moves):
        assert game.turn == 0 or move == computer("expert").choose(game.view(game.turn))
        game = game.play(move)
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
