"""Thirty members live through three months. Every post and ping is counted against a diary."""

import random
import re
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from simcord.backend.models import Overwrite

from engine import computer
from tests.bot.room import text
from tests.bot.test_home import days_posts, make_home
from tests.bot.test_tournaments import come
from tests.bot.test_weekly import until

MADRID, FIRST, DAYS = ZoneInfo("Europe/Madrid"), date(2026, 2, 2), 91
RESTARTS, OUTAGE, DOWNTIME, NO_PERMISSION, HOME_DELETED = (3, 25, 53, 88), 9, (15, 16), 22, 36
LULL = range(61, 82)
KINDS = {
    "day": "### 🃏 Daily",
    "month": "Champion of",
    "reminder": "your streak",
    "call": "looking for players",
    "notice": "the tournament starts",
    "dealt": "your table in the tournament",
    "champion": "is the champion",
}


def at(day, hour):
    return (datetime.combine(FIRST, time(), MADRID) + timedelta(day, hours=hour)).timestamp()


def played_out(table):
    game = table.game
    while not game.over:
        game = game.play(computer("easy").choose(game.view(game.turn)))
    return replace(table, game=game)


class Club:
    """What its people do, and what they should then be sent."""

    def __init__(self, room):
        self.room, self.chance, self.sent, self.expected = room, random.Random(1), {}, Counter()
        self.played, self.reminded, self.listed, self.entered = {}, set(), set(), []
        self.last_game = 0

    def expect(self, kind, day, people=()):
        self.expected[kind, day, frozenset(member.id for member in people)] += 1

    async def until(self, day, hour):
        """Pings are deleted when spent, so the channel is read as time goes by."""
        self.read()
        await until(self.room, at(day, hour))
        self.read()

    def read(self):
        for message in self.room.env.backend.messages[self.room.channel.id].values():
            if not message.is_ephemeral and message.id not in self.sent:
                said = f"{message.content}{message.components}"
                kind = next((kind for kind, sign in KINDS.items() if sign in said), "other")
                made = datetime.fromisoformat(message.timestamp).astimezone(MADRID)
                self.sent[message.id] = kind, made, frozenset(message.mention_user_ids)

    async def finish(self, day):
        number = (await self.room.table()).id
        await self.room.as_bot(self.room.services.tables.change(number, played_out))
        self.last_game = day

    async def morning(self, day):
        room, backend = self.room, self.room.env.backend
        if day == OUTAGE:
            room.discord_is_down()
        if day == NO_PERMISSION:
            backend.set_overwrite(room.channel.id, Overwrite(backend.bot_user.id, 1, deny=1 << 11))
        await self.until(day, 11)
        room.discord_is_back()
        if day == NO_PERMISSION:
            backend.delete_overwrite(room.channel.id, backend.bot_user.id)
        await self.until(day, 12)
        if day - self.last_game <= (35 if day % 7 == 0 else 7):
            self.expect("day", day)
        if (FIRST + timedelta(day)).day == 1:
            self.expect("month", day)

    async def afternoon(self, day):
        room = self.room
        for member in *self.chance.sample(room.people[:6], 2), room.people[day % 30]:
            if day not in self.played.setdefault(member, []):
                await room.slash(member, "daily")
                await self.finish(day)
                self.played[member].append(day)
                if member not in self.reminded and self.chance.random() < 0.5:
                    await room.tap_id(member, room.panel(member), "remind")
                    self.reminded.add(member)
        if day % 3 == 0:
            self.listed ^= {member := self.chance.choice(room.people[6:20])}
            await room.tap(member, "Call me", days_posts(room)[-1])
        if day % 10 == 5:  # nine times, so nobody has ignored ten
            await self.until(day, 14)
            await room.slash(host := room.people[-1], "play")
            await room.tap(host, "Find players", room.board())
            self.expect("call", day, self.listed)

    async def evening(self, day):
        await self.until(day, 20.1)
        if at_stake := [m for m in self.reminded if _streak_at_stake(self.played[m], day)]:
            self.expect("reminder", day, at_stake)
        if day % 7 == 4:
            await self.game_night(day)

    async def game_night(self, day):
        room = self.room
        await self.until(day, 20.75)
        if self.entered:
            self.expect("notice", day, self.entered)
        for member in self.entered[: 3 * (day not in LULL)]:
            await room.tap(member, "I'm here", room.pings()[-1])
        await self.until(day, 21)
        if day not in LULL:
            table = await room.table()
            assert table.known_people == {member.id for member in self.entered[:3]}
            await self.until(day, 21.002)
            await come(room, table)
            await self.finish(day)
            self.expect("dealt", day, self.entered[:3])
            self.expect("champion", day)
        self.entered = []

    async def enter(self):
        self.entered = self.chance.sample(self.room.people, 4)
        (sign_up,) = [
            p for p in self.room.posts() if re.search("Liga.*Every week", text(p), re.DOTALL)
        ]
        for member in self.entered:
            await self.room.tap(member, "Join", sign_up)

    async def settle_in(self, day):
        self.boss, screen = await make_home(self.room)
        options = {"title": "Liga", "weekday": "friday", "time": "21h", "stages": 1, "weekly": True}
        if not day:
            form = await self.room.tap(self.boss, "Time zone", screen)
            await self.room.send_form(self.boss, form, zone="Madrid")
        await self.room.slash(self.boss, "tournament", **options)
        await self.room.tap(self.boss, "Leave", self.room.board())


def _streak_at_stake(days, today):
    """One missed day in any seven is forgiven."""
    if today in days:
        return False
    forgiven = last = -99
    for day in [*days, today]:
        lives = day == last + 1 or (day == last + 2 and day - 1 - forgiven >= 7)
        forgiven, last = (forgiven if day == last + 1 else day - 1) if lives else -99, day
    return lives


async def test_none_twice_none_missed_and_none_unasked(room):
    await room.crowd(30)
    await room.restart(down_for=at(0, 1) - room.env.now().timestamp())
    await (club := Club(room)).settle_in(0)
    for day in range(DAYS):
        if day in DOWNTIME:
            continue
        if day - 1 in DOWNTIME:
            await room.restart(down_for=at(day, 10) - room.env.now().timestamp())
        await club.morning(day)
        if day not in LULL:
            await club.afternoon(day)
        if day in RESTARTS:
            await room.restart()
        if day % 7 == 3 and day not in LULL:
            await club.enter()
        await club.evening(day)
        if day == HOME_DELETED:
            room.env.backend.delete_channel(room.channel.id)
            room.channel = room.guild.create_text_channel("new")
            await club.settle_in(day)
    await club.until(DAYS, 1)

    sent = Counter(
        (kind, (made.date() - FIRST).days, who) for kind, made, who in club.sent.values()
    )
    assert Counter({key: n for key, n in sent.items() if key[0] != "other"}) == club.expected
    assert [key for key in sent if key[0] == "other" and key[2]] == []
    late = {
        (made.date() - FIRST).days
        for kind, made, _ in club.sent.values()
        if kind == "day" and made.hour != 9
    }
    assert late == {OUTAGE, DOWNTIME[-1] + 1, NO_PERMISSION}
    assert {
        made.hour for kind, made, _ in club.sent.values() if kind in ("reminder", "notice")
    } == {20}
    assert room.pings() == []
    print(Counter(kind for kind, *_ in club.sent.values()))
