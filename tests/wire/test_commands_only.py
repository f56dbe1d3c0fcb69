"""A server that has added the app's commands without its bot, as Discord's Add App button does."""

import pytest

from tests.wire.chat import Chat
from tests.wire.player import Player

INVITE = "scope=bot+applications.commands"


@pytest.fixture
def bot(skipping_bot):
    return skipping_bot


@pytest.fixture
def chat(bot, discord):
    chat = Chat(bot, 2, discord.places.server_without_bot(commands=True))
    discord.application.installers.clear()
    return chat


async def test_a_whole_game_is_played_on_tokens(discord, chat):
    chat.place.deny("use_external_apps")  # which concerns only apps on people's accounts
    await chat.deal()
    while chat.stored.status != "over":
        await chat.take_a_turn()
    assert INVITE in chat.table.text
    assert not [fault for fault in chat.faults if "in public" in fault]
    assert not [route for _, route in discord.requests if route.startswith("/channels")]
    assert not discord.refusals


async def test_what_needs_the_bot_gives_its_link_and_works_once_it_is_added(bot, discord, chat):
    ana, ben = chat.players
    for command in "leaderboard", "settings", "tournament":
        answer = (await chat.done(ben.command(command))).answer
        assert (answer.viewer, answer.commands) == (ben.user, ["solo", "daily"])
        assert INVITE in answer.text
    assert INVITE in (await ana.command("play", turn_time=86400)).text
    await chat.deal()
    assert INVITE in (await Player(discord, chat.place.id).command("play")).text

    discord.add_bot_to(chat.place.guild)
    await bot.skip(5)
    assert (await ben.command("leaderboard")).pictures
    await chat.take_a_turn(think=280)
    assert chat.table.button("Close table")  # it no longer speaks as from outside


async def test_a_server_that_is_not_loaded_is_not_taken_for_one_without_the_bot(bot, discord):
    await bot.stop()
    discord.places.unavailable.add(guild := discord.guilds[0])
    await bot.start()
    discord.places[guild + 1].denied.value = -1 % 2**50  # so its permissions tell nothing
    ana = Player(discord)
    assert "View Channel" in (await ana.command("play")).text
    assert (await ana.command("leaderboard")).pictures
