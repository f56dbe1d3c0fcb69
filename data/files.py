"""The database as a file: checking it, migrating it, copying it."""

import os
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path, PurePath
from typing import Literal

APPLICATION_ID = int.from_bytes(b"Chin")
MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted(files("data").joinpath("migrations").iterdir(), key=lambda s: s.name)
    if script.name.endswith(".sql")
)
COMPANIONS = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database."""
WITHOUT_ROOM = "?mode=ro&readonly_shm=1"
"""Opens a database for reading with the log's index in memory, where no disk need hold it."""


class UnusableDatabase(Exception):
    """The file cannot be used, and was left as it is."""

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(f"{cause} {advice}")
        self.cause = cause


class DamagedDatabase(UnusableDatabase):
    def __init__(self, path: Path, damage: object) -> None:
        super().__init__(f"{path} is damaged ({damage}).", "Restore a backup in its place.")


def need_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}; chinchon needs 3.35 or newer.",
            "Upgrade the system's SQLite, install a Python that brings its own, or use Docker.",
        )


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The format version of a sound database, 0 for an empty one. Writes nothing to it."""
    try:
        with closing(_read_only(path)) as db:
            owner: int = db.execute("PRAGMA application_id").fetchone()[0]
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            filled = db.execute("SELECT 1 FROM sqlite_schema").fetchone()
            if version > len(MIGRATIONS) and owner == APPLICATION_ID:
                raise UnusableDatabase(
                    f"{path} was written by a newer release (format {version}; this one knows"
                    f" {len(MIGRATIONS)}).",
                    "Upgrade chinchon, or restore an older backup.",
                )
            if (filled or version) and owner != APPLICATION_ID:
                raise UnusableDatabase(
                    f"{path} is another program's database.", "Name a Chinchón one, or a new file."
                )
            check = "integrity_check" if thorough else "quick_check"
            verdict = db.execute(f"PRAGMA {check}(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(
            f"{path} cannot be opened ({error}).", "Check the path, its permissions and the disk."
        ) from None
    except sqlite3.DatabaseError as error:
        raise DamagedDatabase(path, error) from None
    if verdict != "ok":
        raise DamagedDatabase(path, verdict.splitlines()[-1])
    return version


def migrate(path: Path) -> None:
    """Bring a database to this release's format, keeping a copy of the old one beside it."""
    need_recent_sqlite()
    version = inspect(path) if os.path.exists(path) else 0
    if version == len(MIGRATIONS):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if version:
            copy(path, beside(path, f"format-{version}"))
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                db.executescript(
                    f"BEGIN; {script}\nPRAGMA application_id = {APPLICATION_ID};"
                    f" PRAGMA user_version = {number}; COMMIT;"
                )
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(
            f"{path} could not be set up ({error}).",
            "Check that its folder is writable and has room,"
            " or set CHINCHON_DATABASE to another place.",
        ) from None


def copy(source: Path, target: Path, journal: Literal["DELETE", "WAL"] = "DELETE") -> None:
    """Copy a database as of one instant, even while it is in use. The target is whole or absent.

    The default journal makes it a single file wherever it is taken, and marks it as a copy.
    """
    draft = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        draft.touch(mode=0o600)
        with closing(_read_only(source)) as old, closing(sqlite3.connect(draft)) as new:
            old.backup(new)
            new.execute(f"PRAGMA journal_mode = {journal}")
        draft.replace(target)
    finally:
        for ending in "", *COMPANIONS:
            Path(f"{draft}{ending}").unlink(missing_ok=True)


def unreadable_count(path: Path) -> int:
    with closing(_read_only(path)) as db:
        return int(db.execute("SELECT count(*) FROM unreadable").fetchone()[0])


def is_working_database(path: Path) -> bool:
    """Whether a bot keeps its games in this file, running or not. A backup keeps no log."""
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3") and header[18:] == b"\2\2"


def same_installation(one: Path, other: Path) -> bool:
    """An installation makes its secret at its first start, and every copy carries it."""

    def secret(path: Path) -> object:
        with closing(_read_only(path)) as db:
            return db.execute("SELECT value FROM secrets WHERE name = 'daily'").fetchone()

    return secret(one) == secret(other)


def beside(path: Path, label: str) -> Path:
    """A new name in the same folder, for a copy that is to be kept."""
    return path.with_name(f"{path.name}.{label}.{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")


def uri(path: PurePath) -> str:
    """An absolute path for SQLite, which takes a Windows share only as part of the URI's path."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


def has_room_to_open(path: Path) -> bool:
    """Even a reader writes the log's index beside the database, which a full disk refuses."""
    try:
        with closing(sqlite3.connect(f"{uri(path.resolve())}?mode=ro", uri=True)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_IOERR_SHMSIZE, sqlite3.SQLITE_IOERR_SHMOPEN):
            return False
        raise
    return True


def _read_only(path: Path) -> sqlite3.Connection:
    options = "?mode=ro" if has_room_to_open(path) else WITHOUT_ROOM
    return sqlite3.connect(uri(path.resolve()) + options, uri=True)
