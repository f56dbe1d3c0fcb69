"""What a table's channel shows, and whom it calls."""

import math
from dataclasses import dataclass, field, replace
from functools import partial

from cachetools import LRUCache

from bot.live.calls import Call, Calling
from bot.live.fair_timer import FairTimer
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.live.panels import Panels
from bot.tables import seating
from bot.tables.deadlines import allowance
from bot.tables.occasions import key_of
from bot.tables.screens.table import call, left_behind, public_table
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.transport.faults import Fault
from bot.transport.sender import Sender
from bot.transport.tokens import TokenRoute
from bot.words.catalogue import ENGLISH, words_in
from data import chats
from data.database import Database
from data.model.game import GameRecord, Table
from data.model.table import Lobby

LAST_CALL = 2 * 3600
"""So long before a slow turn runs out, its player is pinged once more."""
_RESULT = -1, -1


@dataclass(frozen=True)
class TableMessages:
    db: Database
    tables: TableStore
    messages: LiveMessages
    panels: Panels
    clocks: FairTimer[Table]
    tokens: TokenRoute
    sender: Sender
    _own_doing: LRUCache[int, int] = field(default_factory=lambda: LRUCache(1000))
    """By table, the last step that came to a player while they were tapping."""

    def follow(self, table: Table) -> None:
        if isinstance(table, GameRecord) and self.panels.is_tapping(
            table.seats[table.game.turn].user or 0
        ):
            self._own_doing[table.id] = table.step
        if table.public:
            self.messages.ask(key_of(table))

    async def wanted(self, number: int) -> Wanted | None:
        if (table := await self.tables.find(number)) is None:
            if number in self.tables.unreadable:
                return None
            return await self.messages.last_word(
                ("table", number), [words_in(ENGLISH)("game-gone")]
            )
        view, words = visible(table), words_in(table.terms.language)
        if self.sender.is_in(table.outside):  # it has been added since, and need not ask to be
            view = replace(view, tokens=False, commands_only=False)
        rounds = len(table.game.rounds) if isinstance(table, GameRecord) else 0
        over_in_a_chat = table.tokens and table.status == "over"
        tally = await chats.tally(self.db.reader, table.channel) if over_in_a_chat else ()
        return Wanted(
            table.guild,
            None if table.closing == "channel" else table.channel,
            public_table(view, words, tally),
            "ended" if table.ended else "resting" if table.status == "paused" else "in play",
            sheet=_RESULT if table.status == "over" else None,
            left_behind=left_behind(view, words) if table.status == "over" else [],
            chapter=(type(table), rounds),
            on_tokens=table.tokens,
            calling=partial(self._calling, table),
            shown=partial(self.clocks.shown, table),
            undelivered={
                Fault.NO_TOKEN: partial(self._pause, table),
                Fault.PLACE_GONE: partial(self.tables.change, number, _without_its_channel),
            },
        )

    def turn_call(self, table: Table) -> list[Call]:
        """For the player on turn, unless they have yet to come to the table."""
        if not isinstance(table, GameRecord) or table.status != "playing":
            return []
        seat, turn = table.seats[table.game.turn], f"{table.channel}/{table.id}/{table.turn_step}"
        if seat.user is None or seat.awaited:
            return []
        patience = allowance(table) / 3 if table.deadline else math.inf
        if table.terms.slow and self._own_doing.get(table.id) != table.step:
            patience = 0
        made = partial(self.clocks.shown, table)
        calls = [Call(seat.user, f"turn/{turn}", table.step, patience, key_of(table), made)]
        if table.terms.slow and table.deadline:
            last = table.deadline - self.tables.now() - LAST_CALL
            calls.append(Call(seat.user, f"last/{turn}", table.step, last))
        return calls

    def arrival_calls(self, table: GameRecord) -> list[Call]:
        """For those who have yet to come to the table."""

        def made(number: int) -> None:
            if number == table.game.turn:
                self.clocks.shown(table)

        return [
            Call(seat.user, f"come/{table.id}/{n}", 0, 0, key_of(table), partial(made, n))
            for n, seat in enumerate(table.seats)
            if seat.user and seat.present and seat.awaited and not table.ended
        ]

    async def _calling(self, before: Table) -> Calling:
        table = await self.tables.find(before.id) or before
        calls = self.turn_call(table)
        if isinstance(table, Lobby):
            calls += self._host_call(table)
        elif table.kind == "table":  # a tournament calls people to its own tables
            calls += self.arrival_calls(table)
        return Calling(calls, partial(call, visible(table), words=words_in(table.terms.language)))

    def _host_call(self, table: Lobby) -> list[Call]:
        """At the first guest's coming, once its host has stopped looking."""
        if table.ended or not (host := table.seats[0].user):
            return []
        waits = len(table.seats) > 1 and not table.host_answered
        looking = self.panels.seconds_looking(host, table.channel, table.parent)
        return [Call(host, "joined", int(waits), looking if waits else math.inf)]

    async def _pause(self, table: Table) -> None:
        if table.status == "lobby":
            self.clocks.shown(table)  # its message says when it closes
        elif not self.tokens.expects_one(table.channel):
            await self.tables.change(table.id, partial(seating.set_unreachable, unreachable=True))


def _without_its_channel(table: Table) -> Table:
    return seating.close(table, "channel")
