"""`chinchon check` and the start of `chinchon run`, when Discord is not as the host hoped."""

import asyncio
from pathlib import Path

import discord as library
import pytest
from yarl import URL

from bot.cli import main
from bot.cli.lock import sole_use
from tests.wire.payloads import CATEGORY, GUILD_INSTALL, TEXT, THREAD, TOKEN, VOICE
from tests.wire.standin import until

REFUSAL = "Missing Access"


def failures(output):
    assert "Traceback" not in output
    return [line for line in output.splitlines() if line.startswith("FAIL")]


@pytest.fixture
def channel(discord):
    return discord.guilds[0] + 1


@pytest.fixture
def check(discord, tmp_path, monkeypatch, capsys):
    """The command in this process, which spares each case an interpreter's start."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(library.http.Route, "BASE", discord.api_url)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("CHINCHON_API_URL", discord.api_url)
    monkeypatch.setenv("CHINCHON_DATABASE", "games.db")

    async def run(*options):
        status = await asyncio.to_thread(main, ["check", *map(str, options)])
        return status, capsys.readouterr().out

    return run


async def test_a_sample_table_is_posted_swapped_and_deleted(bot, discord, channel):
    shown = []
    discord.messages.watchers.append(lambda m: shown.append((m.id, m.pictures, m.buttons)))
    link = f"https://discord.com/channels/{discord.guilds[0]}/{channel}"
    status, output = await bot.command("check", "--channel", link)

    assert (status, failures(output)) == (0, [])
    assert all(step in output for step in ("posted", "swapped", "deleted"))
    (posted, [first], buttons), (edited, [second], _) = shown
    assert posted == edited
    assert first != second
    assert buttons
    assert all(button["disabled"] for button in buttons)
    assert discord.messages.public[channel] == []
    assert (discord.gateway.identified, discord.application.commands) == (0, [])
    assert list(bot.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("kind", "denied", "remedy"),
    [
        (TEXT, ["attach_files"], "allow the bot Attach Files."),
        (VOICE, ["connect"], "allow the bot Connect."),
        (THREAD, ["send_messages_in_threads"], "allow the bot Send Messages in Threads."),
        (TEXT, ["view_channel"], "Invite the bot to that server (https://"),
        (CATEGORY, [], "name a text channel"),
        (None, [], "Copy Link"),
    ],
)
async def test_a_channel_that_will_not_do_gets_its_remedy(
    check, discord, channel, kind, denied, remedy
):
    place = discord.threads.open(channel, owner=1) if kind == THREAD else discord.places[channel]
    place.kind, channel = kind, place.id
    place.deny(*denied)
    status, output = await check("--channel", channel)
    (failure,) = failures(output)
    assert status == 1
    assert remedy in failure


@pytest.mark.parametrize(
    ("method", "refusal", "said", "left"),
    [
        ("POST", (403, 400001), "restricted uploads", 0),
        ("PATCH", (400, 50035), "picture was not swapped", 0),
        ("DELETE", (503, 0), "The sample is left at https://discord.com/channels/", 1),
    ],
)
async def test_a_step_that_is_refused_is_named(
    check, discord, channel, method, refusal, said, left
):
    discord.refusing[method, "/messages"] = refusal
    status, output = await check("--channel", channel)
    (failure,) = failures(output)
    assert status == 1
    assert said in failure
    assert len(discord.messages.public[channel]) == left


async def test_check_fails_when_discord_refuses_to_list_the_commands(check, discord):
    discord.refusing["GET", "/commands"] = 403, 50001, REFUSAL
    status, output = await check()
    (failure,) = failures(output)
    assert status == 1
    assert "refuses access to the commands" in failure


async def test_check_says_when_add_app_leaves_the_bot_out(check, discord):
    assert "commands without the bot" in (await check())[1]
    discord.application.default_installs[GUILD_INSTALL]["scopes"].append("bot")
    assert "commands without the bot" not in (await check())[1]


async def test_a_running_bot_is_not_taken_for_the_owner_of_any_port(check, discord, monkeypatch):
    monkeypatch.setenv("CHINCHON_METRICS_PORT", str(URL(discord.api_url).port))
    with sole_use(Path("games.db"), ""):
        status, output = await check()
    assert status == 1
    assert "taken by another program" in failures(output)[0]
    assert discord.complaints.pop() == "no route for GET /metrics"


async def test_run_waits_while_few_logins_are_left(bot, check, discord):
    discord.application.logins = {"remaining": 3, "reset_after": 3_600_000}
    status, output = await check()
    assert status == 1
    assert "Only 3 of the day's 1,000 logins" in failures(output)[0]

    await bot.launch()
    await until(lambda: "Only 3 of the day's 1,000 logins" in bot.output)
    assert (await bot.get("/health"))[0] == 503
    status, seconds = await bot.stop()
    assert (status, discord.gateway.identified) == (0, 0)
    assert seconds < 5


async def test_run_connects_once_there_are_logins_again(bot, discord):
    discord.application.logins = {"remaining": 0, "reset_after": 100}
    asked = "GET", "/gateway/bot"
    await bot.launch()
    await until(lambda: discord.requests[asked] >= 2)
    assert discord.gateway.identified == 0
    discord.application.logins = {}
    await until(lambda: discord.gateway.connected)


async def test_check_fails_until_a_run_gets_the_commands_accepted(bot, discord):
    def notes():
        return list(bot.folder.glob("*.commands-refused.*"))

    discord.refusing["PUT", "/commands"] = 400, 30032, "Maximum number of commands reached"
    assert (await bot.command("check"))[0] == 0  # nothing has been sent yet
    await bot.start()
    await until(notes)
    await bot.stop()
    status, output = await bot.command("check")
    assert status == 1
    assert "Maximum number of commands reached" in output
    assert all("an application of its own" in said for said in (output, bot.output))

    discord.refusing.clear()
    await bot.start()
    await until(lambda: not notes())
    assert (await bot.command("check"))[0] == 0
