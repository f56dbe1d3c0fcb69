"""Asking Discord whether it is there, since a quiet connection looks like a sound one."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.faults import CALL_ERRORS, Undelivered
from bot.delivery.reachability import Reachability
from bot.delivery.sender import Sender

_RECENT = 3
_PATIENCE = 3


class Probe:
    def __init__(
        self, client: discord.AutoShardedClient, sender: Sender, reachability: Reachability
    ) -> None:
        self._client, self._sender, self._reach = client, sender, reachability

    async def table_in(self, guild: int) -> None:
        """Bring all that is known of one server's reach up to date."""
        found = self._client.get_guild(guild)
        (self._reach.lost if found and found.unavailable else self._reach.regained)(
            ("guild", guild)
        )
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

    def silence(self, shard: int) -> float:
        """Seconds since anything came from a shard's gateway."""
        heart = self._heart(shard)
        return float(time.perf_counter() - heart._last_recv) if heart else 0

    async def _calls(self) -> None:
        if time.monotonic() - self._reach.answered > _RECENT or not self._reach.connected:
            with suppress(Undelivered):
                await self._sender.call_as_bot(self._client.application_info(), _PATIENCE)

    async def _gateway(self, shard: int) -> None:
        if self.silence(shard) > _RECENT and (heart := self._heart(shard)):
            with suppress(*CALL_ERRORS):
                async with asyncio.timeout(_PATIENCE):
                    await heart.ws.send_heartbeat(heart.beat())
                    while self.silence(shard) > _RECENT:
                        await asyncio.sleep(0.05)
        if (silence := self.silence(shard)) > _RECENT:
            self._reach.lost(("silence", shard), ago=silence)
        else:
            self._reach.regained(("silence", shard))

    def _heart(self, shard: int) -> Any:
        """The library's own heartbeat, which takes over a minute to give up. It is not public."""
        info = self._client.get_shard(shard)
        return info and getattr(info._parent.ws, "_keep_alive", None)
