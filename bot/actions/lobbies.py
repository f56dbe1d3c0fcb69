"""Joining and starting a lobby, and all that its host can change."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.club.calendar import HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.delivery.public import PublicTables
from bot.delivery.routes import public_words
from bot.delivery.threads import Threads
from bot.screens.controls import Focus
from bot.screens.house_rules import form, with_answers
from bot.screens.ids import action
from bot.screens.lobby import MOST_INVITED, options
from bot.screens.parts import Button, Ping, lines, mentions
from bot.screens.terms import lobby_rules
from bot.tables import lobby, seating
from bot.tables.deadlines import SLOW_LOBBY_TIME
from bot.tables.store import TableStore
from bot.words.names import bold
from bot.words.refusal import Refusal
from data.record import GameRecord, Table
from data.table import FULL_TABLE, Lobby
from engine import Rules

INVITATIONS_AN_HOUR = 15


@dataclass(frozen=True)
class Lobbies:
    tables: TableStore
    servers: Servers
    answers: Answers
    public: PublicTables
    threads: Threads
    cooldowns: Cooldowns

    async def join(self, request: Request, number: int) -> None:
        await self._may_deal(request, number, partial(lobby.join, caller=request.caller), True)

    async def start(self, request: Request, number: int) -> None:
        await self._may_deal(request, number, partial(lobby.start, user=request.user), False)

    async def _may_deal(
        self, request: Request, number: int, edit: Callable[[Table], Table], fresh: bool
    ) -> None:
        """A slow game moves to a thread as it is dealt, so that it blocks no channel."""
        table, note = await self.tables.get(number), ""
        if not (table.terms.slow and table.status == "lobby" and table.parent is None):
            table = await self.tables.change(number, edit)
        else:
            async with self.public.held_back(table):
                table = await self.tables.change(number, edit)
                dealt = isinstance(table, GameRecord) and table.parent is None
                if dealt and (thread := await self.threads.open(table, request.interaction)):
                    table = await self.tables.change(
                        number, partial(seating.move_to_thread, thread=thread)
                    )
                    note = request.words("moved", channel=f"<#{table.channel}>")
        await self.answers.panel(request, table, Focus(note), fresh=fresh)

    async def offer_rules(self, request: Request, number: int) -> None:
        await request.reply.private(lobby_rules(await self._hosted(request, number), request.words))

    async def set_rules(self, request: Request, number: int, rules: Rules) -> None:
        table = await self._choose(request, number, rules=rules)
        await request.reply.in_place(lobby_rules(table, request.words))

    async def offer_form(self, request: Request, number: int) -> None:
        rules = (await self._hosted(request, number)).terms.rules
        await request.ask(form(action("lobby-form-sent", number, rules), rules, request.words))

    async def take_form(self, request: Request, number: int, shown: Rules) -> None:
        server = await self.servers.settings(request.caller.guild)

        def edit(table: Table) -> Table:
            rules = with_answers(table.terms.rules, shown, request.fields)
            return lobby.choose(table, request.user, server, rules=rules)

        table = lobby.hosted_by(await self.tables.change(number, edit), request.user)
        await request.reply.in_place(lobby_rules(table, request.words))

    async def offer_options(self, request: Request, number: int, note: str = "") -> None:
        table = await self._hosted(request, number)
        await request.reply.in_place(options(table, note, request.words))

    async def set_size(self, request: Request, number: int, size: int | None) -> None:
        await self._set(request, number, size=size or FULL_TABLE, grows=not size)

    async def set_clock(self, request: Request, number: int, seconds: int) -> None:
        await self._set(request, number, turn_time=seconds)

    async def set_level(self, request: Request, number: int, level: str) -> None:
        await self._set(request, number, level=level)

    async def set_latecomers(self, request: Request, number: int, on: int) -> None:
        await self._set(request, number, latecomers=bool(on))

    async def remove(self, request: Request, number: int, guest: int) -> None:
        await self.tables.change(number, partial(lobby.remove, user=request.user, guest=guest))
        await self.offer_options(request, number, request.words("removed", mention=f"<@{guest}>"))

    async def invite(self, request: Request, number: int) -> None:
        table, words = await self._hosted(request, number), request.words
        chosen, invited = list(map(int, request.values[:MOST_INVITED])), []
        if len(table.every_seat) >= table.terms.capacity:
            raise Refusal("no-room-to-invite")
        for user in chosen:
            fit = user not in table.known_people and not request.is_bot(user)
            if fit and await self.cooldowns.claim(*_limits(number, request.user, user)):
                invited.append(user)
        skipped = [user for user in chosen if user not in invited]
        note = lines(
            words("invited", mentions=mentions(invited)) * bool(invited),
            words("not-invited", mentions=mentions(skipped), most=INVITATIONS_AN_HOUR)
            * bool(skipped),
        )
        await request.reply.in_place(options(table, note, words))
        await call_to(table, "invitation", request, invited)

    async def _hosted(self, request: Request, number: int) -> Lobby:
        return lobby.hosted_by(await self.tables.get(number), request.user)

    async def _choose(self, request: Request, number: int, **chosen: Any) -> Lobby:
        server = await self.servers.settings(request.caller.guild)
        edit = partial(lobby.choose, user=request.user, server=server, **chosen)
        return lobby.hosted_by(await self.tables.change(number, edit), request.user)

    async def _set(self, request: Request, number: int, **chosen: Any) -> None:
        try:
            await self._choose(request, number, **chosen)
        except Refusal as refusal:  # the menu must show again what holds
            await self.offer_options(request, number, refusal.worded(request.words))
        else:
            await self.offer_options(request, number)


async def call_to(table: Table, key: str, request: Request, users: list[int]) -> None:
    """Ping people to a lobby, after the request has been answered."""
    if users:
        words = public_words(table)
        text = words(
            key, mentions=mentions(users), host=bold(request.caller.name or request.caller.username)
        )
        join = Button(words("button-join"), action("join", table.id), "success")
        await request.reply.ping(Ping(text, tuple(users), join))


def _limits(number: int, host: int, guest: int) -> tuple[Limit, ...]:
    return (
        Limit(f"invited to/{number}/{guest}", SLOW_LOBBY_TIME),
        Limit(f"invited by/{host}/{guest}", HOUR),
        Limit(f"invites/{host}", HOUR, INVITATIONS_AN_HOUR),
    )
