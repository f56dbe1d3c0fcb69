"""The limit on how fast one person may tap."""

from cachetools import LRUCache

BURST = 20
TAPS_A_SECOND = 3


class TapLimit:
    """A token bucket for each person, kept as the moment at which it is full again."""

    def __init__(self) -> None:
        self._full_at: LRUCache[int, float] = LRUCache(20_000)

    def allows(self, user: int, now: float) -> bool:
        full_at = max(self._full_at.get(user, now), now) + 1 / TAPS_A_SECOND
        if (full_at - now) * TAPS_A_SECOND > BURST + 0.01:
            return False
        self._full_at[user] = full_at
        return True
