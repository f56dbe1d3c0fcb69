"""Finding players: a server's list of those who want to be called, and a lobby's call."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import compress

from bot.club.calendar import DAY, HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.live.calls import Call, Calling, nobody
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.live.panels import Key, Panels
from bot.live.request import Caller, Request
from bot.lobbies import screens
from bot.tables import buttons, lobby
from bot.tables.evenings import removal
from bot.tables.occasions import key_of
from bot.tables.seating import seat_at
from bot.tables.store import TableStore
from bot.transport.sight import Sight
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data import callees
from data import tables as stored
from data.database import Database, NotSaved, Sql
from data.model.game import Table
from data.model.table import Lobby

MOST_CALLED, CALLS_A_DAY = 25, 3
_MOST_ASKED = 100
"""Discord is asked about so many people for one call."""


@dataclass(frozen=True)
class Finding:
    db: Database
    tables: TableStore
    servers: Servers
    messages: LiveMessages
    panels: Panels
    cooldowns: Cooldowns
    sight: Sight
    keyed: Callable[[str], str]

    def follow(self, table: Table) -> None:
        if table.kind == "table":
            self.messages.refresh(("call", table.id))
            self.messages.refresh(("showing", table.id))

    @buttons.CALL_ME.action
    async def switch(self, request: Request) -> None:
        guild = request.caller.guild
        if not (on := await callees.add(self.db.writer, guild, request.user)):
            called = await callees.remove(self.db.writer, guild, request.user)
            if (left := called + HOUR - self.tables.now()) > 0:
                await self.cooldowns.claim(_rest(request.user, left))
        await request.say("call-me-on" if on else "call-me-off")

    async def answered(self, caller: Caller) -> None:
        with suppress(NotSaved):
            await callees.answered(self.db.writer, caller.guild, caller.user)

    @buttons.FIND.action
    async def find(self, request: Request, number: int) -> None:
        table = _with_room(await self.tables.get(number), request.user)
        limit = Limit(f"calls/{request.user}", DAY, CALLS_A_DAY)
        if not await self.cooldowns.claim(limit):
            raise Refusal("calls-spent", most=CALLS_A_DAY)
        home = (await self.servers.settings(table.guild)).home
        try:
            count = await self._call(table, request.user)
        except Refusal:
            await self.cooldowns.release(limit)
            raise
        if count:
            await request.say("called", count=count)
        elif home and home != table.channel and await self._show(table):
            await request.say("called-nobody-shown", channel=f"<#{home}>")
        else:
            await self.cooldowns.release(limit)
            await request.reply.private(
                [request.words("called-nobody"), [buttons.CALL_ME(request.words)]]
            )

    async def wanted(self, number: int) -> Wanted:
        """The call's pings, which go when the lobby does."""
        table = await self._open_lobby(number)
        if table is None:
            return await self._gone(("call", number))
        users = await callees.called_to(self.db.reader, table.guild, number)
        calls = [Call(user, self.keyed(f"call/{number}/{user}"), 0, 0) for user in users]
        made = (await self.messages.post_of(("call", number))).called
        # An outage may have held it up.
        calls = [
            call
            for call in calls
            if call.reason in made or not (table.full or await self._plays(call.user))
        ]
        return _calling(table, table.channel, calls)

    async def wanted_at_home(self, number: int) -> Wanted:
        table, key = await self._open_lobby(number), ("showing", number)
        if table is None:
            return await self._gone(key)
        home = (await self.messages.post_of(key)).channel or (
            await self.servers.settings(table.guild)
        ).home
        return _calling(table, home, [Call(0, "shown", 0, 0)])

    async def _open_lobby(self, number: int) -> Lobby | None:
        table = await self.tables.find(number)
        return table if isinstance(table, Lobby) and not table.ended else None

    async def _gone(self, key: Key) -> Wanted:
        return Wanted(0, (await self.messages.post_of(key)).channel or None, calling=nobody)

    async def _show(self, table: Lobby) -> bool:
        """Once, and only a table that everybody can see."""
        key = "showing", table.id
        return self.sight.is_open(table.channel) and await self.messages.owe(key, table.guild)

    async def _call(self, table: Lobby, by: int) -> int:
        """Gives how many are called. If another table takes all that were chosen, it goes on."""
        guild, calendar = table.guild, await self.servers.calendar(table.guild)
        now, today, called = calendar.now(), calendar.today(), list[int]()
        await callees.drop_deaf(self.db.writer, guild, today)

        async def claim(sql: Sql, chosen: list[int]) -> bool:
            # The lobby may have filled, or started, while Discord was asked about them.
            _with_room(await stored.load(sql, table.id) or table, by)
            called.extend(await callees.call(sql, guild, now - HOUR, table.id, chosen, now, today))
            return bool(called)

        while not called:
            rested = await callees.rested(self.db.reader, guild, now - HOUR, table.id)
            others = [user for user in rested if user not in table.known_people]
            if not (chosen := await self._reachable(others, table)):
                break
            await self.messages.owe(("call", table.id), guild, partial(claim, chosen=chosen))
        return len(called)

    async def _reachable(self, users: list[int], table: Lobby) -> list[int]:
        found: list[int] = []
        users = users[:_MOST_ASKED]
        while users and (room := MOST_CALLED - len(found)):
            batch, users = users[:room], users[room:]
            fit = await asyncio.gather(*(self._can_come(user, table) for user in batch))
            found += compress(batch, fit)
        return found

    async def _can_come(self, user: int, table: Lobby) -> bool:
        for limit in removal(table, user), _rest(user):
            if await self.cooldowns.is_running(limit):
                return False
        if await self._plays(user):
            return False
        if (sees := await self.sight.sees(user, table.channel)) is None:
            await callees.remove(self.db.writer, table.guild, user)
        return bool(sees)

    async def _plays(self, user: int) -> bool:
        return any(self._is_playing(each, user) for each in await self.tables.of(user))

    def _is_playing(self, table: Table, user: int) -> bool:
        """A game without a quick clock can lie for days, so it counts only while it is in sight."""
        seat = table.seat_of(user)
        if table.shared and not table.terms.slow and table.status != "paused":
            return seat is None or table.seats[seat].present
        return self.panels.seconds_in_sight(key_of(table), user) > 0


def _with_room(table: Table, user: int) -> Lobby:
    """The lobby, if this person sits at it and may call others to it."""
    table = lobby.still_open(table, user)
    seat_at(table, user)
    if table.full:
        raise Refusal("no-room-to-invite")
    return table


def _rest(user: int, seconds: float = 0) -> Limit:
    """What is left of the hour after a call, for somebody who has gone off the list."""
    return Limit(f"called/{user}", seconds)


def _calling(table: Lobby, channel: int | None, calls: Sequence[Call]) -> Wanted:
    async def calling() -> Calling:
        words = words_in(table.terms.language)
        return Calling(calls, partial(screens.call, table, words=words), lasting=True)

    return Wanted(table.guild, channel, state="resting", calling=calling)
