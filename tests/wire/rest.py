"""The REST routes that the bot uses, under the names that Discord's schema gives them."""

import time

from discord import Permissions

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.messages import EPHEMERAL

_APPLICATION = "/applications/{application_id}"
_CHANNEL = "/channels/{channel_id}/messages"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"


class Rest:
    def __init__(self, gateway, messages):
        self._gateway, self._messages = gateway, messages
        self.taps, self.commands, self.emojis, self._nonces = {}, [], [], {}
        self.logins = {}
        """What differs from a day with all its logins left."""
        self.channels = {}
        """(kind, denied permissions) of those that are not open text channels; None is gone."""

    def routes(self):
        """Method, route, rate-limit bucket, and a handler of (path's values, body, files)."""
        return [
            ("GET", "/users/@me", None, lambda *_: payloads.user(payloads.APPLICATION)),
            ("GET", "/oauth2/applications/@me", None, lambda *_: payloads.application()),
            ("GET", "/gateway/bot", None, self._shards),
            ("GET", f"{_APPLICATION}/commands", None, lambda *_: self.commands),
            ("PUT", f"{_APPLICATION}/commands", None, self._sync),
            ("GET", f"{_APPLICATION}/emojis", None, lambda *_: {"items": self.emojis}),
            ("POST", f"{_APPLICATION}/emojis", None, self._add_emoji),
            ("GET", "/guilds/{guild_id}", None, self._guild),
            ("GET", "/guilds/{guild_id}/members/{user_id}", None, self._member),
            ("GET", "/channels/{channel_id}", None, self._channel),
            ("POST", _CHANNEL, "messages", self._post),
            ("PATCH", _CHANNEL + "/{message_id}", "messages", self._edit),
            ("DELETE", _CHANNEL + "/{message_id}", "deletions", self._delete),
            ("POST", CALLBACK, None, self._callback),
            ("POST", _WEBHOOK, "webhook", self._follow_up),
            ("GET", _WEBHOOK + "/messages/{message_id}", "webhook", self._fetch),
            ("PATCH", _WEBHOOK + "/messages/{message_id}", "webhook", self._edit),
            ("DELETE", _WEBHOOK + "/messages/{message_id}", "webhook", self._delete),
        ]

    def _shards(self, *_):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway, starts = self._gateway, starts | self.logins
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}

    def _guild(self, path, *_):
        return payloads.fetched_guild(int(path["guild_id"]))

    def _member(self, path, *_):
        return payloads.member(int(path["user_id"]))

    def _channel(self, path, *_):
        return payloads.fetched_channel(int(path["channel_id"]), *self._open_channel(path))

    def _open_channel(self, path):
        kind, denied = self.channels.get(int(path["channel_id"]), (payloads.TEXT, 0))
        if kind is None:
            raise Refused(404, 10003, "Unknown Channel")
        if Permissions(denied).view_channel:
            raise Refused(403, 50001, "Missing Access")
        return kind, denied

    def _sync(self, path, body, _):
        if any(c.get("type") == 4 for c in self.commands) > any(c.get("type") == 4 for c in body):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command")
        own = {"application_id": path["application_id"], "version": "1"}
        self.commands = [{**each, **own, "id": str(self._messages.new_id())} for each in body]
        return self.commands

    def _add_emoji(self, _, body, __):
        self.emojis.append({"id": str(self._messages.new_id()), "name": body["name"]})
        return self.emojis[-1]

    def _post(self, path, body, files):
        if self._open_channel(path)[1]:
            raise Refused(403, 50013, "Missing Permissions")
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        if nonce not in self._nonces:
            self._nonces[nonce] = self._messages.create(int(path["channel_id"]), None, body, files)
        return payloads.message(self._nonces[nonce])

    def _fetch(self, path, *_):
        return payloads.message(self._message(path))

    def _edit(self, path, body, files):
        message = self._messages.edit(self._message(path), body, files)
        if "webhook_token" in path:
            self._tap(path).settle(message)
        return payloads.message(message)

    def _delete(self, path, *_):
        self._messages.delete(self._message(path))

    def _follow_up(self, path, body, files):
        tap = self._tap(path)
        message = self._messages.create(tap.channel, tap.user, body, files)
        tap.settle(message)
        return payloads.message(message)

    def _callback(self, path, body, files):
        tap, now = self.taps.get(path["interaction_token"]), time.monotonic()
        if tap and tap.acknowledged:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if tap is None or now > tap.sent + 3:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        answer = {"interaction": {"id": str(tap.id), "type": 3 if tap.source else 2}}
        if kind == 7 and tap.source.deleted:
            raise Refused(404, 10008, "Unknown Message")
        tap.acknowledged, tap.deferred = now, kind in (5, 6)
        if kind in (4, 5):
            tap.original = self._messages.create(tap.channel, tap.user, data, files)
        elif kind == 6:
            tap.original = tap.source
        elif kind == 7:
            tap.original = self._messages.edit(tap.source, data, files)
        else:
            tap.choices = data["choices"]
        if not tap.deferred:
            tap.settle(tap.original)
        if tap.original:
            answer["interaction"] |= {
                "response_message_id": str(tap.original.id),
                "response_message_ephemeral": bool(tap.original.flags & EPHEMERAL),
            }
        if kind in (4, 7):
            answer["resource"] = {"type": kind, "message": payloads.message(tap.original)}
        return answer

    def _tap(self, path):
        tap = self.taps.get(path["webhook_token"])
        if tap is None or tap.acknowledged is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() > tap.sent + 15 * 60:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return tap

    def _message(self, path):
        tap, wanted = "webhook_token" in path and self._tap(path), path["message_id"]
        message = tap.original if wanted == "@original" else self._messages.by_id.get(int(wanted))
        if message is None or message.deleted or (message.viewer and not tap):
            raise Refused(404, 10008, "Unknown Message")
        return message
