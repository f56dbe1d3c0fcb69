"""Discord's rate limits, and the form of its answers."""

import orjson
from aiohttp import web

LIMITS = {
    "global": (50, 1),
    "messages": (5, 5),
    "deletions": (5, 1),
    "threads": (50, 300),
    "webhook": (5, 2),
}
"""So many requests in so many seconds: for the bot, in a channel, and for a tap's token."""


class Refused(Exception):
    def __init__(self, status, code=0, text="Refused", headers=None, **more):
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": text, **more}


def respond(body, status=200, headers=None):
    # discord.py reads a body only under this exact type, and retries a 429 only with `Via`.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **(headers or {})}
    if body is None:
        return web.Response(status=204, headers={**headers, "Content-Type": "text/html"})
    return web.Response(body=orjson.dumps(body), status=status, headers=headers)


def too_many(wait, *, everywhere=False):
    more = {"retry_after": round(wait + 0.001, 3), "global": everywhere}
    return Refused(429, 0, "You are being rate limited.", **more)


class Limits:
    def __init__(self, clock):
        self.rules, self._clock = dict(LIMITS), clock
        self._windows = {}

    def spend(self, bucket, owner=None):
        """Count a request, and give the headers that tell what is left."""
        (most, seconds), now = self.rules[bucket], self._clock.monotonic()
        ends, used = self._windows.get((bucket, owner), (0, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        if used >= most:
            raise too_many(ends - now, everywhere=bucket == "global")
        self._windows[bucket, owner] = ends, used + 1
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - used - 1),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
