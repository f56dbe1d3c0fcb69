"""What each tap means to the tables of a chat that the bot is not in."""

from contextlib import suppress
from functools import partial

from bot.club.people import Caller
from bot.delivery.public import PublicTables
from bot.delivery.reply import Reply
from bot.delivery.tokens import TokenRoute
from bot.tables import seating
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.database import NotSaved


class TokenTables:
    def __init__(self, tables: TableStore, route: TokenRoute, public: PublicTables) -> None:
        self._tables, self._route, self._public = tables, route, public

    async def begin(self, reply: Reply, caller: Caller) -> None:
        """Keep the tap's token. A player's tap also resumes a table that paused for want of one."""
        self._route.add(caller.channel, reply)
        if tapped := await reply.keep_public_source():
            self._route.own(tapped)
        for table in await self._tables.in_channel(caller.channel):
            if table.status == "paused" and table.seat_of(caller.user) is not None:
                with suppress(Refusal, NotSaved):
                    edit = partial(seating.set_unreachable, unreachable=False)
                    await self._tables.change(table.id, edit)

    def end(self, caller: Caller) -> None:
        """The tap has been answered, so its token is free for what waited."""
        self._public.token_came(caller.channel)
