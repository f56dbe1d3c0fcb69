"""How much a screen may hold, to fit a phone. Every screen that is walked is held to it."""

import re

from bot.transport.parts import Menu, Picture

WIDTH = 302
"""Of a message on a screen of 390 px."""


def width(row):
    """About what the demo draws."""
    return sum(32 + 7.5 * len(each.label) + 24 * bool(each.suit) + 8 for each in row) - 8


def hold(screen):
    rows = [part for part in screen if isinstance(part, list) and part]
    verbs = [button.id.split(":")[0] for row in rows for button in row]
    said = "\n".join(part for part in screen if isinstance(part, str) and part)
    small = "".join(re.findall(r"^-# (.*)", said, re.MULTILINE))
    menus = {part.id.split(":")[0]: part for part in screen if isinstance(part, Menu)}
    if "move" in verbs and "more" in verbs:
        assert len(rows) <= 4 and len(rows[-1]) <= 3, rows
        assert width(rows[-1]) <= WIDTH, rows[-1]
    if "start" in verbs or ("t-start" in verbs and "t-hand" not in verbs):
        assert len(verbs) <= 5, verbs
    if "share" in verbs and "more" in verbs:
        assert len(said) <= 360 and sum(isinstance(part, Picture) for part in screen) == 1, said
    if "about" in verbs:
        assert len(small) <= 90, small
    if "board-menu" in menus:
        assert len(menus["board-menu"].options) <= 6
