"""Friends in a place that the bot is not in. One has added the app, and the others only tap."""

import re
import sqlite3
from contextlib import closing

from data.snapshots import dump_game, load_rules
from engine import Game, Move
from tests.wire.ledger import stored_games
from tests.wire.player import Player, new_user

_COMMAND = re.compile(r"</\w+:\d+>|(?<![\w/:<])/[a-z]+")


class Chat:
    def __init__(self, bot, people, place=None):
        """A DM or a group DM, unless another place is given."""
        self.bot, self.discord = bot, bot.discord
        users = [new_user() for _ in range(people)]
        self.place = place or self.discord.places.chat(*users)
        self.players = [Player(self.discord, self.place.id, user) for user in users]
        self.host, *self.guests = self.players
        self.discord.application.installers.add(self.host.user)
        self.faults = []
        """Hands that were shown in public, and commands that were named to guests."""
        self.discord.messages.watchers.append(self._inspect)

    @property
    def messages(self):
        return self.discord.messages.public[self.place.id]

    @property
    def table(self):
        return self.host.table

    @property
    def stored(self):
        games = stored_games(self.bot.database)
        return games[max(games)]

    @property
    def game(self):
        stored = self.stored
        game = Game.new(len(self.players), int(stored.seed, 16), load_rules(stored.rules))
        for move in stored.moves:
            game = game.play(Move.parse(move))
        return game

    @property
    def on_turn(self):
        """Whom the public table names."""
        [name] = re.findall(r"Round \d+, (\w+) to play", self.table.text)
        return next(player for player in self.players if player.name == name)

    def ping_for(self, player):
        return next((m for m in self.messages[::-1] if f"<@{player.user}>" in m.content), None)

    async def done(self, tap):
        """Let a moment pass after a tap, for all that follows from it. Gives the tap."""
        await self.bot.skip(3)
        assert tap.acknowledged
        return tap

    async def deal(self, rules="Three rounds", turn_time=300):
        host = self.host
        await self.done(host.command("play", players=len(self.players), turn_time=turn_time))
        await self.done(host.tap(self.table, "Options"))
        menu = self.discord.messages.private[host.user][-1]
        await self.done(host.tap(menu, "House rules"))
        await self.done(host.choose(menu, "Choose a set of rules", rules))
        self.discord.messages.delete(menu)
        for guest in self.guests:
            await self.done(guest.tap(self.table, "Join"))
        if self.table.button("Start"):
            await self.done(host.tap(self.table, "Start"))

    def replace_deal(self, seed):
        """Before the first move, while the bot is stopped."""
        game = Game.new(len(self.players), seed, load_rules(self.stored.rules))
        with closing(sqlite3.connect(self.bot.database)) as db, db:
            db.execute("UPDATE tables SET seed = ?, snapshot = ?", (f"{seed:x}", dump_game(game)))

    async def take_a_turn(self, think=0):
        """Whoever the table names plays in their panel, and taps in public only if they must."""
        self.check_table()
        player, before = self.on_turn, len(self.stored.moves)
        await self.bot.skip(think)
        for _ in range(12):
            if len(self.stored.moves) >= before + 2:
                return
            await self.done(
                player.step() or player.tap(self.ping_for(player) or self.table, "My hand")
            )
        raise AssertionError(f"{player.name} cannot move: {player.panel.text}")

    def check_table(self):
        game = self.game
        view = game.view(game.turn)
        for fact in f"Round {view.round_number},", f"Stock: {view.stock_size}.":
            assert fact in self.table.text
        assert re.search(rf"Pile: ({view.pile[-1].rank} of|joker)", self.table.text)

    def _inspect(self, message):
        if message.channel != self.place.id:
            return
        moves = any(button["custom_id"].startswith("move:") for button in message.buttons)
        if not message.viewer and (moves or "Your hand" in message.text):
            self.faults.append(f"a hand in public: {message.text}")
        if message.viewer != self.host.user and (named := _COMMAND.search(message.text)):
            self.faults.append(f"{named[0]} was named to a guest: {message.text}")
