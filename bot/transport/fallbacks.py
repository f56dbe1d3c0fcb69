"""A screen, for a place that refuses its pictures or its people's names."""

from dataclasses import replace

from bot.transport.parts import Document, Nameless, Picture, Screen
from bot.words.names import escaped

_LONGEST = 3600
"""Discord takes 4,000 characters in a message, and a command's name grows into a mention."""


def without_names(screen: Screen) -> Screen:
    if nameless := next((part for part in reversed(screen) if isinstance(part, Nameless)), None):
        return nameless.screen()
    return [replace(part, alt="") if isinstance(part, Picture) else part for part in screen]


def as_text(screen: Screen) -> Screen:
    """Each picture gives way to its alt text. The last ones matter most, so get room first."""
    room, parts = _LONGEST - sum(len(p) for p in screen if isinstance(p, str)), list(screen)
    for place, part in reversed(list(enumerate(screen))):
        if isinstance(part, Picture):
            text = escaped(part.alt)
            parts[place], room = (text, room - len(text)) if len(text) <= room else ("", room)
        elif isinstance(part, Document):
            parts[place] = part.instead
    return parts
