"""What the bot's own token can do in servers and channels."""

import re

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.threads import need_active

_MESSAGES = "/channels/{channel_id}/messages"
_NONCE_LIFE = 180


class Channels:
    def __init__(self, places, threads, messages, clock):
        self._places, self._threads, self._messages, self._clock = places, threads, messages, clock
        self._nonces = {}

    def routes(self):
        return [
            ("GET", "/guilds/{guild_id}", None, self._guild),
            ("GET", "/guilds/{guild_id}/members/{user_id}", None, self._member),
            ("POST", "/users/@me/channels", None, self._open_dm),
            ("GET", "/channels/{channel_id}", None, self._channel),
            ("POST", _MESSAGES, "messages", self._post),
            ("PATCH", _MESSAGES + "/{message_id}", "messages", self._edit),
            ("DELETE", _MESSAGES + "/{message_id}", "deletions", self._delete),
        ]

    def _guild(self, path, *_):
        return payloads.fetched_guild(self._joined_guild(path))

    def _member(self, path, *_):
        if (self._joined_guild(path), int(path["user_id"])) in self._places.departed:
            raise Refused(404, 10007, "Unknown Member")
        return payloads.member(int(path["user_id"]))

    def _joined_guild(self, path):
        if int(path["guild_id"]) in self._places.without_bot:
            raise Refused(404, 10004, "Unknown Guild")
        return int(path["guild_id"])

    def _open_dm(self, _, body, __):
        return payloads.channel(self._places.chat(payloads.APPLICATION, int(body["recipient_id"])))

    def _channel(self, path, *_):
        return payloads.channel(self._places.for_bot(path["channel_id"]))

    def _post(self, path, body, files):
        place = self._places.for_bot(path["channel_id"])
        denied = place.denied
        mute = denied.send_messages_in_threads if place.is_thread else denied.send_messages
        if mute or denied.connect or (files and denied.attach_files):
            raise Refused(403, 50013, "Missing Permissions")
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        if nonce not in self._nonces or self._clock.age(self._nonces[nonce].id) > _NONCE_LIFE:
            self._threads.reopen(place)
            self._nonces[nonce] = self._messages.create(place.id, None, body, files)
        if place.is_thread:
            place.people |= {
                int(user) for user in re.findall(r"<@(\d+)>", self._nonces[nonce].text)
            }
        return payloads.message(self._nonces[nonce])

    def _edit(self, path, body, files):
        message = self._message(path)
        need_active(self._places[message.channel])
        return payloads.message(self._messages.edit(message, body, files))

    def _delete(self, path, *_):
        self._messages.delete(self._message(path))

    def _message(self, path):
        place = self._places.for_bot(path["channel_id"])
        message = self._messages.by_id.get(int(path["message_id"]))
        if message is None or message.viewer or message.channel != place.id:
            raise Refused(404, 10008, "Unknown Message")
        return message
