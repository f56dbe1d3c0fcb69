"""What people can see: messages, and the taps that they answer."""

import asyncio
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from tests.wire import payloads

EPHEMERAL, V2 = 64, 32768


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("component", "accessory") if key in component)


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: int
    guild: int | None
    viewer: int | None
    """The only person who sees it, if it is private."""
    flags: int = 0
    owners: dict | None = None
    """The installs behind the interaction that it answers, if it answers one."""
    nonce: str | None = None
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)
    """Those that reach the bot, which links do not."""
    deleted: bool = False

    @property
    def text(self):
        parts = list(walk(self.components))
        alts = [item.get("description", "") for part in parts for item in part.get("items", ())]
        return "\n".join([self.content, *(part.get("content", "") for part in parts), *alts])

    @property
    def commands(self):
        """The names under which it shows commands. A mention is never translated."""
        return re.findall(r"[<`]/(\w+)(?::\d+>|`)", self.text)

    @property
    def pictures(self):
        return [content for name, content in self.files.items() if name.endswith(".png")]

    @property
    def links(self):
        return [part["url"] for part in walk(self.components) if "url" in part]

    @property
    def confirmation(self):
        """The button that makes a move which the bot has doubted."""
        return next((b for b in self.buttons if b["label"].endswith(" anyway")), None)

    @property
    def has_drawn(self):
        """Whatever the deal, which may let its reader cut."""
        return bool(re.search(r"Your turn\W+(to throw|You can cut|Seven in a row)", self.text))

    @property
    def is_panel(self):
        """A guest in a chat is given buttons even when their tap is turned away."""
        return bool(self.buttons) and not (
            self.button("Play solo") and "nothing changed" in self.text
        )

    def button(self, label):
        """The button with this label, if it can be tapped."""
        return next((b for b in self.buttons if b["label"] == label and not b["disabled"]), None)


@dataclass(slots=True, eq=False)
class Tap:
    """One interaction: a button, a menu, a form or a command. Times are real and monotonic."""

    id: int
    user: int
    channel: int
    source: Message | None
    kind: int
    owners: dict
    """Who installed the app, by the type of install."""
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    deferred: bool = False
    thinking: bool = False
    original: Message | None = None
    follow_ups: list = field(default_factory=list)
    answered: float | None = None
    answer: Message | None = None
    choices: list | None = None
    form: dict | None = None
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
    def __init__(self, gateway, places, clock):
        self._gateway, self._places, self._clock = gateway, places, clock
        self.by_id = {}
        self.private, self.public = defaultdict(list), defaultdict(list)
        """By person and by channel, oldest first."""
        self.watchers = []
        """Each is called with every message as it appears or changes."""

    def create(self, channel, tap, body, files):
        flags, guild = body.get("flags") or 0, self._places[channel].guild
        viewer = tap.user if flags & EPHEMERAL else None
        message = Message(self._clock.new_id(), channel, guild, viewer, flags, tap and tap.owners)
        message.nonce = body.get("nonce")
        self.by_id[message.id] = message
        self._place(message).append(message)
        return self.edit(message, body, files, "MESSAGE_CREATE")

    def edit(self, message, body, files, event="MESSAGE_UPDATE"):
        message.flags |= (body.get("flags") or 0) & V2
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components)
        message.buttons = [p for p in walk(message.components) if p["type"] == 2 and "url" not in p]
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
        if (
            message.guild
            and not message.viewer
            and self._places.bot_sees(self._places[message.channel])
        ):
            self._gateway.dispatch(message.guild, event, payloads.message(message))
