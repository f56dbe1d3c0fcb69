"""Dealing a solo game: one to a person, and no way round a counted deal that was seen."""

from dataclasses import replace
from functools import partial

from bot.live.request import Caller
from bot.tables import lobby, seating
from bot.tables.store import TableStore
from bot.tables.verdicts import counts, is_ranked
from data import waiting_deals
from data.database import Database, Sql
from data.model.game import GameRecord, Table
from data.model.table import Terms
from engine import Game


class Opening:
    def __init__(self, db: Database, tables: TableStore) -> None:
        self._db, self._tables = db, tables

    async def solo(
        self, caller: Caller, terms: Terms, instead_of: int = 0, *, give_up: bool = False
    ) -> tuple[Table, bool]:
        """Resume the person's solo game, or deal one; and tell whether it is new.

        It takes the place of the game `instead_of` if that is free, or if they agreed to `give_up`.
        """
        async with self._tables.lock(("person", caller.user)):
            if old := await self._tables.unfinished(caller.user, "solo"):
                if old.id == instead_of:
                    edit = partial(_make_way, user=caller.user, terms=terms, give_up=give_up)
                    old = await self._tables.change(old.id, edit)
                if not old.ended:
                    return old, False
            terms = replace(terms, counted=await self.would_count(caller.user, terms))
            return await self._deal(caller, terms), True

    async def _deal(self, caller: Caller, terms: Terms) -> Table:
        """A counted game takes the deal that waits for its player, if there is one."""
        seated, rules = lobby.lobby_for(caller, terms), terms.rules.for_seats(terms.size)
        if not terms.counted:
            return await self._tables.open(lobby.deal(seated))
        seed = await waiting_deals.seed(self._db.reader, caller.user, rules)
        table = lobby.deal(seated, Game.new(terms.size, seed, rules) if seed else None)
        return await self._tables.open(
            table, lambda sql, _: waiting_deals.take(sql, caller.user, rules)
        )

    async def would_count(self, user: int, terms: Terms, swapped: Table | None = None) -> bool:
        """Whether a new solo game counts: not if it is a way round a counted deal that was seen."""
        if not counts(replace(terms, counted=True), people=1):
            return False
        sql, cards = self._db.reader, waiting_deals.cards_of
        rules = terms.rules.for_seats(terms.size)
        if await waiting_deals.seed(sql, user, rules):
            return True
        if isinstance(swapped, GameRecord) and is_ranked(swapped):
            return cards(swapped.rules) == cards(rules)
        return not await waiting_deals.any_fresh(sql, user)


async def keep_deal(sql: Sql, table: GameRecord) -> None:
    """A counted deal that was swapped away waits for its player's next counted game."""
    if (player := table.seats[0].user) and table.closing == "swapped" and is_ranked(table):
        await waiting_deals.put(sql, player, table.game.rules, table.game.seed)
    elif player and table.game.over:
        await waiting_deals.note_game_played(sql, player)


def _make_way(table: Table, user: int, terms: Terms, give_up: bool) -> Table:
    if isinstance(table, GameRecord) and may_be_swapped(table, terms):
        return seating.close(table, "swapped")
    return seating.leave(table, user) if give_up else table


def may_be_swapped(table: GameRecord, terms: Terms) -> bool:
    """A solo game is dealt before its terms can be chosen, so they are free to change at first."""
    old = table.terms
    changed = (old.level, old.rules, old.size) != (terms.level, terms.rules, terms.size)
    return changed and table.step == 0 and not table.hinted
