"""How much chat lies under a message. Only ids are seen, never what was said."""

from cachetools import LRUCache

BURYING = 5


class Chat:
    def __init__(self) -> None:
        self._latest: LRUCache[int, tuple[int, ...]] = LRUCache(20_000)

    def watch(self, channel: int) -> None:
        self._latest[channel] = self._latest.get(channel, ())

    def heard(self, channel: int, message: int) -> None:
        if channel in self._latest:
            self._latest[channel] = (*self._latest[channel][1 - BURYING :], message)

    def buries(self, channel: int, message: int) -> bool:
        latest = self._latest.get(channel, ())
        return len(latest) == BURYING and latest[0] > message  # ids grow with time
