"""Taking part in a tournament, and looking on."""

from dataclasses import dataclass
from functools import partial

from bot.actions.answers import Answers
from bot.actions.request import Request
from bot.delivery.tournament_messages import TournamentMessages
from bot.delivery.tournament_panels import TournamentPanels
from bot.screens.ids import action
from bot.screens.parts import Nameless
from bot.screens.table import confirmation
from bot.screens.tournament_standings import in_full, table_menu
from bot.tables import seating
from bot.tables.store import TableStore
from bot.tournaments import entries
from bot.tournaments.store import TournamentStore
from bot.words.refusal import Refusal
from data.tournament import Tournament


@dataclass(frozen=True)
class Tournaments:
    store: TournamentStore
    tables: TableStore
    answers: Answers
    panels: TournamentPanels
    messages: TournamentMessages

    async def join(self, request: Request, number: int) -> None:
        await self.store.change(number, partial(entries.join, caller=request.caller))
        await self.show_hand(request, number)

    async def come_back(self, request: Request, number: int) -> None:
        tournament = await self.store.change(number, partial(entries.come_back, user=request.user))
        if table := await self.store.table_of(tournament, request.user):
            await self.tables.change(table.id, partial(seating.come_back, user=request.user))
        await self.show_hand(request, number)

    async def show_hand(self, request: Request, number: int) -> None:
        tournament = await self.store.get(number)
        self.messages.tapped(number)
        if not tournament.has_entered(request.user):
            raise Refusal("not-entered")
        table = await self.store.table_of(tournament, request.user)
        if table and not table.ended:
            await self.answers.panel(request, table)
            return
        await self.show_waiting(request, tournament)
        # Their stage may have been dealt while they were looked up.
        now = await self.store.get(number)
        if now.stage != tournament.stage:
            self.panels.carry(tournament, await self.store.tables_of(now))

    async def show_waiting(
        self, request: Request, tournament: Tournament, *, fresh: bool = False
    ) -> None:
        people = self.answers.people
        if await people.last_table(request.user) is not None:  # or typed commands would go there
            await people.touch(request.user, -tournament.id)
        await self.panels.answer(
            request.reply, tournament, request.caller, request.words, fresh=fresh
        )

    async def tap_leave(self, request: Request, number: int) -> None:
        tournament, words = entries.unended(await self.store.get(number)), request.words
        if tournament.phase == "signup" or not tournament.has_entered(request.user):
            await self.leave(request, number)
        else:
            question = words("ask-leave-tournament")
            await request.reply.private(
                confirmation(action("t-leave-sure", number), "leave", question, words)
            )

    async def leave(self, request: Request, number: int) -> None:
        tournament = await self.store.change(number, partial(entries.leave, user=request.user))
        await self.panels.dismiss(tournament, request.user, keep=request.reply.private_source)
        await request.reply.in_place([request.words("left-tournament")])

    async def standings(self, request: Request, number: int, page: int | None = None) -> None:
        view = await self.store.view(await self.store.get(number))
        screen = in_full(view, page, request.user, request.words)
        without_names = Nameless(
            lambda: in_full(view.nameless(), page, request.user, request.words)
        )
        send = request.reply.private if page is None else request.reply.in_place
        await send([*screen, without_names])

    async def offer_tables(self, request: Request, number: int) -> None:
        view = await self.store.view(await self.store.get(number))
        if not view.tables:
            raise Refusal("nothing-to-watch")
        without_names = Nameless(lambda: table_menu(view.nameless(), request.words))
        await request.reply.private([*table_menu(view, request.words), without_names])

    async def watch(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        if not table.terms.tournament:
            raise Refusal("unknown-button")
        await self.answers.watch(request, table)
