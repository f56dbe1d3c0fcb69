"""Who can see a channel."""

import discord

from bot.transport.faults import Fault, Undelivered
from bot.transport.sender import Sender


class Sight:
    def __init__(self, client: discord.Client, sender: Sender) -> None:
        self._client, self._sender = client, sender

    def is_open(self, channel: int) -> bool:
        """Whether every member can see it."""
        place = self._place(channel)
        if place is None or not place.permissions_for(place.guild.default_role).view_channel:
            return False
        return not any(each.view_channel is False for each in place.overwrites.values())

    async def sees(self, user: int, channel: int) -> bool | None:
        """None if they have left its server. Only Discord knows their roles, so it is asked."""
        if (place := self._place(channel)) is None:
            return False
        try:
            member = await self._sender.call_as_bot(place.guild.fetch_member(user), 4)
        except Undelivered as failure:
            return None if failure.fault is Fault.MEMBER_GONE else self.is_open(channel)
        return place.permissions_for(member).view_channel

    def _place(self, channel: int) -> discord.abc.GuildChannel | None:
        """That whose permissions hold. Who is in a private thread cannot be known."""
        found = self._client.get_channel(channel)
        if isinstance(found, discord.Thread):
            return None if found.is_private() else found.parent
        return found if isinstance(found, discord.abc.GuildChannel) else None
