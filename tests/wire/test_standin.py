"""The stand-in must be able to say no, or nothing that passes it means anything."""

import os

import aiohttp
import pytest

from tests.wire.interactions import TOKEN_LIFE, NotOffered
from tests.wire.messages import EPHEMERAL
from tests.wire.payloads import APPLICATION, PRIVATE_THREAD, TOKEN
from tests.wire.player import Player

TEXT = {"content": "hola"}
BUTTON = {"type": 2, "style": 1, "label": "Join", "custom_id": "join", "disabled": False}
LOBBY = {"components": [{"type": 1, "components": [BUTTON]}]}
COMMANDS = f"/applications/{APPLICATION}/commands"
ANYWHERE = [{"name": "play", "integration_types": [0, 1], "contexts": [0, 1, 2]}]


async def call(discord, method, path, body=None):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        response = await session.request(method, discord.api_url + path, json=body)
        return response.status, {} if response.status == 204 else await response.json()


async def post(discord, path, body):
    return await call(discord, "POST", path, body)


async def code(discord, method, path, body=None):
    """Discord's code for its refusal, or None."""
    status, answer = await call(discord, method, path, body)
    return answer["code"] if status >= 400 else None


async def answer(discord, tap, kind, data=None):
    path = f"/interactions/{tap.id}/{tap.token}/callback"
    return await code(discord, "POST", path, {"type": kind} | ({"data": data} if data else {}))


def webhook(tap):
    return f"/webhooks/{APPLICATION}/{tap.token}"


async def lobby_of_a_user_install(discord, host, place):
    discord.limits.rules["webhook"] = 100, 1
    await call(discord, "PUT", COMMANDS, ANYWHERE)
    discord.application.installers.add(host.user)
    host.channel = place.id
    await answer(discord, opening := host.command("play"), 4, LOBBY)
    return opening


async def test_an_answer_is_taken_once_and_within_three_seconds(discord):
    prompt, late = Player(discord).command("solo"), Player(discord).command("solo")
    late.sent -= 3
    answers = [
        await post(discord, f"/interactions/{tap.id}/{tap.token}/callback", {"type": 5})
        for tap in (prompt, prompt, late)
    ]
    assert [body.get("code") for _, body in answers] == [None, 40060, 10062]


async def test_the_channel_and_global_limits(discord):
    discord.limits.rules |= {"messages": (2, 60), "global": (4, 60)}
    answers = [
        await post(discord, f"/channels/{channel}/messages", {"content": "hola"})
        for channel in (1, 1, 1, 2, 3)
    ]
    assert [status for status, _ in answers] == [200, 200, 429, 200, 429]
    assert [body["global"] for status, body in answers if status == 429] == [False, True]


@pytest.mark.parametrize(
    ("label", "ids", "needs_schema"), [("fine", "aa", False), ("long" * 21, "ab", True)]
)
async def test_a_bad_body_is_refused(discord, label, ids, needs_schema):
    if needs_schema and not os.environ.get("DISCORD_OPENAPI"):
        pytest.skip("DISCORD_OPENAPI is not set")
    row = [{"type": 2, "style": 1, "label": label, "custom_id": each} for each in ids]
    body = {"components": [{"type": 1, "components": row}]}
    assert (await post(discord, "/channels/1/messages", body))[1]["code"] == 50035
    assert discord.complaints.pop()


async def test_a_message_has_one_thread_and_a_server_only_so_many(discord):
    channel, discord.threads.cap = f"/channels/{discord.guilds[0] + 1}", 1
    one, other = [(await post(discord, f"{channel}/messages", TEXT))[1]["id"] for _ in range(2)]

    async def thread_from(message):
        return await code(discord, "POST", f"{channel}/messages/{message}/threads", {"name": "t"})

    assert [await thread_from(each) for each in (one, one, other)] == [None, 160004, 160006]
    assert await code(discord, "PATCH", f"/channels/{one}", {"archived": True}) is None
    discord.places[discord.guilds[0] + 1].deny("create_public_threads")
    assert await thread_from(other) == 50013


async def test_an_archived_thread_refuses_edits_until_a_message_reopens_it(discord):
    thread = discord.threads.open(discord.guilds[0] + 1, owner=1)
    messages = f"/channels/{thread.id}/messages"
    message = f"{messages}/{(await post(discord, messages, TEXT))[1]['id']}"
    assert await code(discord, "PATCH", f"/channels/{thread.id}", {"archived": True}) == 50013
    discord.threads.archive(thread)
    with pytest.raises(NotOffered):
        Player(discord, thread.id).command("hand")
    steps = ("PATCH", message), ("POST", messages), ("PATCH", message)
    assert [await code(discord, *step, TEXT) for step in steps] == [50083, None, None]
    discord.threads.archive(thread, locked=True)
    assert await code(discord, "POST", messages, TEXT) == 160005


async def test_the_bots_token_is_refused_where_the_bot_is_not(discord):
    places = [
        discord.threads.open(discord.guilds[0] + 1, owner=1, kind=PRIVATE_THREAD),
        discord.places.chat(1, 2),
        discord.places.chat(1, 2, 3),
        discord.places.server_without_bot(),
    ]
    for place in places:
        assert await code(discord, "POST", f"/channels/{place.id}/messages", TEXT) == 50001
    discord.places.departed.add((guild := discord.guilds[0], 2))
    members = [await code(discord, "GET", f"/guilds/{guild}/members/{each}") for each in (1, 2)]
    assert members == [None, 10007]


async def test_commands_cannot_list_an_install_type_that_is_off(discord):
    discord.application.install_types = {0}
    assert await code(discord, "PUT", COMMANDS, ANYWHERE) == 50035


async def test_a_guest_can_tap_and_each_token_has_its_limits(discord):
    host, guest = Player(discord), Player(discord)
    opening = await lobby_of_a_user_install(
        discord, host, discord.places.chat(host.user, guest.user)
    )
    lobby, guest.channel = opening.original, host.channel
    with pytest.raises(NotOffered):
        guest.command("play")

    sent, deferred = guest.tap(lobby, "Join"), guest.tap(lobby, "Join")
    assert sent.owners == {1: host.user}
    await answer(discord, sent, 4, TEXT | {"flags": EPHEMERAL})
    await answer(discord, deferred, 6)
    assert await code(discord, "PATCH", f"{webhook(sent)}/messages/{lobby.id}", TEXT) == 10008
    await call(discord, "PATCH", f"{webhook(deferred)}/messages/@original", TEXT)
    assert lobby.content == "hola"

    follow_ups = [await code(discord, "POST", webhook(sent), TEXT) for _ in range(6)]
    assert follow_ups == [None] * 5 + [40094]
    discord.clock.advance(TOKEN_LIFE + 1)
    assert await code(discord, "PATCH", f"{webhook(opening)}/messages/@original", TEXT) == 50027


async def test_an_app_from_outside_answers_in_private_without_the_permission(discord):
    host, channel = Player(discord), discord.places.server_without_bot()
    channel.deny("use_external_apps")
    assert (await lobby_of_a_user_install(discord, host, channel)).original.viewer == host.user


async def test_a_form_cannot_answer_a_form(discord):
    options = [{"label": each, "value": each, "default": each == "a"} for each in "ab"]
    field = {
        "type": 18,
        "label": "Which",
        "component": {"type": 21, "custom_id": "f", "options": options},
    }
    form, ana = {"custom_id": "form", "title": "Rules", "components": [field]}, Player(discord)
    assert await answer(discord, opening := ana.command("settings"), 9, form) is None
    assert await answer(discord, ana.submit(opening, {}), 9, form) == 50035
