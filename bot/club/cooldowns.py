"""Limits on what would pester others if it were repeated. Only keyed hashes are stored."""

from collections.abc import Callable
from typing import NamedTuple

from data import cooldowns
from data.database import Database


class Limit(NamedTuple):
    subject: str
    seconds: float
    times: int = 1


class Cooldowns:
    def __init__(self, db: Database, keyed: Callable[[str], str], now: Callable[[], float]) -> None:
        self._db, self._keyed, self._now = db, keyed, now

    async def claim(self, *limits: Limit) -> bool:
        """Count one use against each limit, unless any of them is used up."""
        now = self._now()
        async with self._db.transaction() as sql:
            for limit in limits:
                if await cooldowns.running(sql, self._keyed(limit.subject), now) >= limit.times:
                    return False
            for limit in limits:
                await cooldowns.start(sql, self._keyed(limit.subject), now + limit.seconds)
        return True

    async def is_running(self, limit: Limit) -> bool:
        return bool(
            await cooldowns.running(self._db.reader, self._keyed(limit.subject), self._now())
        )

    async def release(self, limit: Limit) -> None:
        await cooldowns.stop(self._db.writer, self._keyed(limit.subject))
