"""Taking part in a tournament, and looking on."""

from dataclasses import dataclass
from functools import partial

from bot.club.cooldowns import Cooldowns
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables import seating
from bot.tables.actions.answers import Answers
from bot.tables.screens.table import confirmation
from bot.tables.store import TableStore
from bot.tournaments import buttons, entries
from bot.tournaments.bars import involvement, removal
from bot.tournaments.message import tournament_key
from bot.tournaments.panels import TournamentPanels
from bot.tournaments.standings import in_full, table_menu
from bot.tournaments.store import TournamentStore
from bot.tournaments.view import stage_terms
from bot.words.refusal import Refusal
from data.model.tournament import Tournament


@dataclass(frozen=True)
class TakingPart:
    store: TournamentStore
    tables: TableStore
    answers: Answers
    panels: TournamentPanels
    messages: LiveMessages
    cooldowns: Cooldowns

    async def guard(self, request: Request, number: int) -> None:
        """Its buttons work in its own server, and an entrant's panel anywhere."""
        tournament = await self.store.get(number)
        theirs = tournament.entrant(request.user) and request.reply.private_source
        if tournament.guild != request.caller.guild and not theirs:
            raise Refusal("other-server")
        if tournament.channel == request.caller.channel:
            await self.messages.tapped(tournament_key(number), request)

    @buttons.JOIN.action
    async def join(self, request: Request, number: int) -> None:
        if await self.cooldowns.is_running(removal(number, request.user)):
            raise Refusal("tournament-removed")
        if await self.cooldowns.is_running(involvement(number, request.user)):
            raise Refusal("tournament-involved")
        await self.store.change(
            number, partial(entries.join, caller=request.caller, now=self.store.now())
        )
        await self.show_hand(request, number)

    @buttons.JOIN_NEXT.action
    async def join_next(self, request: Request, number: int) -> None:
        """However old the post is, it leads to its series' next tournament."""
        tournament = await self.store.get(number)
        while tournament.following:
            tournament = await self.store.get(tournament.following)
        if tournament.guild != request.caller.guild:
            raise Refusal("other-server")
        await self.join(request, tournament.id)

    @buttons.BACK.action
    @buttons.HERE.action
    async def come_back(self, request: Request, number: int) -> None:
        tournament = await self.store.change(number, partial(entries.come_back, user=request.user))
        if table := await self.store.table_of(tournament, request.user):
            await self.tables.change(table.id, partial(seating.come_back, user=request.user))
        await self.show_hand(request, number)

    @buttons.HAND.action
    async def show_hand(self, request: Request, number: int) -> None:
        tournament = await self.store.get(number)
        if not tournament.has_entered(request.user):
            raise Refusal("not-entered")
        table = await self.store.table_of(tournament, request.user)
        if table and not table.ended:
            await self.answers.panel(request, table)
            return
        await self.show_waiting(request, tournament)
        # Their stage may have been dealt while they were looked up.
        if (now := await self.store.get(number)).stage != tournament.stage:
            self.panels.carry(now, (), await self.store.tables_of(now))

    async def show_waiting(
        self, request: Request, tournament: Tournament, *, fresh: bool = False
    ) -> None:
        await self.answers.people.touch(request.user, -tournament.id)
        await self.panels.answer(request, tournament, fresh=fresh)

    @buttons.LEAVE.action
    async def tap_leave(self, request: Request, number: int) -> None:
        tournament, words = entries.unended(await self.store.get(number)), request.words
        if tournament.phase == "signup" or not tournament.has_entered(request.user):
            await self.leave(request, number)
        else:
            sure = buttons.LEAVE_SURE(words, number)
            await request.reply.private(confirmation(words("ask-leave-tournament"), sure, words))

    @buttons.LEAVE_SURE.action
    async def leave(self, request: Request, number: int) -> None:
        tournament = await self.store.change(number, partial(entries.leave, user=request.user))
        hosts = tournament.host == request.user and not tournament.weekly
        await self.panels.replace(
            request, tournament, [request.words("left-hosting" if hosts else "left-tournament")]
        )

    @buttons.RULES.action
    async def rules(self, request: Request, number: int) -> None:
        await self.answers.rules(request, stage_terms(await self.store.get(number)))

    @buttons.STANDINGS.action
    @buttons.PAGE.action
    async def standings(self, request: Request, number: int, page: int | None = None) -> None:
        view = await self.store.view(await self.store.get(number))
        send = request.reply.private if page is None else request.reply.in_place
        await send(in_full(view, page, request.user, request.words))

    @buttons.WATCH.action
    async def offer_tables(self, request: Request, number: int) -> None:
        view = await self.store.view(await self.store.get(number))
        if not view.tables:
            raise Refusal("nothing-to-watch")
        if len(view.tables) == 1:
            await self.watch(request, view.tables[0].id)
        else:
            await request.reply.private(table_menu(view, request.words))

    @buttons.TABLE.action
    async def watch(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        if not table.tournament:
            raise Refusal("unknown-button")
        await self.answers.watch(request, table)
