"""What a tap means to the table that it names, and to those of a chat that the bot is not in."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables import seating
from bot.tables.buttons import JOIN
from bot.tables.occasions import key_of
from bot.tables.store import TableStore
from bot.transport.tokens import TokenRoute
from bot.words.refusal import Refusal
from data.database import NotSaved


@dataclass(frozen=True)
class Places:
    tables: TableStore
    tokens: TokenRoute
    messages: LiveMessages

    async def guard(self, request: Request, number: int) -> None:
        """A table's buttons work in its own server, and a player's panel anywhere."""
        if (table := await self.tables.find(number)) is None:
            return
        caller, here = request.caller, table.channel == request.caller.channel
        theirs = request.reply.private_source and request.user in table.known_people
        if not (here or theirs or (table.guild and table.guild == caller.guild)):
            raise Refusal("other-server")
        if table.tokens and here and not caller.tokens:  # the bot was added since
            await self.keep_token(request)
        await self.tables.occasions[table.kind].tapped(request, table)
        source = request.interaction.message
        invitation = source and source.content and request.data["custom_id"] == JOIN.id(number)
        if table.public and here and not invitation:  # which is no twin, and serves others still
            await self.messages.tapped(key_of(table), request)

    async def keep_token(self, request: Request) -> None:
        """A player's tap also resumes a table that paused for want of a token."""
        self.tokens.add(request.caller.channel, request.reply)
        if tapped := await request.reply.keep_public_source():
            self.tokens.own(tapped)
        for table in await self.tables.in_channel(request.caller.channel):
            if table.status == "paused" and table.seat_of(request.user) is not None:
                with suppress(Refusal, NotSaved):
                    edit = partial(seating.set_unreachable, unreachable=False)
                    await self.tables.change(table.id, edit)

    def token_is_free(self, channel: int) -> None:
        """A tap has been answered, so its token can serve what waited."""
        self.messages.token_came(channel)
