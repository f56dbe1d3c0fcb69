"""The real bot in a simulated server, with the verbs that tests need."""

import asyncio
import json
from dataclasses import replace

import discord
from simcord.actors import _component_interaction
from simcord.backend.errors import BackendError
from simcord.http import router

from bot import Settings, create_bot
from data import posts
from data import tables as stored
from engine import computer
from tests.positions import position


def nodes(message):
    def walk(items):
        for item in items:
            yield item
            yield from walk(item.get("components", []))

    return list(walk(c if isinstance(c, dict) else c.to_dict() for c in message.components))


def text(message):
    return "\n".join([message.content, *(n["content"] for n in nodes(message) if n["type"] == 10)])


def alts(message):
    return [item["description"] for n in nodes(message) if n["type"] == 12 for item in n["items"]]


def buttons(message, lit=False):
    return [n for n in nodes(message) if n["type"] == 2 and not (lit and n.get("disabled"))]


def labels(message, lit=False):
    return [button["label"] for button in buttons(message, lit)]


def menu(message, suffix):
    return next(n for n in nodes(message) if n["type"] in (3, 5, 8) and suffix in n["custom_id"])


def answer(result):
    """The message that answered an interaction."""
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


def told(result):
    """The text of an answer that must be private."""
    assert answer(result).ephemeral
    return text(answer(result))


