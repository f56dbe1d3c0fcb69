"""For people who play through somebody else's install, and so have buttons but no commands."""

from bot.tables.buttons import MY_HAND, SOLO
from bot.transport.parts import INSTALL, Screen, invite_line, small
from bot.words.catalogue import Words
from data.model.table import BaseTable


def refused(reason: str, words: Words) -> Screen:
    if words.picker:
        return [reason]
    return [reason, [MY_HAND(words), SOLO(words)]]


def install_line(table: BaseTable, words: Words) -> str:
    """Under a table in a place that the bot is not in: the way to get what is missing there."""
    if table.commands_only:
        return invite_line(words)
    return small(f"[{words('add-the-app')}{INSTALL}") * table.tokens
