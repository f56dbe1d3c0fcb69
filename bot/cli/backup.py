"""`chinchon backup` and `chinchon restore`."""

import os
import sqlite3
from pathlib import Path

from bot.cli.environment import Trouble
from bot.cli.lock import LOCK, sole_use
from bot.settings import Settings
from data.files import (
    COMPANIONS,
    UnusableDatabase,
    beside,
    copy,
    inspect,
    is_working_database,
    same_installation,
)


def backup(settings: Settings, target: Path) -> None:
    database = settings.database
    if not os.path.isfile(database):
        raise Trouble(f"There is no database at {database}. Is CHINCHON_DATABASE right?")
    _need_other(database, target)
    if not inspect(database):  # a damaged or empty one must not replace a good backup
        raise Trouble(f"{database} is empty. Is CHINCHON_DATABASE right?")
    try:
        real = Path(os.path.realpath(target))  # a link stays a link, to the new backup
        if reason := _why_to_keep(real, database):
            raise Trouble(f"{target} {reason}, and was left as it is. Name another file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        copy(database, real)
    except (OSError, sqlite3.Error) as error:
        raise Trouble(f"{target} could not be written ({error}). Try another place.") from None
    print(f"Copied {database} to {target}.")


def _why_to_keep(file: Path, database: Path) -> str | None:
    """Only an empty file, or an earlier backup of this installation, may be replaced."""
    for ending in *COMPANIONS, LOCK:
        if file.name.endswith(ending) and os.path.isfile(str(file).removesuffix(ending)):
            return "belongs to the database beside it"
    if not os.path.lexists(file):
        return None
    if not file.is_file():
        return "is not an ordinary file"
    # Release 0.1 left a restored database looking like a backup, but for its lock.
    if is_working_database(file) or Path(f"{file}{LOCK}").exists():
        return "is a working database, not a backup"
    try:
        if inspect(file) and not same_installation(file, database):
            return "is a backup of another installation"
    except UnusableDatabase:
        return "exists and is not a backup"
    return None


def restore(settings: Settings, source: Path) -> None:
    database = Path(os.path.realpath(settings.database))
    if not os.path.isfile(source):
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
    copy(source, ready, "WAL")
    # The log goes with its database: it holds the last moves, and would damage any other.
    for suffix in "", *COMPANIONS:
        if (old := Path(f"{database}{suffix}")).exists():
            old.replace(f"{kept}{suffix}")
    ready.replace(database)
    if kept.exists():
        print(f"The database that was there is kept as {kept}.")


def _need_other(database: Path, file: Path) -> None:
    if os.path.isdir(file):
        raise Trouble(f"{file} is a folder. Name a file, such as {file / 'backup.db'}.")
    if os.path.exists(file) and os.path.exists(database) and file.samefile(database):
        raise Trouble(f"{file} is the database itself. Name another file.")
