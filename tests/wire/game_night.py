"""A whole tournament among people who take a few seconds over each tap, through a kill -9."""

import math
import random
import re

from tests.wire.lags import Lags
from tests.wire.ledger import Ledger, query, result_faults
from tests.wire.player import Player

THINKING = 1, 4
_SIGN_UP, _TRY_AGAIN, _LONGEST = 60, 5, 3 * 3600


class GameNight:
    def __init__(self, bot, people, stages):
        self.bot, self.discord, self.stages = bot, bot.discord, stages
        self.players = {p.user: p for p in (Player(bot.discord) for _ in range(people))}
        self.host = next(iter(self.players.values()))
        self.posts = {}
        """Every public message that there has been, by id."""
        self.timed_out = set()
        self.lags, self.ledger = Lags(bot.discord, self.players), Ledger(bot.discord)
        self._now, self._due, self._pings = bot.discord.clock.monotonic, {}, {}
        self._crowned, self._ends = False, self._now() + _LONGEST
        self.discord.messages.watchers.append(self._notice)

    @property
    def crownings(self):
        return [post for post in self.posts.values() if "is the champion" in post.text]

    async def play(self):
        host = self.host
        sign_up = await host.command("tournament", stages=self.stages)
        arrivals = sorted(random.uniform(0, _SIGN_UP) for _ in range(len(self.players) - 1))
        began = self._now()
        for player, arrival in zip([*self.players.values()][1:], arrivals, strict=True):
            await self._go_on(deadline=began + arrival)
            self.lags.joined(player.tap(sign_up, "Join"))
        await self._go_on(deadline=self._now() + 10)
        host.tap(sign_up, "Start")
        self.lags.started()

        await self._go_on(lambda: self.lags.stage == min(2, self.stages))
        await self._go_on(deadline=self._now() + random.uniform(10, 30))
        await self._crash()
        await self._go_on(lambda: self._crowned)
        await self._go_on(deadline=self._now() + 60)

    def faults(self):
        database, people = self.bot.database, len(self.players)
        seated = query(database, "SELECT count(*), sum(played) FROM finishes GROUP BY stage")
        due = [(people, people)] * self.stages + [(4, 4)] * (people >= 5)
        return [
            *[f"the stages seated and scored {seated}"] * (seated != due),
            *[f"{len(self.crownings)} champions were named"] * (len(self.crownings) != 1),
            *(f"{name} ran out of time" for name in self.timed_out),
            *(f"a hand in public: {m.text}" for m in self.posts.values() if "Your hand" in m.text),
            *self.ledger.audit(database),
            *result_faults(database),
            *self.discord.complaints,
            *self.bot.errors,
        ]

    async def _crash(self):
        self.lags.killed()
        await self.bot.kill()
        await self.bot.launch()
        await self._go_on(lambda: self.bot.output.count("Ready, in") == 2)
        self.lags.restarted()

    async def _go_on(self, done=lambda: False, deadline=math.inf):
        while not done() and (now := self._now()) < deadline:
            assert now < self._ends and self.bot.running, f"no champion:\n{self.bot.output}"
            for user in [user for user, due in self._due.items() if due <= now]:
                self._act(self.players[user])
            await self.bot.tick(lambda: min(deadline, self._ends, *self._due.values()))

    def _act(self, player):
        ping = self._pings.get(player.user)
        if button := player.chore() or player.move():
            self.lags.tapped(player.tap(player.panel, button), button)
        elif ping and not ping.deleted:
            self.lags.tapped(player.tap(ping, "My hand"), ping.button("My hand"))
        else:
            del self._due[player.user]
            return
        self._due[player.user] = self._now() + _TRY_AGAIN

    def _notice(self, message):
        self.timed_out.update(re.findall(r"(\w+)\W* ran out of time", message.text))
        if message.viewer:
            self._pings.pop(message.viewer, None)
            player = self.players[message.viewer]
            if player.chore() or player.move():
                self._look_soon(player.user)
            return
        self.posts[message.id] = message
        self._crowned |= "is the champion" in message.text
        for user in map(int, re.findall(r"<@(\d+)>", message.content)):
            self._pings[user] = message
            self._look_soon(user)

    def _look_soon(self, user):
        soon = self._now() + random.uniform(*THINKING)
        self._due[user] = min(self._due.get(user, soon), soon)
