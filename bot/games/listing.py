"""Finding one's finished games again."""

from dataclasses import dataclass

from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.games import screens
from bot.live.request import Request
from bot.tables import buttons
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.refusal import Refusal
from data import finished
from data.database import Database
from data.model.game import GameRecord
from data.model.records import Finished


@dataclass(frozen=True)
class Listing:
    db: Database
    tables: TableStore
    servers: Servers
    reviews: Reviews

    @buttons.GAMES.action
    async def games(self, request: Request, page: int = 0) -> None:
        page = min(max(page, 0), 10**6)
        games, more = await finished.page(self.db.reader, request.user, page)
        games[:0] = [] if page else await self._over_for(request.user)
        zone = (await self.servers.calendar(request.caller.guild)).zone
        await request.reply.in_place(screens.my_games(games, page, more, zone, request.words))

    @buttons.GAME.action
    @screens.CHOOSE.action
    async def game(self, request: Request, number: int) -> None:
        table = await self.tables.get(number)
        if not (isinstance(table, GameRecord) and table.held_by(request.user)):
            raise Refusal("replay-not-yours")
        accuracy = await self.reviews.known_accuracy(number, request.user)
        shares = table.kind == "solo" and not request.caller.direct
        await request.reply.in_place(
            screens.game_page(view_of(table), accuracy, shares, request.words)
        )

    async def _over_for(self, user: int) -> list[Finished]:
        """Those that they have left or were knocked out of, which go on for the others."""
        games = []
        for table in await self.tables.knowing(user):
            if not (isinstance(table, GameRecord) and (held := table.held_by(user))):
                continue
            if (out := held[0] in table.game.out) or held[1].left:
                others = tuple(each for each in table.seats if each.user not in (None, user))
                place = table.game.places[held[0]] if out else table.size + 1
                games.append(
                    Finished(
                        table.id, table.kind, self.tables.now(), place, None, table.size, others
                    )
                )
        return games[:5]
