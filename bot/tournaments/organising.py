"""Opening a tournament, and what its host or a moderator can do to it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.club.calendar import DAY
from bot.club.servers import Servers
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables import seating
from bot.tables.buttons import TOURNAMENT
from bot.tables.screens.house_rules import form, with_answers
from bot.tables.screens.table import confirmation
from bot.tournaments import buttons, entries, option_screens, screens
from bot.tournaments.bars import involvement, removal
from bot.tournaments.hosts import Hosts
from bot.tournaments.message import tournament_key
from bot.tournaments.store import TournamentStore
from bot.tournaments.taking_part import TakingPart
from bot.words.refusal import Refusal
from data.model.table import QUICK_TIMES, Terms
from data.model.tournament import Entrant, Tournament
from engine import Rules


@dataclass(frozen=True)
class Organising:
    store: TournamentStore
    servers: Servers
    entrants: TakingPart
    messages: LiveMessages
    hosts: Hosts

    async def guard(self, request: Request, number: int) -> None:
        if not await self._organises(request, number):
            raise Refusal("organisers-only")

    async def _organises(self, request: Request, number: int) -> bool:
        tournament = entries.unended(await self.store.get(number))
        allowed = request.user == tournament.host or request.is_moderator
        return allowed or request.user == await self.hosts.check(number)

    @TOURNAMENT.action
    async def open(
        self, request: Request, stages: int = 3, minutes: int | None = None, clock: int = 30
    ) -> None:
        request.need_server()
        if clock not in QUICK_TIMES:
            raise Refusal("unknown-command")
        server, caller = await self.servers.allowing(request), request.caller
        if server.moderated_tournaments and not request.is_moderator:
            raise Refusal("tournaments-moderated")
        await request.need_channel()
        language = server.language or request.words.language
        wanted = Tournament(
            guild=caller.guild,
            channel=caller.channel,
            parent=caller.parent,
            host=caller.user,
            terms=Terms("stage", server.rules, turn_time=clock, language=language),
            stages=stages,
            seed=secrets.randbits(63),
            entrants=(Entrant(caller.user, caller.name, caller.username),),
            due=self.store.now() + (60 * minutes if minutes else DAY),
            starts_itself=bool(minutes),
        )
        tournament, new = await self.store.open(wanted)
        key = tournament_key(tournament.id)
        if new:
            await self.messages.announce(request.reply, key)
            await self.entrants.show_waiting(request, tournament, fresh=True)
        else:
            link = await self.messages.link(key, caller.guild, caller.channel)
            await request.reply.private(screens.pointer(tournament, link, request.words))

    @buttons.START.action
    async def start(self, request: Request, number: int, after: int) -> None:
        tournament, start = await self.store.get(number), partial(entries.start, after=after)
        start(tournament)  # a refusal must come before the answer
        # The host's panel comes first, so that it is carried to their table.
        if tournament.has_entered(request.user):
            await self.entrants.show_hand(request, number)
        else:
            await request.say("tournament-started")
        await self.store.change(number, start)

    @buttons.HOUSE.action
    async def offer_rules(self, request: Request, number: int) -> None:
        tournament = entries.choose(await self.store.get(number))
        await request.reply.in_place(option_screens.rules(tournament, request.words))

    @buttons.PRESET.action
    async def set_rules(self, request: Request, number: int, rules: Rules) -> None:
        await self.store.change(number, partial(entries.choose, rules=rules))
        await self.offer_rules(request, number)

    @buttons.FORM.action
    async def offer_form(self, request: Request, number: int) -> None:
        rules = entries.choose(await self.store.get(number)).terms.rules
        sent = buttons.FORM_SENT.id(number, rules)
        await request.ask(form(sent, rules, request.words, with_length=False))

    @buttons.FORM_SENT.action
    async def take_form(self, request: Request, number: int, shown: Rules) -> None:
        def edit(old: Tournament) -> Tournament:
            return entries.choose(old, rules=with_answers(old.terms.rules, shown, request.fields))

        await self.store.change(number, edit)
        await self.offer_rules(request, number)

    @buttons.OPTIONS.action
    async def offer_options(self, request: Request, number: int, note: str = "") -> None:
        organises, words = await self._organises(request, number), request.words
        tournament = await self.store.get(number)
        screen = (
            option_screens.options(tournament, note, words)
            if organises
            else option_screens.chosen(tournament, words)
        )
        await request.reply.in_place(screen)

    @buttons.CLOCK.action
    async def set_clock(self, request: Request, number: int, seconds: int) -> None:
        await self.store.change(number, partial(entries.choose, turn_time=seconds))
        await self.offer_options(request, number)

    @buttons.REMOVE.action
    async def ask_to_remove(self, request: Request, number: int, user: int) -> None:
        """Removing oneself is leaving. Choosing somebody who was removed offers to undo that."""
        tournament = await self.store.get(number)
        if user == request.user:
            await self.entrants.tap_leave(request, number)
            return
        entrant, words = tournament.entrant(user), request.words
        if (entrant and entrant.presence == "removed") or await self.entrants.cooldowns.is_running(
            removal(number, user)
        ):
            await request.reply.in_place(option_screens.options(tournament, "", words, user))
            return
        (await self._removal(request, tournament, user))(tournament)  # refused before it is asked
        await request.reply.in_place(
            option_screens.ask_to_remove(tournament, user, request.user, words)
        )

    @buttons.REMOVE_SURE.action
    async def remove(self, request: Request, number: int, user: int) -> None:
        edit = await self._removal(request, await self.store.get(number), user)
        tournament = await self.store.change(number, edit)
        await self.entrants.panels.bring_back(tournament, user)
        await self.entrants.cooldowns.claim(removal(number, user))
        await request.reply.in_place(option_screens.options(tournament, "", request.words, user))

    @buttons.LET_BACK.action
    async def let_back(self, request: Request, number: int, user: int) -> None:
        edit = partial(entries.let_back, user=user, by=request.user, moderator=request.is_moderator)
        await self.store.change(number, edit)
        await self.entrants.cooldowns.release(removal(number, user))
        await self.offer_options(request, number, request.words("let-back", mention=f"<@{user}>"))

    async def _removal(
        self, request: Request, tournament: Tournament, user: int
    ) -> Callable[[Tournament], Tournament]:
        table = await self.store.table_of(tournament, user)
        seats = table.seats if table and not table.ended else ()
        away = any(seat.user == user and seat.away for seat in seats)
        by = request.user
        involved = await self.entrants.cooldowns.is_running(involvement(tournament.id, by))
        return partial(entries.remove, user=user, by=by, away_at_table=away, involved=involved)

    @buttons.CALL_OFF.action
    async def ask_to_call_off(self, request: Request, number: int) -> None:
        words, sure = request.words, buttons.CALL_OFF_SURE(request.words, number)
        await request.reply.in_place(confirmation(words("ask-call-off"), sure, words))

    @buttons.CALL_OFF_SURE.action
    async def call_off(self, request: Request, number: int) -> None:
        # Like closing one's own table, it protects no record.
        if table := await self.store.table_of(await self.store.get(number), request.user):
            leave = partial(seating.leave, user=request.user)
            with suppress(Refusal):
                await self.entrants.tables.change(table.id, leave)
        await self.store.change(number, entries.call_off)
        await request.reply.in_place([request.words("tournament-called-off-ending")])
