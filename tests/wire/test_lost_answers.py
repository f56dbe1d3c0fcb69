"""A post arrives, its answer does not, and Discord forgets its nonce before it is tried again."""

import pytest

from tests.wire.chat import Chat
from tests.wire.ledger import stored_games
from tests.wire.player import Player


@pytest.fixture
def bot(skipping_bot):
    return skipping_bot


async def lose_a_repost(bot, discord, *, echoed):
    """Gives the host, ten minutes after the lobby was posted again and the bot was not told."""
    ana, dispatch = Player(discord), discord.gateway.dispatch
    lobby = await ana.command("play")
    await bot.skip(3)
    if not echoed:
        discord.gateway.dispatch = lambda *e: e[1] == "MESSAGE_CREATE" or dispatch(*e)
    discord.mishaps.append(("POST", "/channels/", "unanswered"))
    discord.messages.watchers.append(lambda _: discord.refusing.update({("POST", "/chan"): (503,)}))
    discord.messages.delete(lobby)
    await bot.skip(600)
    discord.messages.watchers.pop()
    discord.refusing.clear()
    await bot.skip(70)
    return ana


async def test_the_gateways_echo_tells_its_id(bot, discord):
    ana = await lose_a_repost(bot, discord, echoed=True)
    (lobby,) = discord.messages.public[ana.channel]
    await ana.tap(lobby, "Start")
    await bot.skip(3)
    assert discord.messages.public[ana.channel] == [lobby] and lobby.button("My hand")


async def test_without_an_echo_the_twin_goes_at_its_first_tap(bot, discord):
    ana = await lose_a_repost(bot, discord, echoed=False)
    twin, lobby = discord.messages.public[ana.channel]
    ben = Player(discord)
    await ben.tap(twin, "Join")
    await bot.skip(3)
    kept, hosts_ping = discord.messages.public[ana.channel]
    assert kept is lobby and ben.name in lobby.text and f"<@{ana.user}>" in hosts_ping.content


async def test_a_table_on_tokens_catches_up_at_its_next_tap_after_an_outage(bot, discord):
    chat = Chat(bot, 2)
    await chat.deal()
    discord.refusing |= {(method, "/webhooks"): (503,) for method in ("POST", "PATCH")}
    for _ in range(2):
        await chat.done(chat.on_turn.step())
    await bot.skip(1200)
    discord.refusing.clear()
    await bot.skip(600)
    stale = chat.table
    await chat.done(chat.guests[0].tap(stale, "My hand"))
    chat.check_table()
    assert [m for m in chat.messages if m.buttons and not m.content] == [chat.table]


async def test_a_table_closes_when_the_bot_was_removed_while_it_was_stopped(bot, discord):
    ana = Player(discord)
    await ana.tap(await ana.command("play"), "Start")
    await bot.stop()
    discord.places.commands_only.add(guild := discord.guilds[0])
    discord.remove_bot_from(guild)
    await bot.start()
    await bot.skip(3)
    assert [game.status for game in stored_games(bot.database).values()] == ["closed"]
    assert (await ana.command("play")).button("Join")
