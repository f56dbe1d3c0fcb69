"""The lesson: opening it, and answering its taps."""

from dataclasses import dataclass

from bot.club.people import People
from bot.lesson.game import lesson_view
from bot.lesson.screens import STEP, lesson
from bot.lesson.steps import LAST, step_after
from bot.live.request import Request
from bot.tables.buttons import LEARN
from bot.transport.parts import Screen


@dataclass(frozen=True)
class Lesson:
    people: People

    @LEARN.action
    async def open(self, request: Request) -> None:
        """Resume it, or start over if it was finished. The tapped message may be a game's panel."""
        reached = await self._reached(request)
        number = 0 if reached == LAST else reached
        await request.reply.private(await self._go_to(request, number, resumed=number > 0))

    async def show(self, request: Request, below: Screen) -> None:
        """As it stands, for somebody who is in it."""
        screen = await self._go_to(request, await self._reached(request))
        await request.reply.private([*screen, *below])

    @STEP.action
    async def tap(self, request: Request, step: int, choice: str) -> None:
        reached = await self._reached(request)
        # A step ahead of theirs is honoured: the tap may be on a lesson that was never saved.
        if reached <= step <= LAST:
            number = step_after(step, choice)
            screen = await self._go_to(request, number, wrong=choice if number == step else "")
        else:
            screen = await self._go_to(request, reached)
        await request.reply.in_place(screen)

    async def _reached(self, request: Request) -> int:
        return min((await self.people.preferences(request.user)).lesson, LAST)

    async def _go_to(
        self, request: Request, number: int, *, wrong: str = "", resumed: bool = False
    ) -> Screen:
        await self.people.note_lesson(request.user, number)
        await self.people.touch(request.user, 0, newcomer=False)  # so typed moves reach no game
        table = lesson_view(request.caller, number)
        return lesson(table, number, request.words, wrong=wrong, resumed=resumed)
