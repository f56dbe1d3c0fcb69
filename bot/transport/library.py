"""Every use of discord.py's private names. If one is renamed, a test of this file fails."""

import copy
import time
from contextlib import suppress
from typing import Any, cast
from weakref import WeakValueDictionary

import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import HTTPClient, Ratelimit
from discord.webhook.async_ import async_context


def skip_the_token_queue() -> None:
    """Let this task's calls overtake an upload on the same token, behind which they would wait."""
    adapter = copy.copy(async_context.get())
    adapter._locks = WeakValueDictionary()
    async_context.set(adapter)


def refuse_only_spent_buckets(http: HTTPClient) -> None:
    """The library refuses a call whose bucket resets late, though the bucket has room for it."""
    bucket_of = http.get_ratelimit

    def get_ratelimit(key: str) -> Ratelimit:
        bucket = bucket_of(key)
        # The call that empties a bucket waits for its reset, so that one is still refused.
        bucket._max_ratelimit_timeout = None if bucket.remaining > 1 else http.max_ratelimit_timeout
        return bucket

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


def untie(interaction: discord.Interaction) -> None:
    """It and its first answer hold each other, so that only a full collection would free them."""
    with suppress(AttributeError):  # it has had none
        del cast(Any, interaction)._cs_response


def names_an_install(interaction: discord.Interaction) -> bool:
    return bool(interaction._integration_owners)


def chosen_member(interaction: discord.Interaction, user: int) -> discord.Member | None:
    """Of a menu's choice, which the library would read only for a view of its own."""
    resolved = cast(dict[str, Any], interaction.data).get("resolved", {})
    if not (interaction.guild and (member := resolved.get("members", {}).get(str(user)))):
        return None
    data = member | {"user": resolved["users"][str(user)]}
    return discord.Member(data=data, guild=interaction.guild, state=interaction._state)


def silence_of(client: discord.AutoShardedClient, shard: int) -> float:
    """Seconds since anything came from a shard's gateway."""
    heart = _heart(client, shard)
    return time.perf_counter() - heart._last_recv if heart else 0


async def send_heartbeat(client: discord.AutoShardedClient, shard: int) -> None:
    """Out of turn, since the library's own take over a minute to give up."""
    if heart := _heart(client, shard):
        await heart.ws.send_heartbeat(heart.beat())


def _heart(client: discord.AutoShardedClient, shard: int) -> KeepAliveHandler | None:
    info = client.get_shard(shard)
    socket = info and info._parent.ws
    return socket._keep_alive if isinstance(socket, DiscordWebSocket) else None
