"""Who people are, cached so that a tap costs no query."""

from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from data import players
from data.database import Database, NotSaved
from data.players import Profile
from data.table import Seat

_REMEMBERED = 20_000


class Caller(NamedTuple):
    """Somebody, and where they are asking from."""

    user: int
    name: str
    guild: int
    """0 in a direct message."""
    channel: int
    parent: int | None = None
    username: str = ""

    @property
    def seat(self) -> Seat:
        return Seat(self.user, self.name, username=self.username)


class People:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._choices: LRUCache[int, tuple[str | None, int | None]] = LRUCache(_REMEMBERED)
        self._names: LRUCache[tuple[int, int], tuple[str, str]] = LRUCache(_REMEMBERED)

    async def note_name(self, caller: Caller) -> None:
        """Note that they use the bot in this server, and under which name."""
        key, names = (caller.guild, caller.user), (caller.name, caller.username)
        if not caller.guild or self._names.get(key) == names:
            return
        with suppress(NotSaved):  # looking at a hand or the rules works on a full disk too
            if await players.name_in(self._db.reader, *key) != names:
                async with self._db.transaction() as sql:
                    await players.set_name(sql, *key, *names)
            self._names[key] = names

    async def language(self, user: int) -> str | None:
        return (await self._chosen(user))[0]

    async def last_table(self, user: int) -> int | None:
        return (await self._chosen(user))[1]

    async def choose_language(self, user: int, language: str | None) -> None:
        async with self._db.statement() as sql:
            await players.set_language(sql, user, language)
        self._choices[user] = language, await self.last_table(user)

    async def touch(self, user: int, table: int) -> None:
        """Note that this is the game that they were shown last."""
        if await self.last_table(user) != table:
            with suppress(NotSaved):
                async with self._db.statement() as sql:
                    await players.set_last_table(sql, user, table)
                self._choices[user] = await self.language(user), table

    def drop(self, *, user: int | None = None, guild: int | None = None) -> None:
        """Let go of what has been erased from the database."""
        if user is not None:
            self._choices.pop(user, None)
        for key in [key for key in self._names if key[0] == guild or key[1] == user]:
            del self._names[key]

    async def _chosen(self, user: int) -> tuple[str | None, int | None]:
        if user not in self._choices:
            saved: Profile = await players.profile(self._db.reader, user)
            self._choices.setdefault(user, (saved.language, saved.last_table))
        return self._choices[user]
