"""What is kept about a person, and the way to get it or be rid of it."""

from bot.screens.ids import action
from bot.screens.parts import Button, Screen
from bot.words.catalogue import Words


def notice(words: Words) -> Screen:
    return [
        words("privacy-notice"),
        [
            Button(words("button-export"), action("export"), "primary"),
            Button(words("button-forget"), action("forget"), "danger"),
        ],
    ]


def last_question(words: Words) -> Screen:
    # Cancel takes the place of the button just tapped, so a double tap erases nothing.
    return [
        words("ask-forget"),
        [Button(words("button-forget-sure"), action("forget-sure"), "danger")],
        [Button(words("button-cancel"), action("cancel"))],
    ]
