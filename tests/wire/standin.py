"""A stand-in for Discord on 127.0.0.1, for tests and benchmarks. It is no proof of the real one."""

import asyncio
import time
from collections import Counter
from functools import partial

from aiohttp import web

from tests.wire import bodies, payloads
from tests.wire.application import Application
from tests.wire.channels import Channels
from tests.wire.clock import Clock
from tests.wire.gateway import Gateway
from tests.wire.interactions import CALLBACK, Interactions
from tests.wire.limits import Limits, Refused, respond, too_many
from tests.wire.messages import Messages
from tests.wire.places import Places
from tests.wire.threads import Threads


class StandIn:
    def __init__(self, guilds=1, shards=1):
        self.guilds = [payloads.guild_id(number) for number in range(guilds)]
        clock = self.clock = Clock()
        places = self.places = Places(self.guilds, clock)
        gateway = self.gateway = Gateway(places, shards)
        messages = self.messages = Messages(gateway, places, clock)
        threads = self.threads = Threads(gateway, places, messages, clock)
        self.application, self.limits = Application(gateway, clock), Limits(clock)
        self.interactions = Interactions(
            gateway, self.application, places, threads, messages, clock
        )
        channels = Channels(places, threads, messages, clock)
        self._parts, self._serving = (self.application, channels, threads, self.interactions), 0
        self.complaints = []
        """Every request that Discord would have called malformed."""
        self.requests, self.refusals = Counter(), Counter()
        """By method and route; by Discord's code, or else the status."""
        self.mishaps = []
        """(method, part of the route, what): each befalls the next request that it matches.

        `what` is a status, "dropped" (the request is lost) or "unanswered" (only its answer is).
        """
        self.refusing = {}
        """(method, part of the route): the arguments of a `Refused` for every such request."""
        self.hanging = False
        self.upload_seconds = 0
        """How long a request with a file takes to arrive."""

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway/", self.gateway.serve)
        for method, route, bucket, handler in (r for part in self._parts for r in part.routes()):
            serve = partial(self._serve, route, bucket, handler)
            app.router.add_route(method, f"/api/v10{route}", serve)
        app.router.add_route("*", "/{rest:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway.url = f"http://{address}/api/v10", f"ws://{address}/gateway/"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()
        self.clock.file.close()

    @property
    def busy(self):
        return self._serving > 0 or self.gateway.sending

    def add_bot_to(self, guild):
        """Its GUILD_CREATE has no `unavailable`, which is how a join is told from a login."""
        self.places.without_bot.discard(guild)
        self.guilds.append(guild)
        self.gateway.dispatch(guild, "GUILD_CREATE", self.places.guild_payload(guild))

    def remove_bot_from(self, guild):
        self.places.without_bot.add(guild)
        self.guilds.remove(guild)
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild)})

    async def _unknown(self, request):
        self.complaints.append(f"no route for {request.method} {request.path}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)

    async def _serve(self, route, bucket, handler, request):
        self.requests[request.method, route] += 1
        self._serving += 1
        try:
            return await self._answer(route, bucket, handler, request)
        finally:
            self._serving -= 1

    async def _answer(self, route, bucket, handler, request):
        mishap, headers = self._mishap(request.method, route), None
        try:
            body, files = await bodies.read(request)
            if files and self.upload_seconds:
                await asyncio.sleep(self.upload_seconds)
            if self.hanging:
                await asyncio.Event().wait()
            for (method, part), refusal in self.refusing.items():
                if method == request.method and part in route:
                    raise Refused(*refusal)
            if isinstance(mishap, int):
                raise too_many(0.2) if mishap == 429 else Refused(mishap)
            if mishap != "dropped":
                headers = self._admit(request, route, bucket)
                self._check(request.method, route, body, files)
                answer = respond(handler(request.match_info, body, files), headers=headers)
        except Refused as refusal:
            self.refusals[refusal.body["code"] or refusal.status] += 1
            return respond(refusal.body, refusal.status, headers)
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed in mid-request
        except Exception as error:
            self.complaints.append(f"{request.method} {route}: {error!r}")
            raise
        if mishap:
            request.transport.abort()
            return web.Response(status=500)
        return answer

    def _mishap(self, method, route):
        for mishap in self.mishaps:
            if mishap[0] == method and mishap[1] in route:
                self.mishaps.remove(mishap)
                return mishap[2]
        return None

    def _admit(self, request, route, bucket):
        path = request.match_info
        if route != CALLBACK and bucket != "webhook":
            if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            self.limits.spend("global")
        owner = path.get("channel_id") or path.get("webhook_token")
        return self.limits.spend(bucket, owner) if bucket else None

    def _check(self, method, route, body, files):
        if body is None:
            return
        faults = bodies.against_schema(method, route, body)
        if isinstance(body, dict):
            faults += bodies.against_rules(body.get("data") or body, files)
        if faults:
            self.complaints += [f"{method} {route}: {fault}" for fault in faults]
            raise Refused(400, 50035, "Invalid Form Body")


async def until(condition, seconds=30):
    """Wait for a condition to hold, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s in vain for {condition}")
        await asyncio.sleep(0.01)
    return value
