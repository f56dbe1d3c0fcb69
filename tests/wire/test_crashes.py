import asyncio
import json
import random
import sqlite3
from contextlib import closing

from tests.wire.ledger import Ledger, result_faults
from tests.wire.ordeal import Ordeal
from tests.wire.party import Party
from tests.wire.player import Player
from tests.wire.standin import until


async def test_kills_and_dropped_gateways_lose_nothing(bot, discord, monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)  # slow, and other tests check bodies
    await bot.start()
    await Player(discord).make_games_quick()
    ordeal, second_ledger = Ordeal(bot, ["solo", "daily", "table"], replace=False), Ledger(discord)
    for _ in range(3):
        await ordeal.kill(after=random.uniform(0.1, 0.3))
        await ordeal.drop(after=random.uniform(0, 0.1))
    assert await ordeal.finish() == []
    assert ordeal.ledger.states > 20
    assert discord.gateway.resumed

    # The audit would have noticed.
    with closing(sqlite3.connect(bot.database)) as db, db:
        details = json.dumps({"seats": [{}] * 4})
        db.execute("UPDATE tables SET moves = 'stock', details = ?", [details])
        db.execute("DELETE FROM packed_games")
        db.execute("UPDATE totals SET games = games + 1")
        db.execute("UPDATE ratings SET games = games + 1")
    assert any("lost the hand" in fault for fault in second_ledger.audit(bot.database))
    assert result_faults(bot.database) == ["the totals are wrong", "the ratings are wrong"]


async def test_an_ending_that_a_crash_kept_from_the_channel_is_posted(bot, discord, monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    await bot.start()
    await Player(discord).make_games_quick()
    party = Party(discord, "table", users=[None])
    await party.host.tap(await party.host.command("play"), "Start")
    discord.limits.rules["messages"] = 0, 20
    discord.refusing["POST", "/webhooks"] = 401, 50027, "Invalid Webhook Token"
    await party.play()
    await bot.kill()
    assert not party.host.table.button("Review")

    discord.limits.rules["messages"] = 5, 0.5
    await bot.start()
    await until(lambda: party.host.table.button("Review"), 15)


async def test_a_crash_soon_after_a_post_does_not_repeat_it(bot, discord, monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    await bot.start()
    party = Party(discord, "table", users=[None])
    await party.host.tap(await party.host.command("play"), "Start")
    posts = discord.messages.public[party.host.channel]

    def hang_after_the_result(message):
        discord.hanging |= message in posts and bool(message.button("Play again"))

    discord.messages.watchers.append(hang_after_the_result)
    playing = asyncio.create_task(party.play(think=0.05))
    await until(lambda: discord.hanging)
    playing.cancel()
    await asyncio.sleep(1)
    await bot.kill()
    discord.messages.watchers.remove(hang_after_the_result)
    discord.hanging, before = False, [m for m in posts if not m.content]
    assert [bool(message.buttons) for message in before] == [True, True]

    await bot.start()
    await until(lambda: not before[0].buttons)
    assert [message for message in posts if not message.content] == before
