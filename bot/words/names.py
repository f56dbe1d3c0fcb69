"""People's names, kept as text."""

import re
import unicodedata
from functools import lru_cache

from discord.utils import escape_markdown

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# A zero-width space after these stops mentions, timestamps, emoji codes and links from forming.
_SYNTAX = re.compile(r"[<@:\]]|\.(?=\w\w)")


def plain(name: str) -> str:
    """A name on one line, for pictures and alt text."""
    visible = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    return " ".join(_DIRECTION_MARKS.sub("", visible).split())


@lru_cache(maxsize=4096)
def bold(name: str) -> str:
    """A name for a message: it formats nothing, links nowhere and pings nobody."""
    text = escape_markdown(_SYNTAX.sub("\\g<0>\u200b", plain(name)), ignore_links=False)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text = f"\u2068{text}\u2069"  # or it would turn the rest of the line round
    return f"**{text}**"
