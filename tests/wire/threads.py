"""Threads: making them, archiving them, and the events that tell the bot."""

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.payloads import APPLICATION, PRIVATE_THREAD, TEXT, THREAD
from tests.wire.places import Place

_CHANNEL = "/channels/{channel_id}"


class Threads:
    def __init__(self, gateway, places, messages, clock):
        self._gateway, self._places, self._messages, self._clock = gateway, places, messages, clock
        self.cap = 1000
        """Active threads in a server."""

    def routes(self):
        return [
            ("POST", _CHANNEL + "/messages/{message_id}/threads", "threads", self._from_message),
            ("POST", _CHANNEL + "/threads", "threads", self._without_message),
            ("PATCH", _CHANNEL, None, self._change),
            ("PUT", _CHANNEL + "/thread-members/{user_id}", None, self._add_member),
        ]

    def open(self, channel, owner, kind=THREAD, name="chat", number=None):
        parent = self._places[channel]
        thread = Place(number or self._clock.new_id(), parent.guild, kind, parent.denied, {owner})
        thread.name, thread.parent, thread.owner = name, channel, owner
        self._announce("THREAD_CREATE", self._places.add(thread), newly_created=True)
        return thread

    def archive(self, thread, *, locked=False):
        thread.archived, thread.locked = True, locked
        self._announce("THREAD_UPDATE", thread)

    def delete(self, thread):
        self._announce("THREAD_DELETE", thread)
        thread.kind = None

    def admit(self, thread, user):
        if user not in thread.people:
            thread.people.add(user)
            if user == APPLICATION:
                self._announce("THREAD_CREATE", thread)

    def reopen(self, place):
        """As any new message does, unless the thread is locked."""
        if place.locked:
            raise Refused(403, 160005, "Thread is locked")
        if place.archived:
            self._need_room(place.guild)
            place.archived = False
            self._announce("THREAD_UPDATE", place)

    def _from_message(self, path, body, _):
        parent = self._parent(path, "create_public_threads")
        message = self._messages.by_id.get(int(path["message_id"]))
        if message is None or message.viewer or message.channel != parent.id:
            raise Refused(404, 10008, "Unknown Message")
        if any(thread.id == message.id for thread in self._places.threads(parent.guild)):
            raise Refused(400, 160004, "A thread has already been created for this message")
        self._need_room(parent.guild)
        return payloads.channel(self.open(parent.id, APPLICATION, THREAD, body["name"], message.id))

    def _without_message(self, path, body, _):
        kind = body.get("type") or PRIVATE_THREAD
        parent = self._parent(path, f"create_{'public' if kind == THREAD else 'private'}_threads")
        self._need_room(parent.guild)
        return payloads.channel(self.open(parent.id, APPLICATION, kind, body["name"]))

    def _change(self, path, body, _):
        thread = self._places.for_bot(path["channel_id"])
        # The bot lacks Manage Threads. Anybody may reopen a thread that is not locked.
        own = thread.owner == APPLICATION or body == {"archived": False}
        if not (thread.is_thread and own) or body.get("locked"):
            raise Refused(403, 50013, "Missing Permissions")
        if body.get("archived") is False:
            self.reopen(thread)
        need_active(thread)
        thread.name = body.get("name", thread.name)
        if body.get("archived"):
            self.archive(thread)
        return payloads.channel(thread)

    def _add_member(self, path, *_):
        thread = self._places.for_bot(path["channel_id"])
        need_active(thread)
        self.admit(thread, APPLICATION if path["user_id"] == "@me" else int(path["user_id"]))

    def _parent(self, path, permission):
        parent = self._places.for_bot(path["channel_id"])
        if parent.kind != TEXT:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        if getattr(parent.denied, permission):
            raise Refused(403, 50013, "Missing Permissions")
        return parent

    def _need_room(self, guild):
        if sum(not thread.archived for thread in self._places.threads(guild)) >= self.cap:
            raise Refused(400, 160006, "Maximum number of active threads reached")

    def _announce(self, event, thread, **more):
        if self._places.bot_sees(thread):
            self._gateway.dispatch(thread.guild, event, payloads.channel(thread) | more)


def need_active(place):
    if place.archived:
        raise Refused(400, 50083, "Thread is archived")
