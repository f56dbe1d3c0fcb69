"""The two kinds of install, and the greeting of a server that adds the bot."""

import pytest

from tests.wire.interactions import NotOffered
from tests.wire.payloads import GUILD_INSTALL
from tests.wire.player import Player
from tests.wire.standin import until


async def test_with_user_install_off_all_works_in_servers_and_check_says_so(bot, discord):
    discord.application.install_types = {GUILD_INSTALL}
    await bot.start()
    await until(lambda: "Ready" in bot.output)
    ana = Player(discord)
    assert (await ana.command("play")).button("Join")
    discord.application.installers.add(ana.user)
    ana.channel = discord.places.chat(ana.user, 2).id
    with pytest.raises(NotOffered):
        ana.command("play")

    status, output = await bot.command("check")
    assert status == 0
    assert "note  User Install is off" in output
    assert "integration_type=1" not in output + bot.output
    assert not discord.refusals


async def test_a_server_is_greeted_once_and_only_where_the_bot_may_write(skipping_bot, discord):
    bot, places = skipping_bot, discord.places
    assert "Invite the bot to a server" in bot.output
    assert "integration_type=1" in bot.output
    assert all(c["integration_types"] and c["contexts"] for c in discord.application.commands)
    welcome, muted, no_system_channel = (places.server_without_bot() for _ in range(3))
    muted.deny("send_messages")
    places.system_channels |= {welcome.guild: welcome, muted.guild: muted}
    for channel in welcome, muted, no_system_channel:
        discord.add_bot_to(channel.guild)
    await bot.skip(5)
    [greeting] = discord.messages.public[welcome.id]

    ana = Player(discord, welcome.id)
    assert (await ana.tap(greeting, "Learn to play")).viewer == ana.user
    assert "Your hand" in (await ana.tap(greeting, "Play solo")).text

    discord.remove_bot_from(welcome.guild)
    await bot.skip(600)  # longer than Discord itself drops a repeated message
    discord.add_bot_to(welcome.guild)
    await bot.skip(5)
    await bot.stop()
    await bot.start()
    await bot.skip(600)
    assert [m for m in discord.messages.by_id.values() if not m.viewer] == [greeting]
    assert not discord.refusals


async def test_commands_are_named_as_each_readers_discord_lists_them(bot, discord):
    await bot.start()
    await until(lambda: "Ready" in bot.output)
    ana = Player(discord)
    for locale, discard in ("es-419", "tirar"), ("es-ES", "descartar"), ("fr", "discard"):
        discord.interactions.locales[ana.user] = locale
        listed = {
            each.get("name_localizations", {}).get(locale, each["name"])
            for each in discord.application.commands
        }
        named = (await ana.command("rules")).commands
        assert discard in named and {*named} <= listed
