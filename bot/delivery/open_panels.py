"""The private panels that are out, and whether their players can see them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.club.people import Caller
from bot.delivery.chat import Chat
from bot.delivery.reply import Sent
from bot.ops.timers import Timers
from bot.tables.store import IDLE_TIME
from bot.words.catalogue import Words

_ANSWER_TIME = 2


@dataclass(slots=True)
class Panel:
    table: int
    """The id of the table that it follows; a tournament's id, negated, between its tables."""
    caller: Caller
    words: Words
    sent: Sent | None = None
    shows: object = None
    """What the message is known to show; None if that is in doubt."""
    calls: int = 0
    answers: int = 0
    """The calls that answer a tap, which leave the panel in sight."""
    crossed: bool = False
    first: bool = False
    """It is its player's first ever, and they have not tapped it yet."""
    watching: bool = False
    """Its reader has no seat at the table."""

    @contextmanager
    def sending(self, *, answer: bool = False) -> Iterator[None]:
        """Calls that overlap may land in either order, so the panel is sent again after them."""
        self.crossed, self.shows = self.calls > 0, None
        self.calls, self.answers = self.calls + 1, self.answers + answer
        try:
            yield
        finally:
            self.calls, self.answers = self.calls - 1, self.answers - answer
            if self.crossed:
                self.shows = None


class OpenPanels:
    def __init__(self, chat: Chat, timers: Timers) -> None:
        self._chat, self._timers = chat, timers
        self._open: dict[int, dict[int, Panel]] = {}
        self._tapping: list[int] = []

    @contextmanager
    def tapping(self, user: int) -> Iterator[None]:
        """While somebody's tap is in hand they need no ping: its answer may bring their panel."""
        self._tapping.append(user)
        try:
            yield
        finally:
            self._tapping.remove(user)

    def is_tapping(self, user: int) -> bool:
        return user in self._tapping

    def at(self, number: int) -> dict[int, Panel]:
        """A table's panels, by their players."""
        return self._open.get(number, {})

    def open(self, number: int, caller: Caller, words: Words) -> Panel:
        panel = self._open.setdefault(number, {}).setdefault(
            caller.user, Panel(number, caller, words)
        )
        panel.caller, panel.words = caller, words
        self._chat.watch(caller.channel)
        self._tidy_later()
        return panel

    def release(self, number: int, user: int) -> Sent | None:
        """Stop following a panel, and give its message to the caller."""
        panel = self.at(number).pop(user, None)
        if not self.at(number):
            self._open.pop(number, None)
        return panel.sent if panel else None

    def move(self, old: int, new: int, user: int) -> None:
        """Let a panel follow another table."""
        if (panel := self.at(old).get(user)) and user not in self.at(new):
            self.release(old, user)
            panel.table, panel.shows, panel.watching = new, None, False
            self._open.setdefault(new, {})[user] = panel

    def seconds_in_sight(self, number: int, user: int) -> float:
        """How much longer we can change the person's panel; 0 if chat has buried it."""
        panel = self.at(number).get(user)
        if panel and panel.answers:
            return IDLE_TIME
        least = _ANSWER_TIME * self.is_tapping(user)
        if not (panel and panel.sent) or self._chat.buries(
            panel.caller.channel, panel.sent.message
        ):
            return least
        return max(panel.sent.seconds_left, least)

    def _tidy_later(self) -> None:
        if self._open and not self._timers.is_set(("tidying panels",)):
            self._timers.set(("tidying panels",), IDLE_TIME, self._drop_dead)

    async def _drop_dead(self) -> None:
        for number, panels in list(self._open.items()):
            for user, panel in list(panels.items()):
                if not panel.calls and not (panel.sent and panel.sent.may_be_live):
                    self.release(number, user)
        self._tidy_later()
