import asyncio
import sqlite3
from contextlib import closing

import pytest

from data import files, players
from data.database import NotSaved
from data.files import UnusableDatabase, inspect, migrate


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "¿a? b#" / "chinchon.db"
    migrate(path)
    query(path, "INSERT INTO members (guild, user, name) VALUES (1, 2, 'Ana')")
    return path


def test_a_migration_runs_after_a_backup(path, monkeypatch):
    old = len(files.MIGRATIONS)
    monkeypatch.setattr(files, "MIGRATIONS", (*files.MIGRATIONS, "ALTER TABLE members ADD x;"))
    migrate(path)
    (backup,) = path.parent.glob("*.format-*")
    assert (inspect(backup), query(backup, "SELECT * FROM members")) == (
        old,
        [(1, 2, "Ana", "", None)],
    )
    assert (inspect(path), query(path, "SELECT * FROM members")) == (
        old + 1,
        [(1, 2, "Ana", "", None, None)],
    )


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    old = len(files.MIGRATIONS)
    monkeypatch.setattr(files, "MIGRATIONS", (*files.MIGRATIONS, "DELETE FROM members; NONSENSE;"))
    with pytest.raises(UnusableDatabase):
        migrate(path)
    assert (inspect(path), query(path, "SELECT name FROM members")) == (old, [("Ana",)])


@pytest.mark.parametrize("fault", ["newer", "scribbled", "cut short", "text", "foreign"])
def test_an_unusable_database_is_refused_untouched(path, fault):
    whole = path.read_bytes()
    if fault == "newer":
        query(path, "PRAGMA user_version = 999")
    elif fault == "foreign":
        query(path, "PRAGMA application_id = 7")
    else:
        scribbled = whole[:-8192] + b"\xff" * 8192
        path.write_bytes(
            {"scribbled": scribbled, "cut short": whole[:20_000]}.get(fault, b"hola" * 99)
        )
    before = path.read_bytes()
    said = {"newer": "newer release", "foreign": "another program"}.get(fault, "damaged")
    with pytest.raises(UnusableDatabase, match=said):
        migrate(path)
    assert path.read_bytes() == before


async def test_one_tasks_rollback_erases_nothing_of_anothers(db):
    async def write(user):
        async with db.transaction() as sql:
            await players.set_name(sql, 1, user, "Ana")
            if user % 2:
                raise ZeroDivisionError

    await asyncio.gather(*map(write, range(10)), return_exceptions=True)
    assert await db.reader.column("SELECT user FROM members") == [0, 2, 4, 6, 8]


async def test_a_single_statement_never_falls_into_a_transaction(db):
    async def rolled_back(user):
        async with db.transaction() as sql:
            await players.set_name(sql, 1, user, "Ana")
            raise ZeroDivisionError

    async def single(user):
        await db.writer.run("INSERT INTO members (guild, user, name) VALUES (1, ?, 'Ben')", user)

    async def write(user):
        for _ in range(user % 7):
            await asyncio.sleep(0)
        await (single if user % 3 else rolled_back)(user)

    await players.set_name(db.writer, 1, -1, "Eva")
    await asyncio.gather(*map(write, range(300)), return_exceptions=True)
    kept = await db.reader.column("SELECT user FROM members WHERE user >= 0 ORDER BY user")
    assert kept == [user for user in range(300) if user % 3]


async def test_writes_in_a_queue_share_one_wait_for_an_outside_lock(db):
    with closing(sqlite3.connect(db.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        writes = (players.set_name(db.writer, 1, user, "Ana") for user in range(500))
        # One wait for each would take eight minutes.
        ends = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 60)
    assert {type(end) for end in ends} == {NotSaved}


async def test_a_pragma_is_no_sign_that_an_outside_lock_has_gone(db):
    with closing(sqlite3.connect(db.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved):
            await players.set_name(db.writer, 1, 2, "Ana")
        await db.writer.run("PRAGMA busy_timeout = 100")
        assert await db.writer.value("PRAGMA busy_timeout") == 100


async def test_a_full_database_saves_nothing_and_works_again_with_room(db):
    async def write():
        async with db.transaction() as sql:
            await players.set_name(sql, 1, 2, "a" * 100_000)

    await db.writer.run("PRAGMA max_page_count = 1")
    with pytest.raises(NotSaved):
        await write()
    assert await db.reader.run("SELECT * FROM guilds") == []
    await db.writer.run("PRAGMA max_page_count = 100000")
    await write()
    assert await db.reader.column("SELECT guild FROM guilds") == [1]
