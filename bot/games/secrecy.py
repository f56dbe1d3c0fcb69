"""Whether somebody can still play a game's deals for a result."""

from dataclasses import dataclass

from bot.club.calendar import Calendar
from data import waiting_deals
from data.database import Database
from data.model.game import GameRecord


@dataclass(frozen=True)
class Secrecy:
    db: Database
    calendar: Calendar

    async def keeps(self, table: GameRecord) -> bool:
        """Deals that were shared for fun are no secret."""
        if not table.ended:
            return True
        if day := table.terms.day:
            return day >= self.calendar.last_zone.first_open_day()
        player = table.seats[0].user if table.kind == "solo" else None
        waiting = player and await waiting_deals.seed(self.db.reader, player, table.rules)
        return waiting == table.game.seed
