"""Who people are, cached so that a tap costs no query."""

from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from bot.live.request import Caller
from data import players
from data.database import Database, NotSaved
from data.model.choices import Off, Preferences

_REMEMBERED = 20_000


class People:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._choices: LRUCache[int, Preferences] = LRUCache(_REMEMBERED)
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

    async def preferences(self, user: int) -> Preferences:
        if user not in self._choices:
            self._choices.setdefault(user, await players.preferences(self._db.reader, user))
        return self._choices[user]

    async def language(self, user: int) -> str | None:
        return (await self.preferences(user)).language

    async def last_table(self, user: int) -> int | None:
        return (await self.preferences(user)).last_table

    async def choose(self, user: int, **chosen: Any) -> None:
        old = await self.preferences(user)
        if old._replace(**chosen) != old:
            await players.set_preferences(self._db.writer, user, **chosen)
            self._choices[user] = (await self.preferences(user))._replace(**chosen)

    async def touch(self, user: int, table: int, **also: bool) -> None:
        """Note that this is the game that they were shown last."""
        with suppress(NotSaved):
            await self.choose(user, last_table=table, **also)

    async def note_lesson(self, user: int, step: int) -> None:
        """Note their step in the lesson: in memory alone, if it cannot be saved."""
        try:
            await self.choose(user, lesson=step)
        except NotSaved:
            self._choices[user] = (await self.preferences(user))._replace(lesson=step)

    async def off(self, guild: int, why: Off) -> list[int]:
        return await players.off_the_boards(self._db.reader, guild, why)

    async def set_off(self, guild: int, user: int, old: Off, new: Off) -> bool:
        changed = await players.set_off(self._db.writer, guild, user, old, new)
        self._names.pop((guild, user), None)  # so that their next tap shows that they are here
        return changed

    async def knows(self, guild: int, user: int) -> bool:
        return await players.name_in(self._db.reader, guild, user) is not None

    def drop(self, *, user: int | None = None, guild: int | None = None) -> None:
        """Let go of what has been erased from the database."""
        if user is not None:
            self._choices.pop(user, None)
        for key in [key for key in self._names if key[0] == guild or key[1] == user]:
            del self._names[key]
