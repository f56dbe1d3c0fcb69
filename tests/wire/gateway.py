"""The gateway: shards, heartbeats, and sessions that can be resumed."""

import asyncio
import json
import secrets
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from tests.wire import payloads


class Session:
    def __init__(self):
        self.id, self.sequence = secrets.token_hex(8), 0
        self.recent = deque(maxlen=1000)
        self.outbox = self.transport = None

    def send(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": 0, "t": event, "s": self.sequence, "d": data}).decode()
        self.recent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, places, shards):
        self._places, self.shards, self.url = places, shards, ""
        self.sessions = {}
        self.identified = self.resumed = 0
        self.close_codes = []
        self.refusing = False

    @property
    def connected(self):
        return sum(session.outbox is not None for session in self.sessions.values()) == self.shards

    @property
    def sending(self):
        return any(s.outbox and not s.outbox.empty() for s in self.sessions.values())

    def dispatch(self, guild, event, data):
        """Send an event about a server, or about a DM if it is 0. Without a session it is lost."""
        if session := self.sessions.get((guild >> 22) % self.shards):
            session.send(event, data)

    def drop(self, *, resumable=True):
        """Cut every connection without a goodbye."""
        for session in self.sessions.values():
            session.outbox = None
            session.transport.abort()
        if not resumable:
            self.sessions.clear()

    def hang(self):
        """Keep the connections open, and never read from them again."""
        for session in self.sessions.values():
            session.transport.pause_reading()

    async def serve(self, request):
        if self.refusing:
            return web.Response(status=503)
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        writing = asyncio.create_task(_write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                said = json.loads(frame.data)
                if said["op"] == 1:
                    outbox.put_nowait('{"op": 11}')
                elif said["op"] in (2, 6) and said["d"]["token"] != payloads.TOKEN:
                    await socket.close(code=4004)
                elif said["op"] == 2:
                    self._identify(said["d"], outbox, request.transport)
                elif said["op"] == 6:
                    self._resume(said["d"], outbox, request.transport)
            if frame.type is WSMsgType.CLOSE:
                self.close_codes.append(frame.data)
        finally:
            writing.cancel()
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    def _identify(self, data, outbox, transport):
        shard = data.get("shard", (0, 1))[0]
        session = self.sessions[shard] = Session()
        session.outbox, session.transport = outbox, transport
        own = [guild for guild in self._places.guilds if (guild >> 22) % self.shards == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in own],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        session.send("READY", ready)
        for guild in (guild for guild in own if guild not in self._places.unavailable):
            session.send("GUILD_CREATE", self._places.guild_payload(guild) | {"unavailable": False})
        self.identified += 1

    def _resume(self, data, outbox, transport):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None or session.recent[0][0] > (data["seq"] or 0) + 1:
            outbox.put_nowait('{"op": 9, "d": false}')
            return
        session.outbox, session.transport = outbox, transport
        for sequence, frame in session.recent:
            if sequence > (data["seq"] or 0):
                outbox.put_nowait(frame)
        session.send("RESUMED", {})
        self.resumed += 1


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
