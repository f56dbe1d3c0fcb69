"""The private panel that carries an entrant from the sign-up through each of their tables."""

from collections.abc import Sequence
from contextlib import suppress

from bot.club.people import Caller
from bot.delivery.faults import Undelivered
from bot.delivery.open_panels import OpenPanels
from bot.delivery.panels import Panels
from bot.delivery.reply import Reply
from bot.screens.tournament import waiting_panel
from bot.words.catalogue import Words
from data.record import Table
from data.table import FULL_TABLE
from data.tournament import Tournament

_WORTH_CARRYING = 10
"""Seconds that a panel must have left."""


class TournamentPanels:
    def __init__(self, open_panels: OpenPanels, panels: Panels) -> None:
        self._open, self._panels = open_panels, panels

    async def answer(
        self,
        reply: Reply,
        tournament: Tournament,
        caller: Caller,
        words: Words,
        *,
        fresh: bool = False,
    ) -> None:
        """The panel of an entrant who has no game just now."""
        self._gather(tournament, caller.user)
        panel = self._open.open(-tournament.id, caller, words)
        try:
            with panel.sending(answer=True):
                send = reply.private if fresh else reply.in_place
                sent, old = await send(waiting_panel(tournament, caller.user, words)), panel.sent
                panel.sent = sent or old
        finally:
            if panel.table > 0:  # their stage has begun meanwhile
                self._panels.refresh(panel.table, caller.user)
        if sent and old and old.message != sent.message:
            await old.delete()

    def in_sight(self, tournament: Tournament, user: int) -> bool:
        numbers = (n for n in (-tournament.id, *tournament.tables) if self._is_own(n, user))
        return any(self._open.seconds_in_sight(n, user) > _WORTH_CARRYING for n in numbers)

    def carry(self, before: Tournament, tables: Sequence[Table]) -> None:
        """Bring each player's panel to their new table. Those who sit out keep theirs."""
        for entrant in before.entrants:
            self._gather(before, entrant.user)
        for table in tables:
            for user in table.known_people:
                self._open.move(-before.id, table.id, user)
        for seat in range(FULL_TABLE):  # in the order in which they will have to play
            for table in tables:
                self._panels.refresh(table.id, table.seats[seat].user or 0)

    async def dismiss(
        self, tournament: Tournament, user: int, keep: int | None = None, why: str = ""
    ) -> None:
        self._gather(tournament, user)
        panel = self._open.at(-tournament.id).get(user)
        sent = self._open.release(-tournament.id, user)
        if panel and sent and sent.live and why:
            with suppress(Undelivered):
                await sent.edit([panel.words(why)])
        elif sent and sent.message != keep:
            await sent.delete()

    async def close(self, tournament: Tournament) -> None:
        """Tell those who were waiting for a game that none will come."""
        for user, panel in list(self._open.at(-tournament.id).items()):
            sent = self._open.release(-tournament.id, user)
            if sent and sent.live:
                with suppress(Undelivered):
                    await sent.edit(waiting_panel(tournament, user, panel.words))

    def _gather(self, tournament: Tournament, user: int) -> None:
        for number in tournament.tables:
            if self._is_own(number, user):
                self._open.move(number, -tournament.id, user)

    def _is_own(self, number: int, user: int) -> bool:
        panel = self._open.at(number).get(user)
        return panel is not None and not panel.watching
