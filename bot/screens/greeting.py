"""Greeting a server that has added the bot, and a newcomer."""

from bot.screens.guests import play_solo
from bot.screens.ids import action
from bot.screens.parts import Button, Screen
from bot.words.catalogue import Words


def greeting(words: Words) -> Screen:
    table = Button(words("button-table"), action("play"))
    return [words("greeting"), [play_solo(words), table, learn_button(words)]]


def welcomed(panel: Screen, words: Words) -> Screen:
    """A person's first panel ever."""
    return [words("aim"), *panel, [learn_button(words)]]


def learn_button(words: Words) -> Button:
    return Button(words("button-learn"), action("learn"))
