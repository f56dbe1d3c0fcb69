"""Limits on how often something may happen."""

from cachetools import LRUCache


class RateLimit:
    """A token bucket for each key, kept as the moment at which it is full again."""

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._full_at: LRUCache[int, float] = LRUCache(20_000)

    def allows(self, key: int, now: float) -> bool:
        full_at = max(self._full_at.get(key, now), now) + 1 / self._a_second
        if (full_at - now) * self._a_second > self._burst + 0.01:
            return False
        self._full_at[key] = full_at
        return True
