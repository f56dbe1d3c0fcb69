"""Noticing that a host has left the server. Discord tells us of nobody's leaving, so we ask."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.ops.timers import Timers
from bot.tournaments import entries
from bot.tournaments.store import TournamentStore
from bot.transport.sender import Sender
from bot.words.refusal import Refusal
from data.model.tournament import Tournament

_EVERY = 5 * 60


@dataclass(frozen=True)
class Hosts:
    store: TournamentStore
    sender: Sender
    timers: Timers

    def follow(self, tournament: Tournament) -> None:
        name = "looking for a host", tournament.id
        if (
            tournament.ended
            or tournament.weekly
            or (tournament.booked and tournament.notice == "due")
        ):
            self.timers.cancel(name)
        elif not self.timers.is_set(name):
            self.timers.set(name, _EVERY, partial(self.check, tournament.id))

    async def check(self, number: int) -> int | None:
        """Gives the host, once one who has left the server has also left the tournament."""
        with suppress(Refusal):
            tournament = await self.store.get(number)
            self.follow(tournament)
            while tournament.host and await self._has_left(tournament.guild, tournament.host):
                leave = partial(entries.lose, user=tournament.host)
                tournament = await self.store.change(number, leave)
            return tournament.host
        return None

    async def _has_left(self, guild: int, user: int) -> bool:
        return await self.sender.is_member(guild, user) is False
