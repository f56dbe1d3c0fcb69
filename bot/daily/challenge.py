"""The daily challenge: its deals, its score, streaks, and how a player stands."""

import asyncio
import hmac
import secrets
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.club.servers import Servers
from bot.live.request import Caller
from data import dailies, players
from data.database import Database, Sql
from data.model.game import GameRecord
from data.model.records import Outcome, Score, Streak
from engine import Game, computer

SEAT = 0
LEVEL = "normal"
_WEEK = 7


class Standing(NamedTuple):
    score: Score
    here: tuple[int, int] | None
    """Place and number of players in this server; None in a direct message."""
    everywhere: tuple[int, int]
    streak: int
    par: Score
    next_reset: float | None
    """None once the next day has begun."""
    can_share: bool = True


def score_of(game: Game) -> Score:
    """A finished daily's score.

    Losing to a chinchón counts as reaching the limit in that round, so that being cut short
    never helps.
    """
    won, chinchon = SEAT in game.winners, game.rounds[-1].ending == "chinchon"
    outcome: Outcome = "lost" if not won else "chinchon" if chinchon else "won"
    total = game.rules.limit if chinchon and not won else game.scores[SEAT]
    turns = sum(showdown.turns_taken[SEAT] for showdown in game.rounds)
    return Score(outcome, total, total / len(game.rounds), turns)


def streak_of(days: Iterable[int]) -> Streak:
    """From the finished days, in order. One missed day in any seven is forgiven, not counted."""
    length = best = last = 0
    forgiven = -_WEEK
    for day in days:
        if day == last + 2 and length and day - 1 - forgiven >= _WEEK:
            forgiven = day - 1
        elif day != last + 1:
            length, forgiven = 0, -_WEEK
        length, last = length + 1, day
        best = max(best, length)
    return Streak(length, best, last, last + 1 + (last + 1 - forgiven >= _WEEK))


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
        sql, score, calendar = self._db.reader, score_of(game), await self._servers.calendar(guild)
        return Standing(
            score,
            await dailies.place(sql, day, score, guild) if guild else None,
            await dailies.place(sql, day, score, None),
            (await self.streaks(user, guild))[0],
            await self.par(day),
            calendar.end_of(day) if day >= calendar.today() else None,
            not caller.direct,
        )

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
