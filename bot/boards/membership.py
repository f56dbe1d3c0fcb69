"""Finding out, only for the rows about to be shown, who has left a server."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from cachetools import TTLCache

from bot.club.people import People
from bot.transport.sender import Sender
from data.database import NotSaved
from data.model.records import Page

_TRUSTED_FOR = 10 * 60
_PASSES, _LEAVERS_A_LOOK = 3, 3


class Membership:
    def __init__(self, sender: Sender, people: People) -> None:
        self._sender, self._people = sender, people
        self._asked: TTLCache[tuple[int, int], bool]
        self._asked = TTLCache(50_000, _TRUSTED_FOR, lambda: time.monotonic())

    async def page(self, guild: int, read: Callable[[], Awaitable[Page]], reader: int = 0) -> Page:
        """A board's page, once those on it have been seen to be in the server."""
        leavers = self._unasked(guild, await self._people.off(guild, "left"))
        await asyncio.gather(*(self._ask(guild, user, True) for user in leavers[:_LEAVERS_A_LOOK]))
        for _ in range(_PASSES):
            page = await read()
            users = self._unasked(guild, (row.user for row in page.rows if row.user != reader))
            if not any(await asyncio.gather(*(self._ask(guild, user, False) for user in users))):
                return page
        return await read()

    def _unasked(self, guild: int, users: Iterable[int]) -> list[int]:
        return [user for user in users if (guild, user) not in self._asked]

    async def _ask(self, guild: int, user: int, had_left: bool) -> bool:
        """Whether that changed the boards."""
        self._asked[guild, user] = True
        here = await self._sender.is_member(guild, user)
        with suppress(NotSaved):
            if here and had_left:
                return await self._people.set_off(guild, user, "left", None)
            if here is False and not had_left:
                return await self._people.set_off(guild, user, None, "left")
        return False
