"""Asking Discord whether it is there, since a quiet connection looks like a sound one."""

import asyncio
import time
from contextlib import suppress
from functools import partial

import discord

from bot.transport.faults import CALL_ERRORS, Undelivered
from bot.transport.library import send_heartbeat, silence_of
from bot.transport.reachability import Reachability
from bot.transport.sender import Sender

_RECENT = 3
_PATIENCE = 3


class Probe:
    def __init__(
        self, client: discord.AutoShardedClient, sender: Sender, reachability: Reachability
    ) -> None:
        self._client, self._sender, self._reach = client, sender, reachability

    async def server(self, guild: int) -> None:
        """Bring all that is known of one server's reach up to date."""
        found = self._client.get_guild(guild)
        note = self._reach.lost if found and found.unavailable else self._reach.regained
        note(("guild", guild))
        await self._gateway(self._reach.shard_of(guild))
        if guild:  # where the bot is not installed, no call is made with its token
            await self._calls()

    async def healthy(self) -> bool:
        if not self._client.is_ready():
            return False
        await asyncio.gather(*map(self._gateway, self._client.shards))
        if not self._reach.connected:
            await self._calls()
        return self._reach.connected

    async def _calls(self) -> None:
        if time.monotonic() - self._reach.answered > _RECENT or not self._reach.connected:
            with suppress(Undelivered):
                await self._sender.call_as_bot(self._client.application_info(), _PATIENCE)

    async def _gateway(self, shard: int) -> None:
        silence = partial(silence_of, self._client, shard)
        if silence() > _RECENT:
            with suppress(*CALL_ERRORS):
                async with asyncio.timeout(_PATIENCE):
                    await send_heartbeat(self._client, shard)
                    while silence() > _RECENT:
                        await asyncio.sleep(0.05)
        if silence() > _RECENT:
            self._reach.lost(("silence", shard), ago=silence())
        else:
            self._reach.regained(("silence", shard))
