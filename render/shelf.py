"""A cache that is bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, TypeVar, TypeVarTuple

Item = TypeVar("Item")
Key = TypeVarTuple("Key")


class Shelf(Generic[Item]):
    """Drops what was used longest ago once it holds too much. Not safe across threads."""

    def __init__(self, megabytes: float, weigh: Callable[[Item], int]) -> None:
        self.limit = int(megabytes * 1_000_000)
        self.weight = 0
        self._weigh = weigh
        self._items: OrderedDict[Hashable, Item] = OrderedDict()

    def get(self, key: Hashable) -> Item | None:
        if (item := self._items.get(key)) is not None:
            self._items.move_to_end(key)
        return item

    def put(self, key: Hashable, item: Item) -> Item:
        self._items[key] = item
        self.weight += self._weigh(item)
        while self.weight > self.limit:
            self.weight -= self._weigh(self._items.popitem(last=False)[1])
        return item

    def keep(self, make: Callable[[*Key], Item]) -> Callable[[*Key], Item]:
        """Decorate a function, so that its results are kept here."""

        @wraps(make)
        def kept(*arguments: *Key) -> Item:
            key = make, arguments
            return self.get(key) or self.put(key, make(*arguments))

        return kept
