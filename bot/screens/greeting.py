"""The one message that a server gets when it adds the bot."""

from bot.screens.guests import play_solo
from bot.screens.ids import action
from bot.screens.parts import Button, Screen
from bot.words.catalogue import Words


def greeting(words: Words) -> Screen:
    table = Button(words("button-table"), action("play"))
    return [words("greeting"), [play_solo(words), table, learn_button(words)]]


def learn_button(words: Words) -> Button:
    return Button(words("button-learn"), action("learn"))
