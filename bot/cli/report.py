"""The outcome of `chinchon check`, whose steps go on after one has failed."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.connection import FAILURES, trouble_with
from bot.cli.environment import Trouble
from bot.cli.invocation import chinchon
from data.files import DamagedDatabase, UnusableDatabase


def explained(error: Exception) -> str:
    if isinstance(error, DamagedDatabase):
        return f"{error} With the backup's name for FILE: {chinchon('restore', 'FILE')}"
    return str(trouble_with(error) if isinstance(error, FAILURES) else error)


class Report:
    sound = True

    @contextmanager
    def step(self) -> Iterator[None]:
        try:
            yield
        except (Trouble, UnusableDatabase, *FAILURES) as error:
            print(f"FAIL  {explained(error)}")
            self.sound = False
