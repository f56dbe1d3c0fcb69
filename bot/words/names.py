"""People's names, kept as text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from discord.utils import escape_markdown

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_ACCENTS = {"Mn", "Me"}  # Unicode's categories; these also hold the variation selectors
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_DRAWN = re.compile(r"[^\W_\u0530-\u1dff\u2000-\U0010ffff]")
"""The letters and digits of the scripts that pictures can show."""
# A zero-width space after these stops mentions, timestamps, emoji codes and links from forming.
_SYNTAX = re.compile(r"[<@\]]|:(?! )|\.(?=\w\w)|`(?=/)")


def plain(name: str) -> str:
    """A name on one line, for pictures and alt text; empty if nothing of it can be seen."""
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    seen = any(unicodedata.category(c)[0] not in "CMZ" and c not in _BLANK_LETTERS for c in spaced)
    return " ".join(_DIRECTION_MARKS.sub("", spaced).split()) if seen else ""


@lru_cache(maxsize=4096)
def distinct(people: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    names = [plain(name) or plain(username) for name, username in people]
    looks = [_look(name) for name in names]
    alike = Counter(looks)
    usernames = Counter(username for _, username in people)
    told = []
    for n, (name, look, (_, username)) in enumerate(zip(names, looks, people, strict=True)):
        unique = plain(username) if usernames[username] == 1 else ""
        if name and alike[look] > 1 and unique != name:
            name = f"{name} ({unique or looks[: n + 1].count(look)})"
        told.append(name)
    return tuple(told)


def folded(text: str) -> str:
    """In lower case and without accents, to compare what people type."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in letters if unicodedata.category(char) not in _ACCENTS)


def shortened(name: str) -> str:
    """Its end is kept, since that is where like names are told apart."""
    return name if len(name) <= 24 else f"{name[:13]}…{name[-10:]}"


def escaped(text: str) -> str:
    """Text for a message: it formats nothing, links nowhere and pings nobody."""
    return escape_markdown(_SYNTAX.sub("\\g<0>\u200b", text), ignore_links=False)


@lru_cache(maxsize=4096)
def bold(name: str) -> str:
    text = escaped(plain(name))
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text = f"\u2068{text}\u2069"  # or it would turn the rest of the line round
    return f"**{text}**"


def _look(name: str) -> str:
    lower = unicodedata.normalize("NFKC", name).casefold()
    return "".join(_DRAWN.findall(lower)) or lower
