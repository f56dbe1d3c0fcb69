"""`chinchon run` as its host meets it."""

import asyncio
import json
import signal

import pytest

from tests.wire.ledger import Ledger, only_game, query
from tests.wire.party import Party
from tests.wire.payloads import APPLICATION, TOKEN
from tests.wire.player import Player
from tests.wire.standin import until


async def test_a_rejected_token_gives_one_line(bot):
    bot.token = "not.the-right.token"
    for command in "run", "check":
        status, output = await bot.command(command)
        assert status == 1
        assert sum("Discord rejected DISCORD_TOKEN" in line for line in output.splitlines()) == 1
        assert bot.token not in output
        if command == "run":
            assert len(output.splitlines()) == 1, output


async def test_a_rejected_token_that_hides_the_saved_one_is_traced_to_the_environment(bot):
    (bot.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    bot.token = "an.older.one"
    for command in "run", "check":
        status, output = await bot.command(command)
        assert status == 1
        assert "rejected DISCORD_TOKEN from the environment" in output
        assert "Reset Token" not in output


async def test_commands_beside_a_running_bot(bot, discord, tmp_path):
    await bot.start()
    await until(lambda: discord.application.commands and "CHINCHON_TIMEZONE" in bot.output)
    assert f"client_id={APPLICATION}" in bot.output
    assert "The daily turns at midnight" in bot.output
    party = Party(discord, "solo")
    await party.step()
    await party.step()
    shown = only_game(bot.database).moves

    copy = tmp_path / "copy.db"
    playing = asyncio.create_task(party.play(think=0.05))
    second, backup, check = await asyncio.gather(
        bot.command("run"), bot.command("backup", copy), bot.command("check")
    )
    restore = await bot.command("restore", copy)
    await playing

    for status, output in second, restore:
        assert status == 1
        assert "already running" in output
    assert discord.gateway.identified == 1
    assert check[0] == 0
    assert f"client_id={APPLICATION}" in check[1]
    assert "commands are registered" in check[1]
    assert "The running bot serves its metrics" in check[1]
    assert bot.token not in check[1]
    assert backup[0] == 0
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]
    copied, final = only_game(copy).moves, only_game(bot.database).moves
    assert len(copied) >= len(shown) > 0
    assert copied == final[: len(copied)]


async def test_two_shards_with_health_metrics_and_json_logs(bot, discord):
    discord.gateway.shards = 2
    bot.settings |= {"log_format": "json", "log_level": "debug"}
    await bot.launch()
    await until(lambda: discord.gateway.identified)
    assert (await bot.get("/health"))[0] == 503  # Discord makes the second shard wait 5 s
    await until(lambda: "Ready, in 2 servers" in bot.output)
    assert await bot.get("/health") == (200, "ok\n")

    discord.mishaps.append(("POST", "/callback", "dropped"))
    for guild in discord.guilds:
        assert (await Player(discord, guild + 1).command("solo")).pictures
    assert await bot.metric("chinchon_live_tables") == 2
    assert await bot.metric("chinchon_answer_seconds_count") >= 1

    discord.gateway.refusing = True
    discord.gateway.drop()
    await until(lambda: "Attempting a reconnect" in bot.output)
    assert (await bot.get("/health"))[0] == 503
    status, seconds = await bot.stop()
    assert status == 0
    assert seconds < 5

    messages = [json.loads(line)["message"] for line in bot.output.splitlines()]
    assert any(f"client_id={APPLICATION}" in message for message in messages)
    assert "tap-token" not in bot.output


@pytest.mark.parametrize(
    ("how", "hanging"), [(signal.SIGTERM, True), (signal.SIGINT, False)], ids=["hung", "ctrl-c"]
)
async def test_a_signal_stops_it_cleanly_in_mid_play(bot, discord, how, hanging):
    await bot.start()
    ledger = Ledger(discord)
    games = [asyncio.create_task(Party(discord, kind).play()) for kind in ("solo", "table")]
    await until(lambda: len(discord.interactions.taps) > 20)
    if hanging:
        discord.hanging = True
        await asyncio.sleep(0.2)
        discord.gateway.hang()

    status, seconds = await bot.stop(how)
    for game in games:
        game.cancel()

    assert status == 0
    assert seconds < 5
    assert bot.errors == [], bot.output
    assert not bot.database.with_name("chinchon.db-wal").exists()
    assert ledger.audit(bot.database) == []


async def test_a_signal_closes_the_gateway_normally(bot, discord):
    await bot.start()
    # Nobody taps meanwhile: an event that crosses the close resets the connection.
    assert (await Player(discord).command("solo")).pictures
    await bot.stop(signal.SIGINT)
    await until(lambda: discord.gateway.close_codes)
    assert discord.gateway.close_codes == [1000]


async def test_a_signal_stops_it_while_the_login_hangs(bot, discord):
    discord.hanging = True
    await bot.launch()
    await until(lambda: discord.requests)
    status, seconds = await bot.stop()
    assert status == 0
    assert seconds < 5
    assert bot.errors == [], bot.output
