"""The daily challenge: its deals, its par, and what is kept of attempts."""

import asyncio
import hmac
import secrets
from datetime import date

from bot.club.servers import Servers
from bot.daily.scores import SEAT, Practice, Standing, score_of, streak_of
from bot.live.request import Caller
from data import dailies, players
from data.database import Database, Sql
from data.model.game import GameRecord
from data.model.records import Score
from engine import Game, computer

LEVEL = "normal"


async def record_attempt(sql: Sql, table: GameRecord) -> None:
    day, user = table.terms.day, table.seats[SEAT].user
    if table.kind == "daily" and table.game.over and day and user:
        await dailies.finish(sql, day, user, score_of(table.game))
        await players.set_streak(sql, user, streak_of(await dailies.finished_days(sql, user)))


class Daily:
    def __init__(self, db: Database, servers: Servers, shared_secret: str | None) -> None:
        self._db, self._servers, self._shared = db, servers, shared_secret
        self._own = ""

    async def start(self) -> None:
        async with self._db.transaction() as sql:
            self._own = await dailies.secret(sql, "daily", secrets.token_hex(32))

    async def deal(self, day: int) -> Game:
        """The day's game. Its seed is stored at first use, so nothing changes it in mid-day."""
        seed = await dailies.seed(self._db.reader, day)
        if seed is None:
            text = f"daily/{date.fromordinal(day)}"
            seed = int(_keyed(self._shared or self._own, text), 16)
            await dailies.set_seed(self._db.writer, day, seed)
        return Game.new(seats=4, seed=seed)

    def mark(self, day: int, user: int) -> str:
        """Stands for a forgotten person until the day closes, to bar a second attempt."""
        return self.keyed(f"spent/{day}/{user}")

    def keyed(self, text: str) -> str:
        return _keyed(self._own, text)

    async def standing(self, day: int, game: Game, caller: Caller) -> Standing:
        user, guild = caller.user, caller.guild
        sql, score, chosen = self._db.reader, score_of(game), await self._servers.settings(guild)
        calendar = self._servers.hosts_calendar.of(chosen)
        return Standing(
            score,
            await dailies.place(sql, day, score, guild) if guild else None,
            await dailies.place(sql, day, score, None),
            (await self.streaks(user, guild))[0],
            await self.par(day),
            calendar.end_of(day) if day >= calendar.today() else None,
            not caller.direct,
            bool(chosen.home),
        )

    async def practised(self, day: int, game: Game, user: int) -> Practice:
        ranked = await dailies.finished(self._db.reader, day, user)
        return Practice(score_of(game), await self.par(day), ranked)

    async def claim_share(self, caller: Caller, day: int) -> bool:
        """True the first time that they share a day in this channel."""
        return await dailies.claim_share(
            self._db.writer, caller.user, day, caller.channel, caller.guild
        )

    async def release_share(self, caller: Caller, day: int) -> None:
        await dailies.release_share(self._db.writer, caller.user, day, caller.channel)

    async def streaks(self, user: int, guild: int) -> tuple[int, int]:
        """The current streak and the best one."""
        profile = await players.streak(self._db.reader, user)
        alive = profile.alive_until >= (await self._servers.calendar(guild)).first_open_day()
        return profile.streak if alive else 0, profile.best_streak

    async def settle_pars(self, first: int, last: int) -> None:
        for day in await dailies.without_par(self._db.reader, first, last):
            await self.par(day)

    async def par(self, day: int) -> Score:
        """How the expert does in the player's seat."""
        if known := await dailies.par(self._db.reader, day):
            return known
        game = await self.deal(day)
        while not game.over:
            player = computer("expert" if game.turn == SEAT else LEVEL)
            game = game.play(player.choose(game.view(game.turn)))
            await asyncio.sleep(0)  # other tables go on meanwhile
        await dailies.set_par(self._db.writer, day, score_of(game))
        return score_of(game)


def _keyed(secret: str, text: str) -> str:
    return hmac.digest(secret.encode(), text.encode(), "sha256")[:16].hex()
