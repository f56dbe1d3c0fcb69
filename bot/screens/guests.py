"""For people who play through somebody else's install, and so have buttons but no commands."""

from bot.screens.ids import action
from bot.screens.parts import INSTALL, INVITE, Button, Screen, small
from bot.words.catalogue import Words
from data.table import Terms


def refused(reason: str, words: Words) -> Screen:
    if words.picker:
        return [reason]
    return [reason, [Button(words("button-hand"), action("my-hand")), play_solo(words)]]


def install_line(terms: Terms, words: Words) -> str:
    """Under a table in a place that the bot is not in: the way to get what is missing there."""
    if terms.commands_only:
        return invite_line(words)
    return small(f"[{words('add-the-app')}{INSTALL}") * terms.tokens


def invite_line(words: Words) -> str:
    return small(f"[{words('add-the-bot')}{INVITE}")


def play_solo(words: Words) -> Button:
    return Button(words("button-solo"), action("solo"), "primary")
