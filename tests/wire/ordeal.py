"""Crashes and dropped gateways in mid-play, with an audit after each."""

import asyncio
import itertools
import random
from contextlib import asynccontextmanager, suppress

from tests.wire.ledger import Ledger, result_faults, stored_games
from tests.wire.party import Party
from tests.wire.standin import until


class Ordeal:
    def __init__(self, bot, kinds, *, replace=True):
        """A game of each of these kinds is played; if `replace`, another follows when it ends."""
        self.bot, self.discord, self._replacing = bot, bot.discord, replace
        self.ledger, self.faults, self.parties = Ledger(bot.discord), [], []
        self._channels = (guild + 1 for guild in itertools.cycle(bot.discord.guilds))
        self._playing = [self._party(kind) for kind in kinds]

    async def kill(self, after, *, again_after=None):
        """Play for a while, kill -9, restart; `again_after` kills the restart too."""
        async with self._play():
            await asyncio.sleep(after)
            await self.bot.kill()
        if again_after is not None:
            await self.bot.launch()
            await asyncio.sleep(again_after)
            await self.bot.kill()
        await self.bot.start()
        self.faults += self.ledger.audit(self.bot.database) + result_faults(self.bot.database)

    async def drop(self, after, *, resumable=True):
        async with self._play():
            await asyncio.sleep(after)
            self.discord.gateway.drop(resumable=resumable)
            await until(lambda: self.discord.gateway.connected, 120)
        self.faults += self.ledger.audit(self.bot.database)

    async def finish(self, seconds=120):
        """Play every game to its end, and give all the faults that were found."""
        await asyncio.wait_for(asyncio.gather(*(p.play() for p in self._playing)), seconds)
        with suppress(TimeoutError):
            await until(lambda: not any(map(self._behind, self.parties)))
        database = self.bot.database
        return [
            *self.faults,
            *self.ledger.audit(database),
            *result_faults(database),
            *(f"game {n} is {g.status}" for n, g in stored_games(database).items() if _open(g)),
            *(
                f"channel {p.host.channel} lacks its ending"
                for p in self.parties
                if self._behind(p)
            ),
            *self.discord.complaints,
            *self.bot.errors,
        ]

    def _behind(self, party):
        return party.kind == "table" and not party.host.table.button("Review")

    def _party(self, kind):
        channel = next(self._channels) if kind == "table" else None
        level = random.choice(("easy", "normal", "expert"))
        self.parties.append(Party(self.discord, kind, channel, level))
        return self.parties[-1]

    @asynccontextmanager
    async def _play(self):
        async def play(place):
            await self._playing[place].play(think=0.01)
            while self._replacing:
                self._playing[place] = self._party(self._playing[place].kind)
                await self._playing[place].play(think=0.01)

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(play(place)) for place in range(len(self._playing))]
            yield
            for task in tasks:
                task.cancel()


def _open(game):
    return game.status != "over"
