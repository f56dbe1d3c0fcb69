"""What people can see: messages, and the taps that they answer."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field

from tests.wire import payloads

EPHEMERAL, V2 = 64, 32768


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: int
    viewer: int | None
    """The only person who sees it, if it is private."""
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)
    deleted: bool = False

    @property
    def text(self):
        parts = list(walk(self.components))
        alts = [item.get("description", "") for part in parts for item in part.get("items", ())]
        return "\n".join([self.content, *(part.get("content", "") for part in parts), *alts])

    @property
    def pictures(self):
        return [content for name, content in self.files.items() if name.endswith(".png")]

    def button(self, label):
        """The button with this label, if it can be tapped."""
        return next((b for b in self.buttons if b["label"] == label and not b["disabled"]), None)


@dataclass(slots=True, eq=False)
class Tap:
    """One interaction: a button, a menu or a command. Times are `time.monotonic`."""

    id: int
    user: int
    channel: int
    source: Message | None
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    deferred: bool = False
    original: Message | None = None
    answered: float | None = None
    answer: Message | None = None
    choices: list | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"tap-token-{self.id}"

    def settle(self, message):
        if self.answered is None:
            self.answered, self.answer = time.monotonic(), message
            self.done.set()

    async def wait(self, seconds=20):
        """The message that answered, or None if the bot let the tap expire."""
        for limit in 3, seconds:
            try:
                async with asyncio.timeout(self.sent + limit - time.monotonic()):
                    await self.done.wait()
            except TimeoutError:
                if self.acknowledged is None:
                    break
        return self.answer

    def __await__(self):
        return self.wait().__await__()


class Messages:
    def __init__(self, gateway):
        self._gateway, self._last_id = gateway, 0
        self.by_id = {}
        self.private, self.public = defaultdict(list), defaultdict(list)
        """By person and by channel, oldest first."""
        self.watchers = []
        """Each is called with every message as it appears or changes."""

    def new_id(self):
        self._last_id = max(self._last_id + 1, int(time.time() * 1000 - 1420070400000) << 22)
        return self._last_id

    def create(self, channel, user, body, files):
        flags = body.get("flags") or 0
        message = Message(self.new_id(), channel, user if flags & EPHEMERAL else None, flags)
        self.by_id[message.id] = message
        self._place(message).append(message)
        return self.edit(message, body, files, "MESSAGE_CREATE")

    def edit(self, message, body, files, event="MESSAGE_UPDATE"):
        message.flags |= (body.get("flags") or 0) & V2
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components)
        message.buttons = [part for part in walk(message.components) if part["type"] == 2]
        if files or "attachments" in body:
            message.files = files
        self._announce(event, message)
        for watcher in self.watchers:
            watcher(message)
        return message

    def delete(self, message):
        del self.by_id[message.id]
        self._place(message).remove(message)
        message.deleted, message.files = True, {}
        self._announce("MESSAGE_DELETE", message)

    def _place(self, message):
        return self.private[message.viewer] if message.viewer else self.public[message.channel]

    def _announce(self, event, message):
        if not message.viewer:
            self._gateway.dispatch(message.channel, event, payloads.message(message))
