"""`chinchon backup` and `chinchon restore`."""

import sqlite3
from pathlib import Path

from bot.cli.environment import Trouble
from bot.cli.lock import sole_use
from bot.settings import Settings
from data.files import UnusableDatabase, beside, copy, inspect


def backup(settings: Settings, target: Path) -> None:
    database = settings.database
    if not database.is_file():
        raise Trouble(f"There is no database at {database}. Is CHINCHON_DATABASE right?")
    _need_other(database, target)
    inspect(database)  # a damaged one must not replace a good backup
    if target.exists():
        try:
            inspect(target)
        except UnusableDatabase:
            raise Trouble(f"{target} exists and is not a backup. Name another file.") from None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        copy(database, target)
    except (OSError, sqlite3.Error) as error:
        raise Trouble(f"{target} could not be written ({error}). Try another place.") from None
    print(f"Copied {database} to {target}.")


def restore(settings: Settings, source: Path) -> None:
    database = settings.database.resolve()
    if not source.is_file():
        raise Trouble(f"There is no backup at {source}. Check the name.")
    _need_other(database, source)
    with sole_use(database, "Stop it, then restore."):
        try:
            usable = inspect(source, thorough=True) > 0
        except UnusableDatabase as trouble:
            raise Trouble(f"Nothing was changed: {trouble.cause} Try another backup.") from None
        if not usable:
            raise Trouble(f"Nothing was changed: {source} is empty. Try another backup.")
        try:
            _swap(database, source)
        except (OSError, sqlite3.Error) as error:
            raise Trouble(f"The restore failed ({error}). Make room, and try again.") from None
    print(f"Restored {source} to {database}.")


def _swap(database: Path, source: Path) -> None:
    ready, kept = beside(database, "restoring"), beside(database, "replaced")
    copy(source, ready)
    # The log goes with its database: it holds the last moves, and would damage any other.
    for suffix in "", "-wal", "-shm":
        if (old := Path(f"{database}{suffix}")).exists():
            old.replace(f"{kept}{suffix}")
    ready.replace(database)
    if kept.exists():
        print(f"The database that was there is kept as {kept}.")


def _need_other(database: Path, file: Path) -> None:
    if file.is_dir():
        raise Trouble(f"{file} is a folder. Name a file, such as {file / 'backup.db'}.")
    if file.exists() and database.exists() and file.samefile(database):
        raise Trouble(f"{file} is the database itself. Name another file.")
