"""For people who play through somebody else's install, and so have buttons but no commands."""

from bot.screens.ids import action
from bot.screens.parts import INSTALL, Button, Screen, small
from bot.words.catalogue import Words


def refused(reason: str, words: Words) -> Screen:
    if words.commands:
        return [reason]
    return [reason, [Button(words("button-hand"), action("my-hand")), play_solo(words)]]


def install_line(words: Words) -> str:
    return small(f"[{words('add-the-app')}{INSTALL}")


def play_solo(words: Words) -> Button:
    return Button(words("button-solo"), action("solo"), "primary")
