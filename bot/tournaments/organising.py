"""What a tournament's host or a moderator can do to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.live.request import Request
from bot.tables import seating
from bot.tables.screens.house_rules import form, with_answers
from bot.tables.screens.table import confirmation
from bot.tournaments import buttons, entries, option_screens, schedule
from bot.tournaments.bars import involvement, removal
from bot.tournaments.hosts import Hosts
from bot.tournaments.store import TournamentStore
from bot.tournaments.taking_part import TakingPart
from bot.transport.parts import countdown
from bot.words.refusal import Refusal
from data.model.tournament import Tournament
from engine import Rules


@dataclass(frozen=True)
class Organising:
    store: TournamentStore
    entrants: TakingPart
    hosts: Hosts

    async def guard(self, request: Request, number: int) -> None:
        if not await self._organises(request, number):
            weekly = (await self.store.get(number)).weekly
            raise Refusal("series-staff-only" if weekly else "organisers-only")

    async def _organises(self, request: Request, number: int) -> bool:
        tournament = entries.unended(await self.store.get(number))
        if tournament.weekly:
            return request.is_staff
        allowed = request.user == tournament.host or request.is_moderator
        return allowed or request.user == await self.hosts.check(number)

    @buttons.START.action
    async def start(self, request: Request, number: int, after: int) -> None:
        tournament = await self.store.get(number)
        start = partial(schedule.start_early, after=after, by=request.user, now=self.store.now())
        started = start(tournament)  # a refusal must come before the answer
        # The host's panel comes first, so that it is carried to their table.
        if plays := tournament.has_entered(request.user):
            await self.entrants.show_hand(request, number)
        if started.phase == "signup":
            await request.say("tournament-awaits", when=countdown(started.due or 0))
        elif not plays:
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
        tournament, words = await self.store.get(number), request.words
        question = words("ask-skip" if tournament.weekly and tournament.booked else "ask-call-off")
        sure = option_screens.call_off(buttons.CALL_OFF_SURE, tournament, words)
        await request.reply.in_place(confirmation(question, sure, words))

    @buttons.END_SERIES.action
    async def ask_to_end_series(self, request: Request, number: int) -> None:
        request.need_staff("series-staff-only")
        words, sure = request.words, buttons.END_SERIES_SURE(request.words, number)
        await request.reply.in_place(confirmation(words("ask-end-series"), sure, words))

    @buttons.END_SERIES_SURE.action
    async def end_series(self, request: Request, number: int) -> None:
        request.need_staff("series-staff-only")
        # The week that was shown may have ended since, and opened the next.
        while following := (await self.store.change(number, entries.end_series)).following:
            number = following
        await request.reply.in_place([request.words("series-ended")])

    @buttons.CALL_OFF_SURE.action
    async def call_off(self, request: Request, number: int) -> None:
        # Like closing one's own table, it protects no record.
        if table := await self.store.table_of(await self.store.get(number), request.user):
            leave = partial(seating.leave, user=request.user)
            with suppress(Refusal):
                await self.entrants.tables.change(table.id, leave)
        await self.store.change(number, entries.call_off)
        await request.reply.in_place([request.words("tournament-called-off-ending")])
