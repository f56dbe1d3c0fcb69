"""What a tournament's channel shows, and whom it calls."""

from dataclasses import dataclass, replace
from functools import partial

from bot.live.calls import Call, Calling
from bot.live.fair_timer import FairTimer
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.live.panels import Key
from bot.tables.delivery.message import TableMessages
from bot.tables.occasions import key_of
from bot.tournaments import entries, screens
from bot.tournaments.store import TournamentStore
from bot.transport.faults import Fault
from bot.transport.parts import Screen, small
from bot.words.catalogue import ENGLISH, words_in
from data.model.tournament import Tournament

_APART = 4
_PODIUM, _NOTICE = (-1, -1), (-2, -2)


def tournament_key(number: int) -> Key:
    return "tournament", number


@dataclass(frozen=True)
class TournamentMessages:
    store: TournamentStore
    messages: LiveMessages
    table_messages: TableMessages
    clock: FairTimer[Tournament]

    def follow(self, number: int) -> None:
        self.messages.ask(tournament_key(number))

    async def wanted(self, number: int) -> Wanted | None:
        tournament = await self.store.find(number)
        if tournament is None and number not in self.store.unreadable:
            erased: Screen = [words_in(ENGLISH)("tournament-gone")]
            return await self.messages.last_word(tournament_key(number), erased)
        if tournament is None or await self._has_next_step(tournament):
            return None
        view, words = await self.store.view(tournament), words_in(tournament.terms.language)
        over = tournament.phase == "over"
        return Wanted(
            tournament.guild,
            tournament.channel,
            screens.public_message(view, words),
            "ended" if tournament.ended else "in play",
            sheet=_PODIUM if over else _NOTICE if tournament.notice == "given" else None,
            left_behind=[small(words("tournament-passed"))] * over,
            chapter=tournament.stage,
            calling=partial(self._calling, tournament),
            shown=partial(self.clock.shown, tournament),
            undelivered={
                Fault.FORBIDDEN: partial(self.clock.hidden, number),
                Fault.PLACE_GONE: partial(self.store.change, number, entries.lose_channel),
            },
        )

    async def _has_next_step(self, tournament: Tournament) -> bool:
        """Whether it is about to change. A champion is crowned after the final's last message,
        and next week's sign-up comes after that.
        """
        key = tournament_key(tournament.id)
        unposted = tournament.previous and not (await self.messages.post_of(key)).message
        if unposted and await self.messages.waits_for(
            key, tournament_key(tournament.previous or 0)
        ):
            return True
        if tournament.phase == "over" and tournament.stage > tournament.stages:
            for final in await self.store.tables_of(tournament):
                return await self.messages.waits_for(key, key_of(final))
        return tournament.phase in ("stage", "break") and not (tournament.due or tournament.waiting)

    async def _calling(self, tournament: Tournament) -> Calling:
        called = tournament.entrants if tournament.phase == "signup" else ()
        calls = [Call(e.user, f"soon/{e.summons}", 0, 0) for e in called if e.summons and e.entered]
        for table in await self.store.tables_of(tournament):
            calls += [] if table.public else self.table_messages.turn_call(table)
            calls += self.table_messages.arrival_calls(table)
        if tournament.host and tournament.handovers and not tournament.ended:
            calls.append(Call(tournament.host, f"host/{tournament.handovers}", tournament.stage, 0))
        words = words_in(tournament.terms.language)
        return Calling(
            calls, partial(screens.call, replace(tournament, seed=0), words=words), _APART
        )
