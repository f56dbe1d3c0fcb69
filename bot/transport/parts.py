"""The parts that a screen is made of, top to bottom."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from bot.ops.signals import Values
from bot.words.catalogue import Words
from render.scenes import Scene

LONGEST_ALT = 1024
INSTALL, INVITE = "](install)", "](invite)"
"""Each ends a link that is filled in when sent: to add the app to an account, or to a server."""

Style = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    label: str
    id: str
    style: Style = "secondary"
    enabled: bool = True
    suit: str | None = None
    """Puts that suit's mark before the label."""


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    chosen: bool = False
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    id: str
    placeholder: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    id: str
    placeholder: str
    chosen: tuple[int, ...]
    most: int


@dataclass(frozen=True, slots=True)
class UserMenu:
    id: str
    placeholder: str
    most: int = 1


@dataclass(frozen=True, slots=True)
class Picture:
    scene: Scene
    alt: str
    spoiler: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    content: bytes
    instead: str
    """What to say where files are refused."""


@dataclass(frozen=True, slots=True)
class Nameless:
    """Not shown: makes the screen to send if AutoMod refuses this one, with its people's names."""

    screen: "Callable[[], Screen]" = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Choice:
    """A form's question, with one answer or, if `several`, any number."""

    id: str
    label: str
    options: tuple[Option, ...]
    several: bool = False


@dataclass(frozen=True, slots=True)
class TextField:
    id: str
    label: str
    value: str
    example: str
    longest: int = 60


@dataclass(frozen=True, slots=True)
class Ping:
    """A plain message that notifies these people, whom its text must mention."""

    text: str
    users: tuple[int, ...]
    buttons: list[Button]


@dataclass(frozen=True, slots=True)
class Form:
    id: str
    title: str
    fields: tuple[Choice | TextField, ...]


Row = list[Button]
Part = str | Picture | Row | Menu | ChannelMenu | UserMenu | Document | Nameless
Screen = list[Part]
"""Empty texts and rows are left out when it is sent."""


def naming(build: Callable[[*Values], Screen]) -> Callable[[*Values], Screen]:
    """For a screen that names people: it can be built again, from words that hide their names."""

    def both(*given: *Values) -> Screen:
        hidden: Any = [each.nameless if isinstance(each, Words) else each for each in given]
        return [*build(*given), Nameless(lambda: build(*hidden))]

    return both


def lines(*texts: str) -> str:
    return "\n".join(text for text in texts if text)


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def message_link(guild: int, channel: int, message: int | None) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}/{message or ''}".rstrip("/")


def countdown(moment: float) -> str:
    """Discord shows this as "in 2 minutes", in each reader's language, and keeps it current."""
    return f"<t:{moment:.0f}:R>"


def local_time(moment: float, *, dated: bool = False) -> str:
    """In each reader's own zone."""
    return f"<t:{moment:.0f}:{'F' if dated else 't'}>"


def invite_line(words: Words) -> str:
    return small(f"[{words('add-the-bot')}{INVITE}")
