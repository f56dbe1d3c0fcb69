"""Opening a tournament, and what its host or a moderator can do to it."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.actions.request import Request
from bot.actions.tournaments import Tournaments
from bot.club.calendar import DAY
from bot.club.servers import Servers
from bot.delivery.public import PublicTables
from bot.delivery.tournament_messages import TournamentMessages
from bot.screens import tournament_options as screens
from bot.screens.house_rules import form, with_answers
from bot.screens.ids import action
from bot.screens.table import confirmation
from bot.screens.tournament import pointer
from bot.tables import seating
from bot.tournaments import entries
from bot.tournaments.stages import stage_terms
from bot.tournaments.store import TournamentStore
from bot.words.refusal import Refusal
from data.table import QUICK_TIMES, Terms
from data.tournament import Entrant, Tournament
from engine import Rules


@dataclass(frozen=True)
class Organising:
    store: TournamentStore
    servers: Servers
    entrants: Tournaments
    messages: TournamentMessages
    public: PublicTables

    async def open(
        self, request: Request, stages: int = 3, minutes: int | None = None, clock: int = 30
    ) -> None:
        request.need_server()
        server, caller = await request.allowed_here(self.servers), request.caller
        if server.moderated_tournaments and not request.interaction.permissions.manage_messages:
            raise Refusal("tournaments-moderated")
        await request.need_channel(self.public)
        language = server.language or request.words.language
        wanted = Tournament(
            guild=caller.guild,
            channel=caller.channel,
            parent=caller.parent,
            host=caller.user,
            terms=Terms("stage", server.rules, turn_time=_quick(clock), language=language),
            stages=stages,
            seed=secrets.randbits(63),
            entrants=(Entrant(caller.user, caller.name, caller.username),),
            due=self.store.now() + (60 * minutes if minutes else DAY),
            starts_itself=bool(minutes),
        )
        tournament, new = await self.store.open(wanted)
        if new:
            await self.messages.announce(request.reply, tournament)
            await self.entrants.show_waiting(request, tournament, fresh=True)
        else:
            self.messages.tapped(tournament.id)
            view, link = await self.store.view(tournament), await self.messages.link(tournament)
            await request.reply.private(pointer(view, link, request.words))

    async def start(self, request: Request, number: int, after: int) -> None:
        tournament = await self._run_by(request, number)
        start = partial(entries.start, after=after, now=self.store.now())
        start(tournament)  # a refusal must come before the answer
        # The host's panel comes first, so that it is carried to their table.
        if tournament.has_entered(request.user):
            await self.entrants.show_hand(request, number)
        else:
            await request.say("tournament-started")
        await self.store.change(number, start)

    async def offer_rules(self, request: Request, number: int) -> None:
        await self._show_rules(request, entries.choose(await self._run_by(request, number)))

    async def set_rules(self, request: Request, number: int, rules: Rules) -> None:
        await self._run_by(request, number)
        await self._show_rules(
            request, await self.store.change(number, partial(entries.choose, rules=rules))
        )

    async def offer_form(self, request: Request, number: int) -> None:
        rules = entries.choose(await self._run_by(request, number)).terms.rules
        await request.ask(
            form(action("t-form-sent", number, rules), rules, request.words, with_length=False)
        )

    async def take_form(self, request: Request, number: int, shown: Rules) -> None:
        def edit(old: Tournament) -> Tournament:
            return entries.choose(old, rules=with_answers(old.terms.rules, shown, request.fields))

        await self._run_by(request, number)
        await self._show_rules(request, await self.store.change(number, edit))

    async def offer_options(self, request: Request, number: int, note: str = "") -> None:
        await request.reply.in_place(
            screens.options(await self._run_by(request, number), note, request.words)
        )

    async def set_clock(self, request: Request, number: int, seconds: int) -> None:
        await self._run_by(request, number)
        await self.store.change(number, partial(entries.choose, turn_time=_quick(seconds)))
        await self.offer_options(request, number)

    async def remove(self, request: Request, number: int, user: int) -> None:
        await self._run_by(request, number)
        tournament = await self.store.change(number, partial(entries.remove, user=user))
        note = request.words("removed", mention=f"<@{user}>")
        await request.reply.in_place(screens.options(tournament, note, request.words))
        await self.entrants.panels.dismiss(tournament, user, why="tournament-removed")

    async def ask_to_call_off(self, request: Request, number: int) -> None:
        await self._run_by(request, number)
        words = request.words
        await request.reply.in_place(
            confirmation(action("t-off-sure", number), "call-off", words("ask-call-off"), words)
        )

    async def call_off(self, request: Request, number: int) -> None:
        tournament = await self._run_by(request, number)
        # Like closing one's own table, it protects no record.
        if table := await self.store.table_of(tournament, request.user):
            with suppress(Refusal):
                await self.entrants.tables.change(
                    table.id, partial(seating.leave, user=request.user)
                )
        await self.store.change(number, partial(entries.stop, why="called-off"))
        await request.reply.in_place([request.words("tournament-called-off-ending")])

    async def _run_by(self, request: Request, number: int) -> Tournament:
        tournament = entries.unended(await self.store.get(number))
        if request.user != tournament.host and not request.interaction.permissions.manage_messages:
            raise Refusal("organisers-only")
        return tournament

    async def _show_rules(self, request: Request, tournament: Tournament) -> None:
        await request.reply.in_place(
            screens.rules(tournament, stage_terms(tournament).rules, request.words)
        )


def _quick(seconds: int) -> int:
    if seconds not in QUICK_TIMES:
        raise Refusal("unknown-command")
    return seconds
