"""Starting a game, of any kind, and playing it again."""

from dataclasses import dataclass, replace

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.actions.solo import SoloGames
from bot.club.calendar import Calendar
from bot.club.servers import Servers
from bot.delivery.public import PublicTables
from bot.screens.controls import Focus
from bot.screens.parts import countdown
from bot.screens.table import pointer
from bot.tables import lobby
from bot.tables.opening import Opened, Opening, lobby_for
from bot.tables.store import TableStore
from bot.tables.viewing import visible
from bot.words.refusal import Refusal
from data.guilds import GuildSettings
from data.record import Table
from data.table import Terms


@dataclass(frozen=True)
class Starting:
    tables: TableStore
    opening: Opening
    servers: Servers
    answers: Answers
    solo: SoloGames
    public: PublicTables
    calendar: Calendar

    async def play(
        self,
        request: Request,
        size: int | None = None,
        level: str | None = None,
        clock: int | None = None,
    ) -> None:
        defaults = await request.allowed_here(self.servers)
        terms = Terms(
            "table", defaults.rules, level or defaults.level, size or 4, clock, grows=not size
        )
        opened = await self._open_table(request, defaults, terms)
        if not opened.new:
            await self._point_to(request, opened.table)

    async def daily(self, request: Request) -> None:
        await request.allowed_here(self.servers, podium_too=True)
        table, _ = await self.opening.ranked(request.caller)
        day, note = table.terms.day, ""
        if day and day < self.calendar.today():
            note = request.words("daily-yesterdays", when=countdown(self.calendar.closes(day)))
        await self.answers.panel(request, table, Focus(note=note), fresh=True)

    async def again(self, request: Request, number: int) -> None:
        old, opening = await self.tables.get(number), self.opening
        defaults = await request.allowed_here(self.servers, podium_too=bool(old.terms.day))
        if old.public:
            table, new = await self._open_table(request, defaults, old.terms)
            if not new and table.status == "lobby":
                table = await self.tables.change(table.id, lambda t: lobby.join(t, request.caller))
                await self.answers.panel(request, table, fresh=True)
            elif not new:
                await self._point_to(request, table)
        elif old.terms.day:
            table, _ = await opening.practice(request.caller, old.terms.day)
            await self.answers.panel(request, table, fresh=True)
        else:
            await self.solo.open(request, old.terms)

    async def _open_table(self, request: Request, defaults: GuildSettings, terms: Terms) -> Opened:
        request.need_server()
        if lacking := request.lacking():
            raise Refusal("permission-missing", names=lacking)
        if getattr(request.interaction.channel, "locked", False):
            raise Refusal("thread-locked")
        # Commands reach us in a private thread that we are not in, and its permissions look right.
        if request.in_private_thread and not await self.public.can_reach(request.interaction):
            raise Refusal("private-thread")
        clock, language = terms.turn_time or defaults.turn_time, defaults.language
        terms = replace(terms, turn_time=clock, language=language or request.words.language)
        opened = await self.opening.public(lobby_for(request.caller, terms))
        if opened.new and not await self.public.announce(request.reply, opened.table):
            await self.answers.panel(request, opened.table, fresh=True)
        return opened

    async def _point_to(self, request: Request, table: Table) -> None:
        self.public.permitted(table, allowed=True)
        seated = table.seat_of(request.user) is not None
        moderator = request.interaction.permissions.manage_messages
        link, shown, words = await self.public.link(table), visible(table), request.words
        await request.reply.private(pointer(shown, link, words, seated=seated, moderator=moderator))
