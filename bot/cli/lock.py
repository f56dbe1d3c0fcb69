"""One process to a database."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.cli.environment import Trouble

LOCK = ".lock"


@contextmanager
def sole_use(database: Path, advice: str) -> Iterator[None]:
    """Hold the lock beside a database. The system frees it however the process ends."""
    lock = FileLock(f"{os.path.realpath(database)}{LOCK}", timeout=0)
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Trouble(f"The bot is already running on {database}. {advice}") from None
    except OSError as error:
        raise Trouble(unwritable(database, error)) from None
    try:
        yield
    finally:
        lock.release()


def in_use(database: Path) -> bool:
    if not os.path.exists(f"{os.path.realpath(database)}{LOCK}"):
        return False
    try:
        with sole_use(database, ""):
            return False
    except Trouble:
        return True


def unwritable(database: Path, error: OSError) -> str:
    return (
        f"The data folder {database.parent} cannot be written ({error.strerror})."
        " Mend its permissions, or set CHINCHON_DATABASE to a file in another folder."
    )
