"""Reading a server's boards, and one person's record."""

from bot.club.calendar import Calendar, month_of
from data import boards, players, results
from data.database import Database


class Leaderboards:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar

    async def page(self, name: str, guild: int, number: int, user: int) -> tuple[boards.Page, int]:
        """A page of a board, and the day that it is of."""
        day = self._calendar.today() - (name == "yesterday")
        board, key = {
            "month": (boards.WINS, month_of(day)),
            "all": (boards.WINS, results.ALL_TIME),
            "rating": (boards.RATING, None),
            "today": (boards.DAILY, day),
            "yesterday": (boards.DAILY, day),
            "streak": (boards.STREAK, self._calendar.streak_day()),
        }[name]
        return await boards.page(self._db.reader, board, guild, key, number, user), day

    async def knows(self, guild: int, user: int) -> bool:
        return await players.name_in(self._db.reader, guild, user) is not None

    async def record(self, guild: int, user: int) -> tuple[results.Totals, results.Rating | None]:
        """In this server; in a direct message, over all servers."""
        sql = self._db.reader
        totals = await results.totals(sql, guild or None, user)
        return totals, await results.rating(sql, guild, user)
