"""Opening a table, in the channel or in a thread, and playing a game again."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.actions.answers import Answers
from bot.actions.daily import Dailies
from bot.actions.lobbies import Lobbies, call_to
from bot.actions.request import Request
from bot.actions.solo import SoloGames
from bot.club.calendar import DAY, HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.delivery.faults import Undelivered
from bot.delivery.public import PublicTables
from bot.delivery.threads import Threads
from bot.screens.guests import play_solo
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, lines
from bot.screens.table import pointer
from bot.tables import lobby
from bot.tables.opening import Opening, lobby_for
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.words.refusal import NeedsBot, Refusal
from data.guilds import GuildSettings
from data.record import GameRecord, Table
from data.table import FULL_TABLE, Lobby, Terms

EVENING = 6 * HOUR
"""Playing again after a longer break starts a new tally."""


@dataclass(frozen=True)
class Starting:
    tables: TableStore
    opening: Opening
    servers: Servers
    answers: Answers
    lobbies: Lobbies
    solo: SoloGames
    dailies: Dailies
    public: PublicTables
    threads: Threads
    cooldowns: Cooldowns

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
            new = action("table", size or "", level or "", clock or "")
            await self._point_to(request, offered, new="" if request.caller.tokens else new)
        else:
            await self._open(request, server, _lobby(request, terms, server))

    async def new_table(
        self, request: Request, size: int | None, level: str | None, clock: int | None
    ) -> None:
        await self.play(request, size, level, clock, another=True)

    async def again(self, request: Request, number: int) -> None:
        old = await self.tables.get(number)
        if old.kind == "table":
            await self._table_again(request, old)
        elif old.terms.tournament:
            raise Refusal("unknown-button")
        elif old.terms.day:
            await self.dailies.practise_again(request, old.terms.day)
        else:
            await request.allowed_here(self.servers)
            await self.solo.open(request, old.terms)

    async def _table_again(self, request: Request, old: Table) -> None:
        server, people, games = await self._allowed(request), [], 0
        if isinstance(old, GameRecord):
            recent = old.terms.slow or await self.tables.ended_ago(old) < EVENING
            people = lobby.returning(old, same_evening=recent)
            games = (old.terms.games_before + old.game.over) * recent * (len(people) > 1)
        own = [seat for seat in people if seat.user == request.user]
        for waiting in await self.tables.asking_back(request.user):
            if waiting.guild == old.guild and waiting.known_people <= old.known_people:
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
            row = [Button(request.words("button-new-table"), action("play"))]
            await request.reply.private([request.words("again-not-yours"), row])
            return
        host = request.caller.seat._replace(wins=sum(seat.wins for seat in own))
        asked = tuple(seat for seat in people if seat not in own)
        wanted = _lobby(request, replace(old.terms, games_before=games), server)
        table = await self._open(request, server, replace(wanted, seats=(host,), asked=asked))
        if table and asked and await self.cooldowns.claim(Limit(f"again/{old.id}", 3 * DAY)):
            await call_to(table, "asked-back", request, [s.user for s in asked if s.user])

    async def _allowed(self, request: Request) -> GuildSettings:
        server = await request.allowed_here(self.servers)
        request.need_company()
        await request.need_channel(self.public)
        return server

    async def _on_offer(self, request: Request, server: GuildSettings) -> Table | None:
        """A lobby with room for them, or the table here that they are at already."""
        user, channel = request.user, request.caller.channel
        holder = await self.opening.holder(channel)
        out = isinstance(holder, GameRecord) and holder.seat_of(user) in holder.game.out
        if holder and holder.has_place_for(user) and not out:
            return holder
        nearby = await self.tables.thread_lobbies(channel) if holder or server.threads else []
        lobbies = (table for table in (holder, *nearby) if isinstance(table, Lobby))
        return next((table for table in lobbies if table.has_room_for(user)), None)

    async def _open(self, request: Request, server: GuildSettings, wanted: Lobby) -> Table | None:
        tap, words = request.interaction, request.words
        unshared: Screen = [lines(words("forced-private"), request.invitation), [play_solo(words)]]
        external = wanted.terms.outside and not wanted.terms.commands_only
        if external and not tap.permissions.use_external_apps:
            await request.reply.private(unshared)
            return None
        holder, thread = await self.opening.holder(wanted.channel), None
        if (holder or server.threads) and not wanted.terms.tokens:
            thread = await self.threads.open(wanted, request.interaction)
        if thread:
            wanted = replace(wanted, channel=thread, parent=wanted.channel)
        table, new = await self.opening.public(wanted)
        if not new:
            hint = thread_hint(self.threads, table.channel, request) if holder else ""
            await self._point_to(request, table, hint=hint)
            return None
        if thread:
            await request.reply.in_place([request.words("opened-in", channel=f"<#{thread}>")])
        elif not (sent := await self.public.announce(request.reply, table)):
            await self.answers.panel(request, table, fresh=True)
        elif sent.hidden:
            with suppress(Undelivered):
                await sent.edit(unshared)
            return None
        return table

    async def _point_to(
        self, request: Request, table: Table, new: str = "", hint: str = ""
    ) -> None:
        self.public.permitted(table, allowed=True)
        words, moderator = request.words, request.interaction.permissions.manage_messages
        text = lines(words("table-exists", link=await self.public.link(table)), hint)
        shown = pointer(visible(table), text, new, words, user=request.user, moderator=moderator)
        await request.reply.private(shown)


def thread_hint(threads: Threads, channel: int, request: Request) -> str:
    """Why a table got no thread, and what would help."""
    if not threads.fit(channel):
        return lines(request.words("threads-impossible"), request.invitation)
    allowed = threads.allowed(channel, request.interaction)
    return request.words("threads-refused" if allowed else "threads-permission")


def _lobby(request: Request, terms: Terms, server: GuildSettings) -> Lobby:
    language = server.language or request.words.language
    tokens = request.caller.tokens
    outside = request.interaction.guild_id or 0 if tokens else 0
    terms = replace(terms, language=language, tokens=tokens, outside=outside)
    terms = replace(terms, commands_only=tokens and request.interaction.is_guild_integration())
    return lobby_for(request.caller, lobby.with_defaults(terms, server))
