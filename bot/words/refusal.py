"""Saying no."""

from bot.words.catalogue import Argument, Words


class Refusal(Exception):
    """A request that changes nothing, with the message that says why and what to do."""

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        super().__init__(key)
        self.key, self.arguments = key, arguments

    def worded(self, words: Words) -> str:
        return words(self.key, **self.arguments)


class NeedsBot(Refusal):
    """It would work if the bot were in the server."""
