"""The outcome of `chinchon check`, whose steps go on after one has failed."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.connection import unreachable
from bot.cli.environment import Trouble
from bot.cli.invocation import chinchon
from bot.transport.faults import CALL_ERRORS
from data.files import DamagedDatabase, UnusableDatabase


def explained(error: Exception) -> str:
    if isinstance(error, DamagedDatabase):
        return f"{error} With the backup's name for FILE: {chinchon('restore', 'FILE')}"
    return str(unreachable(error) if isinstance(error, CALL_ERRORS) else error)


class Report:
    sound = True

    @contextmanager
    def step(self) -> Iterator[None]:
        try:
            yield
        except (Trouble, UnusableDatabase, *CALL_ERRORS) as error:
            print(f"FAIL  {explained(error)}")
            self.sound = False
