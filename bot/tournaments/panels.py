"""The private panel that carries an entrant from the sign-up through each of their tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.live.panels import Face, Panel, Panels
from bot.live.request import Request
from bot.tables.delivery.panels import TablePanels
from bot.tables.occasions import key_of
from bot.tournaments import screens
from bot.tournaments.message import tournament_key
from bot.tournaments.store import TournamentStore
from bot.transport.parts import Screen
from bot.words.catalogue import Words
from data.model.game import Table
from data.model.table import FULL_TABLE
from data.model.tournament import Tournament

_WORTH_CARRYING = 10
"""Seconds that a panel must have left."""


@dataclass(frozen=True)
class TournamentPanels:
    store: TournamentStore
    panels: Panels
    at_tables: TablePanels

    def follow(self, tournament: Tournament) -> None:
        """A finished table's panels say what comes next, so they follow it too."""
        self.panels.follow(tournament_key(tournament.id))
        for table in tournament.tables:
            self.panels.follow(("table", table))

    async def answer(self, request: Request, tournament: Tournament, *, fresh: bool) -> None:
        """The panel of an entrant who has no game just now."""
        await self.bring_back(tournament, request.user)
        draw = partial(self._draw, tournament.id, request.user, request.words)
        await self.panels.answer(request, tournament_key(tournament.id), draw, fresh=fresh)

    async def bring_back(self, tournament: Tournament, user: int) -> None:
        """From their table to the tournament."""
        if panel := self._own(tournament, await self.store.tables_of(tournament), user):
            self._move(panel, tournament, None)

    async def replace(self, request: Request, tournament: Tournament, screen: Screen) -> None:
        panel = self._own(tournament, await self.store.tables_of(tournament), request.user)
        key = panel.key if panel else tournament_key(tournament.id)
        await self.panels.replace(request, key, screen)

    def looking(self, tournament: Tournament, tables: Sequence[Table]) -> Callable[[int], bool]:
        def is_looking(user: int) -> bool:
            panel = self._own(tournament, tables, user)
            return bool(panel and self.panels.seconds_in_sight(panel.key, user) > _WORTH_CARRYING)

        return is_looking

    def carry(self, tournament: Tournament, old: Sequence[Table], new: Sequence[Table]) -> None:
        """Bring each panel to its player's new table, in the order in which they have to play."""
        seated = {t.seats[n].user: t for n in range(FULL_TABLE) for t in new if t.seats[n].seated}
        unseated = {each.user: None for each in tournament.entrants if each.user not in seated}
        for user, table in (*seated.items(), *unseated.items()):
            if user and (panel := self._own(tournament, old, user)):
                self._move(panel, tournament, table)
        for number, before in enumerate(old if new else ()):
            for panel in self.panels.all_of(key_of(before)):
                if panel.caller.user not in seated:  # an onlooker's
                    self._move(panel, tournament, new[min(number, len(new) - 1)], watching=True)

    def _own(self, tournament: Tournament, tables: Sequence[Table], user: int) -> Panel | None:
        keys = [key_of(table) for table in tables if user in table.known_people]
        found = (self.panels.of(key, user) for key in (tournament_key(tournament.id), *keys))
        return next(filter(None, found), None)

    def _move(
        self, panel: Panel, tournament: Tournament, table: Table | None, watching: bool = False
    ) -> None:
        if table:
            draw = partial(
                self.at_tables.draw, table.id, panel.caller, panel.words, watching=watching
            )
        else:
            draw = partial(self._draw, tournament.id, panel.caller.user, panel.words)
        self.panels.move(panel, key_of(table) if table else tournament_key(tournament.id), draw)

    async def _draw(self, number: int, user: int, words: Words) -> Face:
        tournament = await self.store.find(number)
        entrant = tournament and tournament.entrant(user)
        if entrant and entrant.presence == "removed":
            return Face([words("tournament-removed")], last=tournament is None or tournament.ended)
        if not (tournament and entrant and entrant.entered):
            return Face([])
        return Face(screens.waiting_panel(tournament, user, words), tournament.ended)
