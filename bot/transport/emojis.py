"""The suit marks on card buttons: our own, as application emojis, or else ordinary ones."""

import logging

import discord

import render
from bot.transport.faults import CALL_ERRORS

log = logging.getLogger(__name__)

NAMES = {"o": "oros", "c": "copas", "e": "espadas", "b": "bastos"}
_ORDINARY = {"o": "🪙", "c": "🍷", "e": "🗡️", "b": "🪵"}


class SuitEmojis:
    def __init__(self) -> None:
        self.uploaded: dict[str, discord.PartialEmoji] = {}

    def of(self, suit: str) -> discord.PartialEmoji:
        return self.uploaded.get(suit) or discord.PartialEmoji(name=_ORDINARY[suit])

    async def upload(self, client: discord.Client) -> None:
        """Upload those that the application lacks. All four are used, or none."""
        try:
            owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for suit, name in NAMES.items():
                if name not in owned:
                    image = render.suit_mark(suit)
                    owned[name] = await client.create_application_emoji(name=name, image=image)
        except CALL_ERRORS as error:
            log.warning("Using ordinary emoji, as the suit marks were refused: %s", error)
            return
        self.uploaded = {
            suit: discord.PartialEmoji(name=name, id=owned[name].id) for suit, name in NAMES.items()
        }
