"""Every kind of message, through the stand-in's checks; a complaint fails the fixture."""

import json

from tests.wire.party import Party
from tests.wire.player import Player
from tests.wire.standin import until


async def test_private_games_and_the_club(bot, discord):
    await bot.start()
    await until(lambda: len(discord.application.emojis) == 4 and discord.application.commands)
    assert {"solo", "daily", "play"} <= {each["name"] for each in discord.application.commands}
    ana = Player(discord)

    settings = await ana.command("settings")
    settings = await ana.choose(settings, "No home", str(ana.channel))
    assert str(ana.channel) in json.dumps(settings.components)
    await ana.make_games_quick()
    assert (await ana.command("rules")).pictures

    panel = await ana.command("solo")
    assert panel.viewer == ana.user
    assert "Quick to 50" in (await ana.tap(panel, "More")).text
    await ana.tap(panel, "Back")
    assert panel.pictures[0].startswith(b"\x89PNG")
    assert "💡" in (await ana.tap(await ana.tap(panel, "Hint"), "Show the hint")).text
    await ana.tap(await ana.tap(await ana.tap(panel, "More"), "New game"), "Deal")
    await ana.command("draw", source="stock")
    suggesting = ana.command("discard", typing=True, card="")
    await suggesting
    assert len(suggesting.choices) == 8
    assert all(b["emoji"].get("id") for b in ana.panel.buttons if b.get("emoji"))
    await Party(discord, "solo", users=[ana.user]).play()
    assert "🏆" in ana.panel.text
    await ana.tap(ana.panel, "Review")

    await ana.command("daily")
    await Party(discord, "daily", users=[ana.user]).play()
    shared = await ana.tap(ana.panel, "Share")
    assert shared.viewer is None
    assert "daily" in shared.text
    assert (await ana.command("leaderboard", board="daily")).pictures
    assert "Games" in (await ana.command("stats")).text

    export = await ana.tap(await ana.command("privacy"), "Export my data")
    assert json.loads(export.files["chinchon-data.json"])["results"]
    assert bot.errors == [], bot.output


async def test_a_form_changes_one_rule(bot, discord):
    await bot.start()
    ana = Player(discord)
    rules = await ana.tap(await ana.command("settings"), "House rules")
    opening = ana.tap(rules, "Change single rules")
    await opening
    limits = next(part for part in opening.form["components"] if "limit" in part["label"])
    [to_150] = [o["label"] for o in limits["component"]["options"] if "150" in o["label"]]
    assert await ana.submit(opening, {limits["label"]: [to_150]}) is rules
    assert "150" in (await ana.tap(await ana.command("solo"), "More")).text
    assert bot.errors == [], bot.output


async def test_a_public_table_with_a_ping(bot, discord):
    await bot.start()
    await Player(discord).make_games_quick()
    party = Party(discord, "table", users=[None, None])
    host, guest = party.players
    lobby = await host.command("play")
    assert lobby.viewer is None
    await guest.tap(lobby, "Join")
    discord.messages.delete(guest.panel)  # so the bot cannot show them their turn
    await host.tap(lobby, "Start")
    while tap := host.step():
        await tap

    channel = discord.messages.public[host.channel]
    ping = await until(lambda: next((m for m in channel if f"<@{guest.user}>" in m.content), None))
    await guest.tap(ping, "My hand")
    await party.play()

    await until(lambda: ping.deleted and host.table.button("Review"))
    await until(lambda: [m for m in channel if m.buttons] == [host.table])
    assert all("Your hand" not in message.text for message in channel)
    assert bot.errors == [], bot.output
