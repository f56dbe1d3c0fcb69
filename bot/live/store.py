"""The versioned store: a record is changed by a function, saved with its version, and published."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Iterable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.ops.logs import in_hand
from bot.ops.signals import Signal
from bot.words.refusal import Refusal
from data import unreadable
from data.database import Conflict, Database, NotSaved
from data.unreadable import Rows, Unreadable

log = logging.getLogger(__name__)

IDLE_TIME = 15 * 60
_IN_MEMORY = 5000


class Versioned(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def ended(self) -> bool: ...


R = TypeVar("R", bound=Versioned)
Write = Callable[[R, R], Awaitable[R]]


class VersionedStore(ABC, Generic[R]):
    name: str
    rows: Rows
    gone: str
    """The refusal for one that is not stored, or cannot be read."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self.now, self.saved = db, now, Signal[R]()
        self.unreadable: dict[int, float] = {}
        """Since when. They are left as they are, for a release that can read them."""
        self.erased = Signal[int]()
        """One of those has been deleted."""
        self._live: TTLCache[int, R] = TTLCache(_IN_MEMORY, IDLE_TIME, lambda: time.monotonic())
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @abstractmethod
    async def deadlines(self) -> list[tuple[int, int, object]]:
        """The id, server and stored deadline of each that may have a clock."""

    @abstractmethod
    async def _read(self, number: int) -> R | None: ...

    @abstractmethod
    async def _write(self, before: R, after: R) -> R:
        """Raises `Conflict` if `before` is not what is stored."""

    async def _overdue(self, record: R) -> R:
        """A record that has just been read, with what befell it while nobody looked."""
        return record

    async def start(self) -> None:
        self.unreadable = await unreadable.since(self._db.reader, self.rows)

    async def try_unreadable(self) -> None:
        for number in list(self.unreadable):
            await self.find(number)

    def live(self) -> list[R]:
        """Those that have not ended, and are in memory."""
        return list(self._live.values())

    def is_latest(self, record: R) -> bool:
        """Whether it has not ended, and nothing has been saved since."""
        return self._live.get(record.id) is record

    def lock(self, key: Hashable) -> asyncio.Lock:
        """Never hold a record's or a person's across a call to Discord."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def get(self, number: int) -> R:
        in_hand.set(f"{self.name} {number}")
        record = None if number in self._locks else self._cached(number)
        return record or await self.change(number, lambda same: same)

    async def find(self, number: int | None) -> R | None:
        try:
            return None if number is None else await self.get(number)
        except Refusal:
            return None

    async def find_all(self, numbers: Iterable[int]) -> list[R]:
        return [record for number in numbers if (record := await self.find(number))]

    async def change(self, number: int, edit: Callable[[R], R], write: Write[R] | None = None) -> R:
        in_hand.set(f"{self.name} {number}")
        async with self.lock(number):
            while True:
                try:
                    before = self._cached(number) or await self._take_up(number)
                    if (after := edit(before)) is before:
                        return before
                    return self._publish(await (write or self._write)(before, after))
                except Conflict:  # the edit is tried again, on what the other writer saved
                    self._live.pop(number, None)

    async def load(self, number: int) -> R | None:
        """As it is stored, past the cache."""
        try:
            record = await self._read(number)
            if record is None and self.unreadable.pop(number, None) is not None:
                self.erased(number)
            return record
        except Unreadable as fault:
            if number not in self.unreadable:
                log.warning("%s %s cannot be read (%s), and is set aside", self.name, number, fault)
            await self._note(number, self.unreadable.setdefault(number, self.now()))
            return None

    async def _note(self, number: int, since: float | None) -> None:
        with suppress(NotSaved):
            await unreadable.note(self._db.writer, self.rows, number, since)

    def _cached(self, number: int) -> R | None:
        return self._live.get(number)

    async def _take_up(self, number: int) -> R:
        if (record := await self.load(number)) is None:
            raise Refusal(self.gone)
        if (due := await self._overdue(record)) is not record:
            record = self._publish(await self._write(record, due))
        if self.unreadable.pop(number, None) is not None:
            await self._note(number, None)
        self._remember(record)
        return record

    def _publish(self, record: R) -> R:
        self._remember(record)
        self.saved(record)
        return record

    def _remember(self, record: R) -> None:
        if record.ended:
            self._live.pop(record.id, None)
        else:
            self._live[record.id] = record
