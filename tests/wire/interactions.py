"""Taps and commands on their way to the bot, and all that their tokens can do."""

import time

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.messages import EPHEMERAL, Tap
from tests.wire.payloads import GUILD_INSTALL, USER_INSTALL
from tests.wire.threads import need_active

CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
_SEND, _THINK, _DEFER, _UPDATE, _SUGGEST, _FORM = 4, 5, 6, 7, 8, 9
TOKEN_LIFE = 15 * 60
_FOLLOW_UPS = 5


class NotOffered(Exception):
    """Discord's client would not have let this person do that here."""


class Interactions:
    def __init__(self, gateway, application, places, threads, messages, clock):
        self._gateway, self._application, self._places = gateway, application, places
        self._threads, self._messages, self._clock = threads, messages, clock
        self.taps = {}
        """By token."""
        self.locales = {}
        """The language of each person's Discord, if it is not English."""
        self.refusing_uploads = False
        """Whether an edit through a token is refused for bringing a file."""

    def routes(self):
        return [
            ("POST", CALLBACK, None, self._callback),
            ("POST", _WEBHOOK, "webhook", self._follow_up),
            ("GET", _WEBHOOK + "/messages/{message_id}", "webhook", self._fetch),
            ("PATCH", _WEBHOOK + "/messages/{message_id}", "webhook", self._edit),
            ("DELETE", _WEBHOOK + "/messages/{message_id}", "webhook", self._delete),
        ]

    def send(self, user, channel, kind, data, source=None):
        place = self._places[channel]
        if source:
            # A button works through the install behind its message, for whoever can see it.
            owners = source.owners or self._owners(user, place, {GUILD_INSTALL})
        else:
            installs = self._application.installs_offering(
                data.get("name"), payloads.context(place)
            )
            owners = self._owners(user, place, installs)
        if not owners or (place.archived and not source):
            raise NotOffered(data)
        tap = Tap(self._clock.new_id(), user, channel, source, kind, owners)
        self.taps[tap.token] = tap
        event = payloads.interaction(tap, place, data, self._places.has_bot(place))
        event["locale"] = self.locales.get(user, "en-GB")
        self._gateway.dispatch(place.guild or 0, "INTERACTION_CREATE", event)
        return tap

    def _owners(self, user, place, installs):
        owners = {}
        if GUILD_INSTALL in installs and self._places.has_commands(place):
            owners[GUILD_INSTALL] = place.guild or 0
        if USER_INSTALL in installs and user in self._application.installers:
            owners[USER_INSTALL] = user
        return owners

    def _callback(self, path, body, files):
        tap, now = self.taps.get(path["interaction_token"]), time.monotonic()
        if tap and tap.acknowledged:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if tap is None or now > tap.sent + 3:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind not in _answers_to(tap):
            raise Refused(400, 50035, "Invalid Form Body")
        if kind in (_SEND, _THINK):
            tap.original, tap.thinking = self._create(tap, data, files), kind == _THINK
        elif kind == _DEFER:
            tap.original = tap.source
        elif kind == _UPDATE:
            tap.original = self._change(tap.source, data, files)
        elif kind == _FORM:
            tap.form = data
        else:
            tap.choices = data["choices"]
        tap.acknowledged, tap.deferred = now, kind in (_THINK, _DEFER)
        if not tap.deferred:
            tap.settle(tap.original)
        answer = {"interaction": {"id": str(tap.id), "type": tap.kind}}
        if tap.original:
            answer["interaction"] |= {
                "response_message_id": str(tap.original.id),
                "response_message_ephemeral": bool(tap.original.flags & EPHEMERAL),
            }
        if kind in (_SEND, _UPDATE):
            answer["resource"] = {"type": kind, "message": payloads.message(tap.original)}
        return answer

    def _follow_up(self, path, body, files):
        tap = self._tap(path)
        if tap.deferred and tap.original.deleted and tap.original is not tap.source:
            raise Refused(404, 10008, "Unknown Message")
        if tap.thinking:  # it fills the "thinking" message, and keeps that one's visibility
            return self._edit({**path, "message_id": "@original"}, body, files)
        if GUILD_INSTALL not in tap.owners and len(tap.follow_ups) >= _FOLLOW_UPS:
            raise Refused(400, 40094, "This interaction has hit the maximum number of follow ups")
        tap.follow_ups.append(message := self._create(tap, body, files))
        tap.settle(message)
        return payloads.message(message)

    def _fetch(self, path, *_):
        return payloads.message(self._message(path))

    def _edit(self, path, body, files):
        if files and self.refusing_uploads:
            raise Refused(400, 50035, "Invalid Form Body")
        tap, message = self._tap(path), self._change(self._message(path), body, files)
        tap.thinking = False
        tap.settle(message)
        return payloads.message(message)

    def _delete(self, path, *_):
        self._messages.delete(self._message(path))

    def _create(self, tap, body, files):
        place, flags = self._places[tap.channel], body.get("flags") or 0
        external = GUILD_INSTALL not in tap.owners
        if external and (place.denied.use_external_apps or place.hides_replies):
            flags |= EPHEMERAL
        if not flags & EPHEMERAL:
            self._threads.reopen(place)
        return self._messages.create(place.id, tap, body | {"flags": flags}, files)

    def _change(self, message, body, files):
        if message.deleted:
            raise Refused(404, 10008, "Unknown Message")
        if not message.viewer:
            need_active(self._places[message.channel])
        return self._messages.edit(message, body, files)

    def _tap(self, path):
        tap = self.taps.get(path["webhook_token"])
        if tap is None or tap.acknowledged is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if self._clock.age(tap.id) > TOKEN_LIFE:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return tap

    def _message(self, path):
        """A token reaches only its own original response and follow-ups."""
        tap, wanted = self._tap(path), path["message_id"]
        own = {str(each.id): each for each in (tap.original, *tap.follow_ups) if each}
        message = tap.original if wanted == "@original" else own.get(wanted)
        if message is None or message.deleted:
            raise Refused(404, 10008, "Unknown Message")
        return message


def _answers_to(tap):
    if tap.kind == AUTOCOMPLETE:
        return [_SUGGEST]
    return [_SEND, _THINK, *[_DEFER, _UPDATE] * bool(tap.source), *[_FORM] * (tap.kind != SUBMIT)]
