"""The lesson: opening it, and answering its taps."""

from dataclasses import dataclass

from bot.actions.request import Request
from bot.club.people import People


@dataclass(frozen=True)
class Lesson:
    people: People

    async def open(self, request: Request) -> None:
        raise NotImplementedError

    async def tap(self, request: Request, step: int, choice: str) -> None:
        raise NotImplementedError
