"""Discord, the network and the disk at their worst."""

import asyncio
import resource
import sys

import pytest

from tests.wire.ledger import Ledger, only_game, stored_games
from tests.wire.player import Player
from tests.wire.standin import until


async def test_a_tap_is_answered_whatever_befalls_the_first_attempt(bot, discord):
    await bot.start()
    ledger = Ledger(discord)
    mishaps = 429, 500, 503, "dropped", "unanswered"
    players = [Player(discord) for _ in mishaps]
    panels = await asyncio.gather(*(player.command("solo").wait() for player in players))

    discord.mishaps += [("POST", "/callback", what) for what in mishaps]
    taps = [player.tap(panel, "Stock") for player, panel in zip(players, panels, strict=True)]
    for tap in taps:
        await tap

    assert discord.mishaps == []
    assert all(player.panel.has_drawn for player in players)
    assert all(len(discord.messages.private[player.user]) == 1 for player in players)
    assert ledger.audit(bot.database) == []
    assert await bot.metric('chinchon_discord_errors_total{fault="passing"}') >= 1
    assert bot.errors == [], bot.output


async def test_public_tables_catch_up_after_failures_and_rate_limits(bot, discord):
    await bot.start()
    await until(lambda: len(discord.application.emojis) == 4 and discord.application.commands)
    mishaps = 429, 502, 503, "dropped", "unanswered"
    hosts = [Player(discord, discord.guilds[0] + 1 + n) for n in range(len(mishaps))]
    lobbies = await asyncio.gather(*(host.command("play").wait() for host in hosts))

    discord.limits.rules["global"] = 3, 0.5
    discord.mishaps += [("POST", "/channels/", what) for what in mishaps]
    for lobby in lobbies:
        discord.messages.delete(lobby)

    await until(lambda: all(host.table for host in hosts) and not discord.mishaps)
    for host in hosts:
        await host.tap(host.table, "Start")
    await until(lambda: all(host.table.button("My hand") for host in hosts))
    for host in hosts:
        assert [m for m in discord.messages.public[host.channel] if not m.content] == [host.table]
    assert bot.errors == [], bot.output


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_a_move_until_there_is_room(bot, discord):
    await bot.start()
    ana = Player(discord)
    panel = await ana.command("solo")
    await until(lambda: "Ready" in bot.output)
    before = stored_games(bot.database)

    room = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
    assert "disk is full" in (await ana.tap(panel, "Stock")).text
    assert "disk is full" in (await Player(discord).command("solo")).text
    assert (await ana.command("hand")).button("Stock")
    assert stored_games(bot.database) == before

    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, room)
    assert (await ana.tap(ana.panel, "Stock")).has_drawn
    assert only_game(bot.database).moves == ["stock"]
