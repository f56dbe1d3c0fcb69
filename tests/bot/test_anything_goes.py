"""A seeded, stateful property test: people, time, faults and restarts in any order.

CHAOS_STEPS=20000 runs it at length, and CHAOS_SEED chooses another run.
"""

import os
import random
import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.live.buttons import rules_code
from bot.tables import turns
from bot.words.catalogue import words_in
from data import tables as stored
from data.model.game import GameRecord
from engine import computer
from engine.cards import CARDS
from engine.coach import advise
from engine.rules import PRESETS
from engine.view import ONLOOKER
from tests.bot.fairness import Fairness
from tests.bot.lossy import Lossy
from tests.bot.recovery import Recovery
from tests.bot.room import buttons
from tests.bot.shown import public_messages
from tests.positions import has_every_card, play_out

STEPS = int(os.environ.get("CHAOS_STEPS", 300))
SEED = int(os.environ.get("CHAOS_SEED", 1))
LONGEST_RUN = 1000
NAMES = {words_in("en").card(card): card for card in CARDS if not card.is_joker}
# Neither what a wild stands for nor the rule about the 1 of coins names anybody's card.
CARD_NAME = re.compile(r"(?<! as )\b\d+ of (?:coins(?! is wild)|cups|swords|clubs)")
FAULTS = [
    *((m, "/channels/*", s, 0) for m in ("POST", "PATCH", "DELETE") for s in (429, 500, 503)),
    *(
        ("PATCH", "/channels/*", *f)
        for f in ((404, 10008), (400, 50083), (403, 50013), (429, 30046))
    ),
    *(("*", "/webhooks/*", *f) for f in ((500, 0), (401, 50027), (404, 10015), (400, 50035))),
    *(("POST", "/interactions/*", *f) for f in ((500, 0), (404, 10062), (400, 50035))),
]
LOSSES = [
    *[("POST", "/channels/*/messages")] * 4,
    *((method, "/channels/*") for method in ("POST", "PATCH", "DELETE")),
    *((method, "/webhooks/*") for method in ("POST", "PATCH", "DELETE")),
    ("POST", "/interactions/*"),
]
DENIALS = [
    discord.Permissions(view_channel=True),
    discord.Permissions(send_messages=True, send_messages_in_threads=True),
    discord.Permissions(attach_files=True),
]
DAY = 86400
ZONES = None, "Europe/Madrid", "America/Montevideo", "Pacific/Kiritimati", "Pacific/Pago_Pago"