class Room:
    def __init__(self, path, **settings):
        self.settings = Settings(database=path, **{"tap_limit": False, **settings})
        self.env = None
        self.bot = self._new_bot()

    def _new_bot(self):
        bot = create_bot(self.settings)
        bot.sleep = lambda seconds: self.env.external_wait(asyncio.sleep(seconds), reason="timer")
        return bot

    async def furnish(self):
        self.guild, self.channel = self.new_server("Club")
        names = ("Ana", "Ben", "Cris", "Dani", "Eva")
        self.people = [self.member(name) for name in names]
        self.ana, self.ben, self.cris, self.dani, self.eva = self.people
        await self.env.settle()

    def forbid_threads(self):
        """Go on in a channel where the bot may make none."""
        denied = {self.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
        self.channel = self.guild.create_text_channel("plain", overwrites=denied)
        return self.channel

    async def crowd(self, count):
        """So many people, the usual five first."""
        self.people += [self.member(f"Guest{n}") for n in range(len(self.people), count)]
        await self.env.settle()
        return self.people[:count]

    def new_server(self, name):
        guild = self.env.create_guild(name)
        return guild, guild.create_text_channel("cards")

    def member(self, name, guild=None, **permissions):
        guild = guild or self.guild
        granted = discord.Permissions(**permissions)
        roles = [guild.create_role(name, permissions=granted)] if permissions else []
        return guild.add_member(self.env.create_user(name), roles=roles)

    @property
    def services(self):
        return self.bot.services

    async def restart(self, down_for=0, **settings):
        await self.bot.close()
        if down_for:
            self.env.backend.advance_clock(down_for)
        self.settings = Settings(**{**self.settings.model_dump(), **settings})
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    async def as_bot(self, work):
        """Run a coroutine as the bot's own, so that the timers it sets are virtual."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        return await task

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def slash(self, member, name, channel=None, **options):
        result = await member.slash(channel or self.channel, name, **options)
        assert result.acknowledged
        return result

    async def tap(self, member, label, message=None):
        result = await member.click(message or self.panel(member), label=label)
        assert result.acknowledged
        return result

    async def behind(self, way, member, label, message=None):
        """Tap a button that lies behind another, unless it is in sight."""
        message = message or self.panel(member)
        if label not in labels(message):
            await self.tap(member, way, message)
            message = self.panel(member)
        return await self.tap(member, label, message)

    async def tap_move(self, member, move, channel=None):
        panel = self.panel(member, channel)
        ids = [b["custom_id"] for b in buttons(panel, lit=True)]
        (wanted,) = [each for each in ids if each.endswith(f":{move}")]
        result = await member.click(panel, custom_id=wanted)
        assert result.acknowledged
        return result

    async def tap_id(self, member, message, custom_id, **data):
        """A tap on a button that the screen still shows, though the message has changed."""
        result = await self.send_tap(member, message, custom_id, **data)
        assert result.acknowledged
        return result

    async def send_tap(self, member, message, custom_id, **data):
        source = self.env.backend.get_message(_channel_id(message), message.id)
        data = {"custom_id": custom_id, "component_type": 3 if data else 2, **data}
        return await _component_interaction(member, source, data)

    async def choose(self, member, message, suffix, label):
        found = menu(message, suffix)
        (value,) = [option["value"] for option in found["options"] if option["label"] == label]
        return await member.select(message, [value], custom_id=found["custom_id"])

    async def send_form(self, member, shown, **changed):
        """Send a form with the answers that it shows, but for those named by their labels."""
        answers = {}
        for field in (label["component"] for label in shown.modal["components"]):
            name, options = field["custom_id"], field.get("options")
            if options is None:
                answers[name] = changed[name]
                continue
            chosen = [option["value"] for option in options if option.get("default")]
            picked = [o["value"] for o in options if o["label"] in changed.get(name, ())]
            is_radio = field["type"] == 21
            answers[name] = (picked or chosen)[0] if is_radio else list({*chosen} ^ {*picked})
        return await member.submit_modal(shown, answers)

    def private(self, member, channel=None):
        history = (channel or self.channel).history(viewer=member)
        return [message for message in history if message.flags.ephemeral]

    def panel(self, member, channel=None):
        """Their newest private message that has buttons."""
        return next(m for m in reversed(self.private(member, channel)) if buttons(m))

    def posts(self, channel=None):
        return [
            m for m in (channel or self.channel).history() if m.author.bot and not m.is_system()
        ]

    def pings(self, channel=None):
        return [message for message in self.posts(channel) if message.content]

    def board(self, channel=None):
        """The public table's message."""
        return [message for message in self.posts(channel) if not message.content][-1]

    async def table(self, number=None):
        """A table as it is stored; the newest, unless one is named."""
        sql = self.services.db.reader
        return await stored.load(sql, number or await sql.value("SELECT max(id) FROM tables"))

    async def placement(self, number=None):
        return await posts.load(self.services.db.reader, ("table", (await self.table(number)).id))

    def live(self):
        """The tables in memory, by the bot's own clock."""
        with self.env._bot_scope():
            return self.services.tables.live()

    def set_system_clock(self, monkeypatch, ahead):
        """Move the host's clock alone: Discord's stays right."""
        monkeypatch.setattr(
            "bot.ops.clock.system_time", lambda: discord.utils.utcnow().timestamp() + ahead
        )

    def refuse_messages(self, monkeypatch, code, when):
        """Have Discord refuse, with this code, each request whose body meets a condition."""
        real = router._check_faults

        def check(backend, method, path):
            if when(json.dumps(self.env.http_requests[-1].json, ensure_ascii=False)):
                raise BackendError(400, code, "Refused")
            real(backend, method, path)

        monkeypatch.setattr(router, "_check_faults", check)

    def discord_is_down(self, path="*"):
        self.env.inject_error("*", path, status=503, times=None)

    def discord_is_back(self):
        self.env.backend.faults.clear()

    async def rows(self, query, *values):
        return await self.services.db.reader.run(query, *values)

    async def sit(self, *members, channel=None, **options):
        """Open a table, seat these members, and start."""
        await self.slash(members[0], "play", channel, **options)
        for member in members[1:]:
            await self.tap(member, "Join", self.board(channel))
        await self.tap(members[0], "Start", self.board(channel))
        return await self.table()

    async def stage(self, *hands, **details):
        """Rearrange the newest game's cards, and show the people their panels afresh."""

        def rearrange(table):
            return replace(table, game=position(*hands, game=table.game, **details))

        table = await self.as_bot(self.services.tables.change((await self.table()).id, rearrange))
        for member in self.people:
            if table.seat_of(member.id) is not None and table.channel == self.channel.id:
                await self.slash(member, "hand")
        return table

    async def finish(self, member, won=True, channel=None):
        """End the newest game on the member's next turn, with or without their chinchón."""
        seat = (await self.table()).seat_of(member.id)
        size = (await self.table()).size
        hand = "1b 2b 3b 4b 5b 6b 12o" if won else "4c 5c 6c 2o 2e 2b 1e"
        scores = tuple(99 * (each == seat and not won) for each in range(size))
        await self.stage(*[""] * seat, hand, stock="7b", turn=seat, scores=scores)
        await self.slash(member, "draw", channel, source="stock")
        return await self.slash(member, "cut", channel, card="12o" if won else "7b")

    async def button_move(self, member, table, channel=None):
        """Make the normal computer's move with taps alone."""
        while ids := [i for i in self._lit(member, channel) if i.startswith("next:")]:
            await member.click(self.panel(member, channel), custom_id=ids[0])
        move = computer("normal").choose(table.game.view(table.game.turn))
        for prefix in ("cut:",) * (move.kind == "cut") + ("move:", "sure:"):
            ending = "" if prefix == "cut:" else f":{move}"
            for each in self._lit(member, channel):
                if each.startswith(prefix) and each.endswith(ending):
                    result = await member.click(self.panel(member, channel), custom_id=each)
                    assert result.acknowledged
        assert (await self.table(table.id)).game.history[table.step] == move

    async def typed_move(self, member, table, channel=None):
        move = computer("normal").choose(table.game.view(table.game.turn))
        if move.card:
            await self.slash(member, move.kind, channel, card=str(move.card))
        else:
            await self.slash(member, "draw", channel, source=move.kind)
        assert (await self.table(table.id)).game.history[table.step] == move

    async def play(self, mover=None, until=lambda table: False, channel=None, after=None):
        """Play the newest game for its people, to its end or until told."""
        table = await self.table()
        while not table.ended and not until(table):
            user = table.seats[table.game.turn].user
            member = next(member for member in self.people if member.id == user)
            await (mover or self.button_move)(member, table, channel)
            table = await self.table(table.id)
            if after:
                await after(table)
        return table

    async def turn(self, channel=None):
        """Play one person's whole turn."""
        for _ in range(2):
            step = (await self.table()).step
            table = await self.play(until=lambda t, step=step: t.step > step, channel=channel)
        return table

    def _lit(self, member, channel):
        return [button["custom_id"] for button in buttons(self.panel(member, channel), lit=True)]

    def bot_calls(self, since=0):
        """The requests that count against Discord's global limit."""
        return [
            request
            for request in self.env.http_requests[since:]
            if not request.path.startswith(("/interactions/", "/webhooks/"))
        ]


def _channel_id(message):
    return message.channel.id if isinstance(message, discord.Message) else message.channel_id
