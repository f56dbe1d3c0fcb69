"""Late taps, slow uploads, failing calls and a silent gateway."""

import asyncio

from tests.wire.player import Player
from tests.wire.standin import until


async def test_an_answer_is_not_lost_to_a_slow_uplink(bot, discord):
    await bot.start()
    ana = Player(discord)
    panel = await ana.command("solo")
    discord.upload_seconds = 3.2
    assert (await ana.tap(panel, "Stock")).has_drawn
    tap = ana.step()
    assert (await tap).pictures
    assert tap.acknowledged - tap.sent < 1.4  # by now it acknowledges first
    assert bot.errors == [], bot.output


async def test_a_tap_that_arrives_late_is_acknowledged_at_once(bot, discord):
    await bot.start()
    ana = Player(discord)
    panel = await ana.command("solo")
    discord.upload_seconds, dispatch = 1.2, discord.gateway.dispatch
    discord.gateway.dispatch = lambda *event: asyncio.get_running_loop().call_later(
        2, dispatch, *event
    )
    assert (await ana.tap(panel, "Stock")).has_drawn


async def test_health_notices_a_silent_gateway_and_failing_calls(bot, discord):
    await bot.start()
    await until(lambda: "Ready" in bot.output)
    host = Player(discord)
    lobby = await host.command("play")
    discord.mishaps += [("POST", "/channels/", 503), ("GET", "/@me", 503)]
    discord.messages.delete(lobby)
    await until(lambda: "A call to Discord failed" in bot.output)
    assert [(await bot.get("/health"))[0] for _ in range(2)] == [503, 200]
    discord.mishaps.clear()
    await until(lambda: host.table)  # or its event would break the silence
    discord.gateway.hang()
    await asyncio.sleep(3.1)
    assert (await bot.get("/health"))[0] == 503


async def test_an_activitys_entry_point_is_kept_when_the_commands_are_registered(bot, discord):
    discord.application.commands = [{"id": "9", "type": 4, "name": "launch", "handler": 2}]
    await bot.start()
    await until(lambda: "Ready" in bot.output)
    assert {"launch", "play"} <= {command["name"] for command in discord.application.commands}


async def test_a_picture_that_cannot_fill_an_acknowledgement_follows_it(bot, discord):
    await bot.start()
    ana = Player(discord)
    discord.interactions.refusing_uploads, dispatch = True, discord.gateway.dispatch
    await ana.command("privacy")  # from which the bot learns how late the next one is
    discord.gateway.dispatch = lambda *event: asyncio.get_running_loop().call_later(
        1.7, dispatch, *event
    )
    tap = ana.command("solo")
    await until(lambda: tap.follow_ups and not tap.original.buttons)
    assert tap.deferred
    assert ana.panel.pictures and ana.panel.button("Stock")
    assert discord.refusals == {50035: 1}