class Chaos:
    def __init__(self, room, chance, monkeypatch):
        self.room, self.chance, self.monkeypatch = room, chance, monkeypatch
        self.uploads_refused, self.unfair = False, []
        room.refuse_messages(
            monkeypatch, 400001, lambda b: self.uploads_refused and "attachment://" in b
        )
        self.time_out, self.time_outs = turns.time_out, 0
        monkeypatch.setattr(turns, "time_out", self.fair_time_out)
        self.parents = [room.channel, room.guild.create_text_channel("other")]
        self.people = [*room.people[:4], room.member("Mod", manage_messages=True)]
        self.seen_buttons, self.checked, self.states, self.watched = [], {}, [], None
        self.lossy = Lossy(room, monkeypatch)
        self.recovery = Recovery(room, self.lossy, self.people, monkeypatch)
        self.fairness = Fairness(room)

    @property
    def channels(self):
        return [*self.parents, *(thread for each in self.parents for thread in each.threads)]

    async def step(self):
        weights = {
            self.sensible_move: 40,
            self.any_button: 16,
            self.stale_button: 6,
            self.command: 14,
            self.gather: 4,
            self.host: 3,
            self.latecomer: 2,
            self.game_night: 3,
            self.organise: 1.5,
            self.rematch: 2,
            self.play_to_the_end: 4,
            self.change_zone: 0.5,
            self.club_life: 3,
            self.look_back: 3,
            self.time_passes: 9,
            self.chat: 2,
            self.fault: 6,
            self.lost_answer: 4,
            self.permissions: 2,
            self.delete_a_post: 2,
            self.outage: 1.5,
            self.refuse_uploads: 0.5,
            self.clock_step: 1,
            self.room.restart: 0.7,
        }
        (act,) = self.chance.choices(list(weights), list(weights.values()))
        self.member, self.channel = (
            self.chance.choice(self.people),
            self.chance.choice(self.parents * 2 + self.channels[-3:]),
        )
        doomed = any("/interactions" in fault["path"] for fault in self.room.env.backend.faults)
        await self.watch()
        result = await act()
        assert result is None or result.acknowledged or doomed
        await self.check()

    async def watch(self):
        """Keep every state that a table passes through in this step."""
        self.states[:] = await self.open_tables()
        if self.watched is not (tables := self.room.services.tables):
            tables.saved.subscribe(self.states.append)
            self.watched = tables

    async def open_tables(self):
        rows = await self.room.rows("SELECT id FROM tables WHERE status NOT IN ('over', 'closed')")
        return [await self.room.table(number) for (number,) in rows]

    def place_of(self, table):
        return next(channel for channel in self.channels if channel.id == table.channel)

    async def sensible_move(self):
        tables = [table for table in await self.open_tables() if table.status == "playing"]
        if not tables:
            return await self.member.slash(self.channel, "solo")
        (table,) = self.chance.choices(tables, [8 if table.shared else 1 for table in tables])
        member = next(m for m in self.people if m.id == table.seats[table.game.turn].user)
        move, channel = (
            computer("normal").choose(table.game.view(table.game.turn)),
            self.place_of(table),
        )
        if table.public and move.kind != "rejoin" and self.chance.random() < 0.3:
            options = {"card": str(move.card)} if move.card else {"source": move.kind}
            return await member.slash(channel, move.kind if move.card else "draw", **options)
        return await self.tap(member, channel, f"sure:{table.id}:{table.step}:{move}")

    async def tap(self, member, channel, identity, **data):
        shown = self.room.private(member, channel)
        panels = [
            m
            for m in shown
            if any(f":{identity.split(':')[1]}" in b["custom_id"] for b in buttons(m))
        ]
        source = panels or self.room.posts(channel)
        return await self.room.send_tap(member, source[-1], identity, **data) if source else None

    async def any_button(self):
        visible = [m for m in self.channel.history(viewer=self.member)[-6:] if buttons(m, lit=True)]
        if not visible:
            return None
        message = self.chance.choice(visible)
        offered = [button["custom_id"] for button in buttons(message, lit=True)]
        self.seen_buttons += [(self.member, self.channel, message, each) for each in offered]
        return await self.member.click(message, custom_id=self.chance.choice(offered))

    async def stale_button(self):
        if not self.seen_buttons:
            return None
        member, channel, message, identity = self.chance.choice(self.seen_buttons[-200:])
        there = message.id in self.room.env.backend.messages[channel.id]
        return await self.room.send_tap(member, message, identity) if there else None

    async def command(self):
        name, options = self.chance.choice(
            [
                (
                    "play",
                    {
                        "players": self.chance.randint(2, 6),
                        "turn_time": self.chance.choice((30, 30, 300, 86400)),
                    },
                ),
                ("draw", {"source": self.chance.choice(("stock", "pile"))}),
                ("discard", {"card": self.chance.choice((*NAMES, "7", "?"))}),
                ("cut", {"card": self.chance.choice(list(NAMES))}),
                *(
                    (name, {})
                    for name in ("solo", "daily", "hand", "hand", "leave", "leaderboard", "games")
                ),
            ]
        )
        return await self.member.slash(self.channel, name, **options)

    async def gather(self):
        """Move a lobby along, or bring somebody back, which chance alone seldom does."""
        numbers = await stored.in_channel(self.room.services.db.reader, self.channel.id)
        if not numbers:
            return await self.member.slash(self.channel, "play")
        table = await self.room.table(self.chance.choice(numbers[:2]))
        if dealt(table):
            return await self.tap(self.member, self.channel, f"back:{table.id}")
        host = next(member for member in self.people if member.id == table.seats[0].user)
        if self.chance.random() < 0.2:
            code = rules_code(self.chance.choice(list(PRESETS.values())))
            return await self.tap(
                host, self.channel, f"lobby-rules:{table.id}:preset", values=[code]
            )
        if len(table.seats) < 2 or self.chance.random() < 0.3:
            return await self.tap(self.member, self.channel, f"join:{table.id}")
        return await self.tap(host, self.channel, f"start:{table.id}")

    async def host(self):
        """Change a lobby, invite to it, or remove a guest."""
        if not (lobbies := [table for table in await self.open_tables() if not dealt(table)]):
            return None
        table = self.chance.choice(lobbies)
        verb, value = self.chance.choice(
            [
                ("lobby-size", self.chance.choice(("any", "2", "5"))),
                ("lobby-clock", self.chance.choice(("30", "86400"))),
                *((verb, str(self.member.id)) for verb in ("invite", "remove-sure", "let-back")),
            ]
        )
        host = next(member for member in self.people if member.id == table.seats[0].user)
        if verb in ("remove-sure", "let-back"):
            return await self.tap(host, self.place_of(table), f"{verb}:{table.id}:{value}")
        return await self.tap(host, self.place_of(table), f"{verb}:{table.id}", values=[value])

    async def latecomer(self):
        """Ask for a seat at a table, or for another game at one that has ended."""
        if not (rows := await self.room.rows("SELECT id FROM tables WHERE kind = 'table'")):
            return None
        table = await self.room.table(*self.chance.choice(rows[-4:]))
        verb = "again" if table.ended else "seat"
        return await self.tap(self.member, self.place_of(table), f"{verb}:{table.id}")

    async def game_night(self):
        rows = await self.room.rows("SELECT id, details LIKE '%slot%' FROM tournaments WHERE open")
        self.chance.shuffle(rows)
        if all(booked for _, booked in rows) and (not rows or self.chance.random() < 0.6):
            stages = self.chance.randint(1, 2)
            return await self.member.slash(
                self.parents[1], "tournament", stages=stages, starts_in=2
            )
        if self.chance.random() < 0.4:  # a final needs all five
            for member in self.people:
                await self.tap(member, self.parents[1], f"t-join:{rows[0][0]}")
            return None
        verb = self.chance.choice(("join",) * 4 + ("hand", "im-back", "leave-sure", "watch"))
        return await self.tap(self.member, self.parents[1], f"t-{verb}:{rows[0][0]}")

    async def organise(self):
        """Anybody tries to remove anybody from the tournament, or to undo that."""
        if not (rows := await self.room.rows("SELECT id FROM tournaments WHERE open")):
            return None
        verb, other = (
            self.chance.choice(("remove-sure", "let-back")),
            self.chance.choice(self.people),
        )
        by = self.chance.choice((self.member, self.people[-1]))
        return await self.tap(by, self.parents[1], f"t-{verb}:{rows[0][0]}:{other.id}")

    async def rematch(self):
        """Play a game again; each who is asked back joins or declines."""
        if not (
            rows := await self.room.rows(
                "SELECT id FROM tables WHERE kind = 'table' AND status = 'over'"
            )
        ):
            return
        old = await self.room.table(*self.chance.choice(rows[-3:]))
        first, *others = [m for m in self.people if m.id in old.known_people]
        await self.tap(first, self.place_of(old), f"again:{old.id}")
        if (new := await self.room.table()).kind == "table":
            for member in others:
                verb = self.chance.choice(("join", "join", "join", "leave"))
                await self.tap(member, self.place_of(new), f"{verb}:{new.id}")

    async def play_to_the_end(self):
        """Those at a table play it out, which chance alone seldom lets them."""

        def finished(table):
            while table.status == "playing" and not table.game.over:
                game, user = table.game, table.seats[table.game.turn].user
                move = computer("normal").choose(game.view(game.turn))
                present = table.seats[game.turn].present
                table = turns.play(table, user, move) if present else turns.computer_moves(table)
            return table

        tables = [t for t in await self.open_tables() if t.shared and t.status == "playing"]
        for table in [t for t in tables if t.tournament] or tables[-1:]:
            await self.room.as_bot(self.room.services.tables.change(table.id, finished))

    async def club_life(self):
        """A home, its lists, a lobby's call, and a weekly night."""
        lobbies = [table for table in await self.open_tables() if not dealt(table)]
        match self.chance.randrange(4):
            case 0:
                await self.member.slash(self.channel, "rules")
                home = partial(replace, home=self.chance.choice(self.parents).id, post_hour=0)
                await self.room.as_bot(self.room.services.servers.change(self.room.guild.id, home))
            case 1 if posts := self.room.private(self.member, self.channel):
                verb = self.chance.choice(("call-me", "call-me", "remind"))
                return await self.room.send_tap(self.member, posts[-1], verb)
            case 2 if lobbies:
                host = next(m for m in self.people if m.id == lobbies[0].seats[0].user)
                verb = self.chance.choice(("find", "find", "hold"))
                return await self.tap(host, self.place_of(lobbies[0]), f"{verb}:{lobbies[0].id}")
            case 3:
                soon = self.room.env.now() + timedelta(minutes=self.chance.choice((5, 20, 90)))
                options = {"time": f"{soon:%H:%M}", "weekly": True, "stages": 1}
                return await self.people[-1].slash(self.parents[1], "tournament", **options)
        return None

    async def look_back(self):
        """Finish a private game, or replay, review or share any game, or play shared deals."""
        if not (rows := await self.room.rows("SELECT id FROM tables WHERE seed IS NOT NULL")):
            return None
        table = await self.room.table(*self.chance.choice(rows[-8:]))
        if not (table.shared or table.ended):
            await self.room.as_bot(self.room.services.tables.change(table.id, played_out))
        member = next((m for m in self.people if m.id in table.known_people), self.member)
        verb = self.chance.choice(("replay", "review", "share-game", "share-game", "game"))
        if not (shown := self.room.private(member, self.channel)):
            return None
        return await self.room.send_tap(member, shown[-1], f"{verb}:{table.id}")

    async def change_zone(self):
        await self.member.slash(
            self.channel, "rules"
        )  # as a manager's tap would, it sets the clock
        zone, before = self.chance.choice(ZONES), await self.fairness.date()
        change = self.room.services.servers.change(self.room.guild.id, partial(replace, zone=zone))
        await self.room.as_bot(change)
        self.fairness.counts["zones"] += 1
        assert await self.fairness.date() == before

    async def time_passes(self):
        await self.wait(self.chance.choices((2, 12, 35, 1000, 90_000), (40, 30, 20, 3, 1))[0])

    async def wait(self, seconds):
        """By the hour, since the simulator gives one wait only so long to settle."""
        for _ in range(0, seconds, 3600):
            await self.room.wait(min(seconds, 3600))

    async def chat(self):
        for _ in range(self.chance.randint(1, 6)):
            await self.member.send(self.channel, "hola")

    async def fault(self):
        method, path, status, code = self.chance.choice(FAULTS)
        times = self.chance.randint(1, 3)
        self.room.env.inject_error(method, path, status=status, code=code, times=times)

    async def delete_a_post(self):
        """The channel's last, or any table's or tournament's."""
        backend = self.room.env.backend
        posts = [backend.get_message(self.channel.id, m.id) for m in self.room.posts(self.channel)]
        newest = [each[-1] for each in public_messages(self.room, self.channels).values()]
        if posts := self.chance.choice((posts[-1:], newest, newest)):
            self.recovery.delete(self.chance.choice(posts))
            await self.room.env.settle()

    async def lost_answer(self):
        echo, times = self.chance.random() < 0.6, self.chance.choice((1, 1, 2, 9))
        self.lossy.lose(*self.chance.choice(LOSSES), echo=echo, times=times)

    async def permissions(self):
        """Take one from the bot in a channel, or give it back."""
        backend, channel = self.room.env.backend, self.chance.choice(self.parents)
        if any(backend.get_channel(each.id).overwrites for each in self.parents):
            self.give_permissions_back()
        else:
            denied = self.chance.choice(DENIALS).value
            backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, deny=denied))
        await self.room.env.settle()

    def give_permissions_back(self):
        backend = self.room.env.backend
        for channel in self.parents:
            if backend.get_channel(channel.id).overwrites:
                backend.delete_overwrite(channel.id, backend.bot_user.id)

    async def outage(self):
        """Discord is out of reach for a while, and no game moves."""
        room, bot = self.room, self.room.bot
        before = {t.id: t.game for t in await self.open_tables() if t.shared and dealt(t)}
        gateway = self.chance.random() < 0.5
        if gateway:
            await room.as_bot(bot.on_shard_disconnect(0))
        else:
            room.discord_is_back()
            await room.wait(4)
            before = {t.id: t.game for t in await self.open_tables() if t.shared and dealt(t)}
            room.discord_is_down()
        seconds = self.chance.choices((20, 100, 400, DAY), (3, 3, 3, 1))[0]
        self.recovery.counts["days down"] += seconds == DAY
        await self.wait(seconds)
        assert before == {number: (await room.table(number)).game for number in before}
        await room.as_bot(bot.on_shard_resumed(0)) if gateway else room.discord_is_back()

    async def refuse_uploads(self):
        self.uploads_refused = not self.uploads_refused

    async def clock_step(self):
        self.room.set_system_clock(self.monkeypatch, self.chance.choice((0, 0, -3600, 365 * 86400)))

    def fair_time_out(self, table):
        """Nobody is timed out of a turn unless a message that they can read shows it."""
        user, shown = table.seats[table.game.turn].user, False
        for channel in self.channels:
            for message in self.room.env.backend.messages[channel.id].values():
                body = repr(message.components)
                theirs = (
                    message.is_ephemeral and int(message.interaction_metadata["user"]["id"]) == user
                )
                on_turn = re.search(r"\*\*(\w+)\*\*('s turn| is choosing)", body)
                named = on_turn and on_turn[1] == table.seats[table.game.turn].name
                at_table = re.search(rf"'(hand|rules|more):{table.id}'", body)
                shown |= bool(at_table and (theirs or (named and not message.is_ephemeral)))
                shown |= bool(table.tournament) and f"<@{user}>" in (message.content or "")
        self.time_outs += 1
        self.unfair += [] if shown else [table]
        return self.time_out(table)

    async def check(self):
        room = self.room
        assert self.unfair == []
        seated = [user for t in await self.open_tables() if t.tournament for user in t.known_people]
        assert len(seated) == len(set(seated))
        for live in room.live():
            assert await room.table(live.id) == live
        for table in await self.open_tables():
            if dealt(table) and self.checked.get(table.id) != table.step:
                self.checked[table.id] = table.step
                assert has_every_card(table.game)
                assert play_out(table.game).over
            if table.status == "playing":
                assert table.seats[table.game.turn].present
            assert (table.deadline is not None) == (table.shared and table.status != "paused")
        await self.check_what_was_sent()
        await self.fairness.check()

    async def check_what_was_sent(self):
        """A message that has changed names only cards that its readers could know."""
        for channel in self.channels:
            for message in list(self.room.env.backend.messages[channel.id].values()):
                body = repr(message.components)
                if self.checked.get(message.id) == body:
                    continue
                self.checked[message.id] = body
                number = re.search(r"'custom_id': '(?:rules|more|hand|again):(\d+)'", body)
                if (
                    not number
                    or not (table := await self.room.table(int(number[1])))
                    or not dealt(table)
                ):
                    continue
                reader = message.interaction_metadata["user"]["id"] if message.is_ephemeral else 0
                assert message.is_ephemeral or (table.public and "Your hand" not in body)
                named = {NAMES[name] for name in CARD_NAME.findall(body)}
                states = [table, *(t for t in self.states if t.id == table.id and dealt(t))]
                showdown = "total " in body
                hidden = named.difference(*(may_know(t, int(reader), showdown) for t in states))
                if "💡" in body:
                    # A hint names cards that the hand lacks, worked out from the reader's view.
                    view = table.game.view(table.seat_of(int(reader)))
                    hidden -= set(advise(view).cards)
                assert not hidden, body

    async def recover(self):
        """Once Discord has been well for five minutes, everything shows the stored state."""
        self.room.discord_is_back()
        self.lossy.losses.clear()
        self.uploads_refused = False
        self.give_permissions_back()
        await self.watch()
        await self.room.wait(300)
        await self.recovery.check(self.channels)


