"""The stand-in must be able to say no, or nothing that passes it means anything."""

import os

import aiohttp
import pytest

from tests.wire.payloads import TOKEN
from tests.wire.player import Player


async def post(discord, path, body):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        response = await session.post(discord.api_url + path, json=body)
        return response.status, await response.json()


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
