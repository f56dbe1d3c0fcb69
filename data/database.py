"""The open database: one connection that writes, and one that reads beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from data.files import WITHOUT_ROOM, has_room_to_open, migrate, uri

_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
_NO_ACCESS = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN}
_LOCK_WAIT = 1000
"""Milliseconds to wait for another program's write lock."""


class NotSaved(Exception):
    """The disk refused a write, so nothing changed."""


class Conflict(Exception):
    """Another writer has saved the row since it was read, so nothing was written."""


class Sql:
    """A way to run statements, each with one trip to its connection's thread."""

    def __init__(
        self, execute: Callable[[str, Sequence[object]], Awaitable[Iterable[Any]]]
    ) -> None:
        self._execute = execute

    async def run(self, statement: str, *values: object) -> list[Any]:
        return list(await self._execute(statement, values))

    async def any(self, statement: str, *values: object) -> bool:
        """Whether it finds a row, or with `RETURNING 1` changes one."""
        return bool(await self.run(statement, *values))

    async def row(self, statement: str, *values: object) -> Any:
        return next(iter(await self.run(statement, *values)), None)

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        return next(iter(await self.column(statement, *values)), None)


class _Writing(sqlite3.Connection):
    """After a vain wait for another program's lock it waits no more, until a write succeeds.

    Otherwise the waits of all the statements in its thread's queue would add up.
    """

    _locked_out = False

    def execute(self, statement: str, values: Any = (), /) -> sqlite3.Cursor:
        try:
            cursor = super().execute(statement, values)
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self._locked_out = True
                super().execute("PRAGMA busy_timeout = 0")
            raise
        if self._locked_out and not statement.startswith("PRAGMA"):
            self._locked_out = False
            super().execute(f"PRAGMA busy_timeout = {_LOCK_WAIT}")
        return cursor


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if _code(error) in _NO_ROOM | _NO_ACCESS:
            raise NotSaved(str(error)) from error
        raise


class Database:
    reader: Sql
    _writer: Sql

    def __init__(self, path: Path) -> None:
        self.path = path
        self.read_only = False
        """It was opened on a full disk, and takes no write until it is opened again."""
        self.writer = Sql(self._write)
        """Each of its statements commits by itself."""
        self._lock = asyncio.Lock()
        self._connections: list[aiosqlite.Connection] = []

    @property
    def is_open(self) -> bool:
        return bool(self._connections)

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        self.read_only = not await asyncio.to_thread(has_room_to_open, self.path)
        self._writer = await self._connect(
            *("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"),
            *("secure_delete = ON", f"busy_timeout = {_LOCK_WAIT}"),
            kind=_Writing,
        )
        self.reader = await self._connect(
            "query_only = ON", "temp_store = MEMORY", "cache_size = -8000"
        )

    async def _connect(
        self, *pragmas: str, kind: type[sqlite3.Connection] = sqlite3.Connection
    ) -> Sql:
        address = uri(self.path.resolve()) + (WITHOUT_ROOM if self.read_only else "")
        connection = await aiosqlite.connect(address, isolation_level=None, uri=True, factory=kind)
        self._connections.append(connection)
        sql = Sql(connection.execute_fetchall)
        for pragma in pragmas:
            await sql.run(f"PRAGMA {pragma}")
        return sql

    async def close(self) -> None:
        while self._connections:
            await self._connections.pop().close()

    async def _write(self, statement: str, values: Sequence[object]) -> list[Any]:
        # The thread takes statements in order, so this one precedes the next transaction. With
        # the lock kept, each move would wait for the busy loop to hear of the one before.
        async with self._lock:
            pass
        with _saving():
            return await self._writer.run(statement, *values)

    async def empty_log(self) -> bool:
        """Wipe the write-ahead log, which keeps deleted text. False if a reader is in the way."""
        async with self._lock:
            with _saving():
                await self._writer.run("PRAGMA busy_timeout = 100")
                try:
                    return not await self._writer.value("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await self._writer.run(f"PRAGMA busy_timeout = {_LOCK_WAIT}")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """The writer, for statements that are all committed or none."""
        async with self._lock:
            with _saving():
                try:
                    await self._writer.run("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.run("COMMIT")
                except BaseException:
                    await self._connections[0].rollback()
                    raise
