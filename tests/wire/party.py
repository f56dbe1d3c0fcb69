"""The people of one game, who play it to its end whatever becomes of their taps."""

import asyncio
import random

from tests.wire.player import Player


class Party:
    def __init__(self, discord, kind, channel=None, level="normal", users=None):
        """`kind` is "solo", "daily" or "table"; `users` are given for a game that is stored."""
        self.kind, self.level = kind, level
        users = users or [None] * (4 if kind == "table" else 1)
        self.players = [Player(discord, channel, user) for user in users]
        self.host = self.players[0]

    @property
    def finished(self):
        return all(player.finished for player in self.players)

    def opening(self):
        """The next tap towards a dealt game with a panel for everybody, if any is needed."""
        host, table = self.host, self.host.table
        lost = next((player for player in self.players if player.panel is None), None)
        if self.kind != "table":
            options = {"computers": self.level} if self.kind == "solo" else {}
            return lost and lost.command(self.kind, **options)
        if lost and (table is None or table.button("Play again")):
            return host.command("play")
        if lost:
            return lost.tap(table, table.button("Join") or "My hand")
        if table and table.button("Start") and "Start" in host.panel.text:
            return host.tap(table, "Start")
        return None

    def chore(self):
        player = next((player for player in self.players if player.chore()), None)
        return player and player.step()

    def step(self):
        return self.opening() or next(filter(None, (p.step() for p in self.players)), None)

    async def play(self, think=0.0):
        """Play to the end. When nothing seems to happen, ask for the hands, as people would."""
        idle = 0
        while not self.finished:
            tap = self.step()
            idle = 0 if tap else idle + 1
            if tap:
                await tap
            elif idle % 25 == 0:
                await self.ask_for_hands()
            await asyncio.sleep(random.uniform(0, think) if tap else 0.02)

    async def ask_for_hands(self):
        for player in self.players:
            if not player.finished and player.table and player.table.button("My hand"):
                await player.tap(player.table, "My hand")
