"""The open database: one connection that writes, and one that reads beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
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


class Database:
    reader: Sql
    _writer: Sql

    def __init__(self, path: Path) -> None:
        self.path = path
        self.read_only = False
        """It was opened on a full disk, and takes no write until it is opened again."""
        self.writer = Sql(self._write)
        """Each of its statements commits by itself."""
        self._lock, self._lock_wait = asyncio.Lock(), -1
        self._connections: list[aiosqlite.Connection] = []

    @property
    def is_open(self) -> bool:
        return bool(self._connections)

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        self.read_only = not await asyncio.to_thread(has_room_to_open, self.path)
        self._writer = await self._connect(
            "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        await self._wait_for_locks(_LOCK_WAIT)
        self.reader = await self._connect(
            "query_only = ON", "temp_store = MEMORY", "cache_size = -8000"
        )

    async def _connect(self, *pragmas: str) -> Sql:
        address = uri(self.path.resolve()) + (WITHOUT_ROOM if self.read_only else "")
        self._connections.append(await aiosqlite.connect(address, isolation_level=None, uri=True))
        sql = Sql(self._connections[-1].execute_fetchall)
        for pragma in pragmas:
            await sql.run(f"PRAGMA {pragma}")
        return sql

    async def close(self) -> None:
        while self._connections:
            await self._connections.pop().close()

    @asynccontextmanager
    async def statement(self) -> AsyncIterator[Sql]:
        """The writer alone, for statements that each commit by themselves."""
        async with self._lock:
            try:
                yield self._writer
            except sqlite3.OperationalError as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code == sqlite3.SQLITE_BUSY:
                    await self._wait_for_locks(0)  # or the waits of all who queue would add up
                if code in _NO_ROOM | _NO_ACCESS:
                    raise NotSaved(str(error)) from error
                raise
            await self._wait_for_locks(_LOCK_WAIT)

    async def _write(self, statement: str, values: Sequence[object]) -> list[Any]:
        async with self.statement() as sql:
            return await sql.run(statement, *values)

    async def _wait_for_locks(self, milliseconds: int) -> None:
        if milliseconds != self._lock_wait:
            self._lock_wait = milliseconds
            await self._writer.run(f"PRAGMA busy_timeout = {milliseconds}")

    async def empty_log(self) -> bool:
        """Wipe the write-ahead log, which keeps deleted text. False if a reader is in the way."""
        async with self.statement() as sql:
            await self._wait_for_locks(100)
            return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """The writer, for statements that are all committed or none."""
        async with self.statement() as sql:
            try:
                await sql.run("BEGIN IMMEDIATE")
                yield sql
                await sql.run("COMMIT")
            except BaseException:
                await self._connections[0].rollback()
                raise
