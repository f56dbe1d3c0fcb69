"""Starting a game, of any kind, and playing it again."""

from dataclasses import dataclass, replace

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.club.calendar import Calendar
from bot.club.servers import Servers
from bot.club.verdicts import may_be_swapped
from bot.delivery.open_panels import OpenPanels
from bot.delivery.public import PublicTables
from bot.screens import house_rules
from bot.screens.controls import Focus
from bot.screens.parts import countdown
from bot.screens.table import pointer
from bot.tables import lobby
from bot.tables.opening import Opened, Opening, lobby_for
from bot.tables.store import TableStore
from bot.tables.viewing import view_of, visible
from bot.words.refusal import Refusal
from data.guilds import GuildSettings
from data.record import GameRecord, Table
from data.table import Terms
from engine import Rules


@dataclass(frozen=True)
class Starting:
    tables: TableStore
    opening: Opening
    servers: Servers
    answers: Answers
    panels: OpenPanels
    public: PublicTables
    calendar: Calendar

    async def play(
        self, request: Request, size: int = 4, level: str | None = None, clock: int | None = None
    ) -> None:
        defaults = await request.allowed_here(self.servers)
        terms = Terms("table", defaults.rules, level or defaults.level, size, clock)
        opened = await self._open_table(request, defaults, terms)
        if not opened.new:
            await self._point_to(request, opened.table)

    async def solo(self, request: Request, level: str | None = None) -> None:
        defaults = await request.allowed_here(self.servers)
        chosen = level or defaults.level
        table, new = await self.opening.solo(request.caller, Terms("solo", defaults.rules, chosen))
        if not new and level not in (None, table.terms.level):
            await self.new_game(request, table.id, chosen)
        else:
            await self.answers.panel(request, table, _resumed(request, new), fresh=True)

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
            table, new = await opening.solo(request.caller, old.terms)
            await self.answers.panel(request, table, _resumed(request, new), fresh=True)

    async def new_game(
        self, request: Request, number: int, level: str, rules: Rules | None = None
    ) -> None:
        """Offer the choices for a new solo game, in the panel's place."""
        old = await self.tables.get(number)
        if not isinstance(old, GameRecord):
            raise Refusal("unknown-button")
        terms = replace(old.terms, level=level, rules=rules or old.rules)
        swapped = old if not old.ended and may_be_swapped(old, terms) else None
        terms = replace(terms, counted=await self.opening.would_count(request.user, terms, swapped))
        free = old.ended or swapped is not None
        screen = house_rules.new_game(view_of(old), terms, request.words, free=free)
        panel = self.panels.release(number, request.user)
        await request.reply.in_place(screen)
        if panel and panel.message != request.reply.private_source:
            await panel.delete()

    async def choose_level(self, request: Request, number: int, rules: Rules, level: str) -> None:
        await self.new_game(request, number, level, rules)

    async def deal(
        self, request: Request, instead_of: int, level: str, rules: Rules, give_up: bool = False
    ) -> None:
        """Deal, unless that would now give up a game and the screen had not said so."""
        await request.allowed_here(self.servers)
        terms = Terms("solo", rules, level)
        table, new = await self.opening.solo(request.caller, terms, instead_of, give_up=give_up)
        if table.id == instead_of:
            await self.new_game(request, instead_of, level, rules)
        else:
            unplayed = isinstance(table, GameRecord) and table.step == 0
            await self.answers.panel(request, table, _resumed(request, new or unplayed))

    async def give_up_and_deal(self, request: Request, old: int, level: str, rules: Rules) -> None:
        await self.deal(request, old, level, rules, give_up=True)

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


def _resumed(request: Request, new: bool) -> Focus:
    return Focus(note="" if new else request.words("solo-resumed"))
