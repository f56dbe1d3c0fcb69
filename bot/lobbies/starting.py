"""Opening a table, in the channel or in a thread, and playing a game again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.club.calendar import DAY
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.lobbies.hosting import Lobbies, call_to
from bot.lobbies.screens import NEW_TABLE, pointer
from bot.tables import buttons, lobby, seating
from bot.tables.actions.answers import Answers
from bot.tables.delivery.threads import Threads
from bot.tables.evenings import Evenings
from bot.tables.occasions import Occasion, key_of
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.transport.faults import Undelivered
from bot.transport.parts import Button, Screen, lines
from bot.words.refusal import NeedsBot, Refusal
from data.database import NotSaved
from data.model.choices import GuildSettings
from data.model.game import GameRecord, Table
from data.model.table import FULL_TABLE, Lobby, Terms


@dataclass(frozen=True, eq=False)
class Starting(Occasion):
    tables: TableStore
    servers: Servers
    answers: Answers
    messages: LiveMessages
    threads: Threads
    cooldowns: Cooldowns
    lobbies: Lobbies
    evenings: Evenings

    @buttons.PLAY.action
    async def play(
        self,
        request: Request,
        size: int | None = None,
        level: str | None = None,
        clock: int | None = None,
        another: bool = False,
    ) -> None:
        """Offer a table that is there, unless they have asked for `another`."""
        server = await self._allowed(request)
        asked = {"rules": None, "level": level, "turn_time": clock}
        terms = Terms("table", server.rules, level or server.level, size or FULL_TABLE, clock)
        terms = replace(terms, grows=not size, defaulted=tuple(n for n in asked if not asked[n]))
        if terms.slow and request.caller.tokens:
            raise NeedsBot("no-slow-here")
        if not another and (offered := await self._on_offer(request, server)):
            new = NEW_TABLE(request.words, size, level, clock)
            await self._point_to(request, offered, [new] * (not request.caller.tokens))
        else:
            await self._open(request, server, _lobby(request, terms, server))

    @NEW_TABLE.action
    async def new_table(
        self, request: Request, size: int | None, level: str | None, clock: int | None
    ) -> None:
        await self.play(request, size, level, clock, another=True)

    async def play_again(self, request: Request, old: Table) -> None:
        """One tap at a time, so that the second finds the lobby which the first has opened."""
        async with self.tables.lock(("evening", old.evening_id)):
            await self._play_again(request, old)

    async def _play_again(self, request: Request, old: Table) -> None:
        server, evening = await self._allowed(request), await self.evenings.after(old)
        wins = await self.evenings.admit(old, request.user)
        if request.user in evening.barred:
            raise Refusal("you-were-removed")
        people = evening.people
        own = [seat for seat in (*people, *old.seats) if seat.user == request.user and seat.seated]
        own *= bool(people)
        for waiting in await self.tables.asking_back(request.user):
            same_people = waiting.guild == old.guild and waiting.known_people <= old.known_people
            if same_people or waiting.evening == old.evening_id:
                await self.lobbies.join(request, waiting.id)
                return
        if offered := await self._on_offer(request, server):
            if not isinstance(offered, Lobby):
                await self._point_to(request, offered)
                return
            here = offered.channel == request.caller.channel
            if request.user in offered.known_people or (here and not own):
                await self.lobbies.join(request, offered.id)
                return
        if people and not own:
            row = [buttons.PLAY(request.words, label="new-table")]
            await request.reply.private([request.words("again-not-yours"), row])
            return
        host = request.caller.seat._replace(
            wins=wins,
            last_seat=own[0].last_seat if own else None,
        )
        asked = tuple(seat for seat in people if seat.user != request.user)
        wanted = replace(
            _lobby(request, replace(old.terms, games_before=evening.games), server),
            seats=(host,),
            asked=asked,
            barred=evening.barred,
            evening=old.evening_id,
            last_first=evening.last_first,
        )
        table = await self._open(request, server, wanted)
        users = [s.user for s in asked if table and s.user and s.user in table.known_people]
        if table and users and await self.cooldowns.claim(Limit(f"again/{old.id}", 3 * DAY)):
            await call_to(table, "asked-back", request, users)

    def dealt(self, table: GameRecord) -> GameRecord:
        """Whoever is not looking is called, and has no result until they have come."""
        panels, places = self.lobbies.panels, (table.channel, table.parent)
        for number, seat in enumerate(table.seats):
            if (user := seat.user) and not (
                panels.seconds_looking(user, *places)
                and panels.seconds_in_sight(key_of(table), user)
            ):
                table = table.with_seat(number, unseen=True, awaited=not table.terms.slow)
        return replace(table, stage_began=self.tables.now())

    async def tapped(self, request: Request, table: Table) -> None:
        answer = partial(lobby.note_answer, user=request.user, now=self.tables.now())
        if answer(table) is not table:
            with suppress(NotSaved):
                await self.tables.change(table.id, answer)

    async def takes_leave(self, request: Request, table: Table, *, sure: bool) -> bool:
        """Declining a rematch may deal it."""
        declines = isinstance(table, Lobby) and request.user in (s.user for s in table.asked)
        if declines:
            await self.lobbies.may_deal(
                request, table.id, partial(seating.leave, user=request.user)
            )
            await request.say("left-lobby")
        return declines

    async def _allowed(self, request: Request) -> GuildSettings:
        server = await self.servers.allowing(request)
        request.need_company()
        await request.need_channel()
        return server

    async def _on_offer(self, request: Request, server: GuildSettings) -> Table | None:
        """A lobby with room for them, or the table here that they are at already."""
        user, channel = request.user, request.caller.channel
        holder = await self.tables.holder(channel)
        out = isinstance(holder, GameRecord) and holder.seat_of(user) in holder.game.out
        if holder and holder.has_place_for(user) and not out:
            return holder
        nearby = await self.tables.thread_lobbies(channel) if holder or server.threads else []
        lobbies = (table for table in (holder, *nearby) if isinstance(table, Lobby))
        return next((table for table in lobbies if table.has_room_for(user)), None)

    async def _open(self, request: Request, server: GuildSettings, wanted: Lobby) -> Table | None:
        tap, words = request.interaction, request.words
        why = lines(words("forced-private"), request.invitation)
        unshared: Screen = [why, [buttons.SOLO(words)]]
        external = wanted.outside and not wanted.commands_only
        if external and not tap.permissions.use_external_apps:
            await request.reply.private(unshared)
            return None
        holder, thread = await self.tables.holder(wanted.channel), None
        if (holder or server.threads) and not wanted.tokens:
            thread = await self.threads.open(wanted, request.interaction)
        if thread:
            wanted = replace(wanted, channel=thread, parent=wanted.channel)
        async with self.tables.lock(("channel", wanted.channel)):
            taken = await self.tables.holder(wanted.channel)
            table = taken or await self.tables.open(
                await self.evenings.without_the_forgotten(wanted)
            )
        if taken:
            hint = self.threads.hint(table.channel, request) if holder else ""
            await self._point_to(request, table, hint=hint)
            return None
        if thread:
            await self.answers.people.touch(request.user, table.id)
            await request.reply.in_place([words("opened-in", channel=f"<#{thread}>")])
            return table
        with self.messages.held(key_of(table)):
            await self.answers.people.touch(request.user, table.id)
            sent = await self.messages.announce(request.reply, key_of(table))
            if sent and sent.hidden:
                await self.tables.change(table.id, partial(seating.close, why="channel"))
                with suppress(Undelivered):
                    await sent.edit(unshared)
                return None
        if not sent:
            await self.answers.panel(request, table, fresh=True)
        return table

    async def _point_to(
        self, request: Request, table: Table, more: Sequence[Button] = (), hint: str = ""
    ) -> None:
        words, moderator = request.words, request.is_moderator
        text = lines(words("table-exists", link=await self.answers.link(table)), hint)
        row = [*more, *[buttons.CLOSE(words, table.id)] * moderator]
        await request.reply.private(pointer(visible(table), request.user, text, row, words))


def _lobby(request: Request, terms: Terms, server: GuildSettings) -> Lobby:
    terms = replace(terms, language=server.language or request.words.language)
    table = lobby.lobby_for(request.caller, lobby.with_defaults(terms, server))
    if not request.caller.tokens:
        return table
    tap = request.interaction
    outside = tap.guild_id or 0
    return replace(table, tokens=True, outside=outside, commands_only=tap.is_guild_integration())