def played_out(table):
    return table if table.ended else replace(table, game=play_out(table.game))


def dealt(table):
    return isinstance(table, GameRecord)


def may_know(table, user, shows_showdown):
    game, seat = table.game, table.seat_of(user)
    view = game.view(ONLOOKER if seat is None else seat)
    turns = [
        *view.turns,
        *(t for showdown in game.rounds * shows_showdown for t in showdown.last_lap),
    ]
    known = {*view.hand, *view.pile, *(c for turn in turns for c in (turn.offered, turn.threw))}
    for showdown in game.rounds * shows_showdown:
        for hand in showdown.hands:
            known |= {*hand.loose, *hand.laid_off, *(card for meld in hand.melds for card in meld)}
    return known


# A long run is cut into several, as the simulator slows with all that it has recorded.
@pytest.mark.parametrize("part", range(-(-STEPS // LONGEST_RUN)))
async def test_anything_goes(room, part, monkeypatch):
    chaos = Chaos(room, random.Random(f"{SEED}/{part}"), monkeypatch)
    for step in range(min(STEPS, LONGEST_RUN)):
        await chaos.step()
        if step % 200 == 90:  # so that this recovery has much to make good, and nothing to help it
            room.discord_is_down("/channels/*")
        if step % 100 == 99:
            await chaos.recover()
            await chaos.check()
    recount = "SELECT count(*), total(won) FROM results WHERE counted"
    totals = "SELECT total(games), total(wins) FROM totals WHERE period = 'all'"
    assert await room.rows(recount) == await room.rows(totals)
    print(
        chaos.time_outs,
        "time-outs",
        chaos.lossy.lost,
        "lost answers",
        dict(chaos.recovery.counts + chaos.fairness.counts),
        await room.rows("SELECT kind, status, count(*) FROM tables GROUP BY 1, 2"),
    )
