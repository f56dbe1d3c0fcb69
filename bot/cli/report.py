"""The outcome of `chinchon check`, whose steps go on after one has failed."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.connection import unreachable
from bot.cli.environment import Trouble
from bot.delivery.faults import CALL_ERRORS
from data.files import UnusableDatabase


class Report:
    sound = True

    @contextmanager
    def step(self) -> Iterator[None]:
        try:
            yield
        except (Trouble, UnusableDatabase, *CALL_ERRORS) as error:
            print(f"FAIL  {unreachable(error) if isinstance(error, CALL_ERRORS) else error}")
            self.sound = False
