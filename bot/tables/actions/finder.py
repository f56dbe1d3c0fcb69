"""Which game a typed command is meant for."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.club.people import People
from bot.live.panels import Panels
from bot.live.request import Caller
from bot.tables.occasions import Gathering, key_of
from bot.tables.store import TableStore
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table


class Found(NamedTuple):
    table: Table
    looking: bool
    """Whether it is the game that they had before them, and so may take a move."""


class Several(Refusal):
    def __init__(self, tables: list[Table]) -> None:
        super().__init__("which-game")
        self.tables = tables


class BetweenGames(Refusal):
    def __init__(self, gathering: Gathering) -> None:
        super().__init__("between-games")
        self.gathering = gathering


class InLesson(Refusal):
    def __init__(self) -> None:
        super().__init__("in-lesson")


class Games(NamedTuple):
    """One person's open games, newest first, as seen from where they are."""

    every: list[Table]
    here: Table | None
    """Of those in this channel, the one in play whose panel they have before them."""
    rivals: list[Table]
    """If they have none before them, the several that are in play here."""
    in_threads: list[Table]
    last: Table | None
    """The game whose panel they were shown last. It may have ended."""
    in_lesson: bool
    between: Gathering | None
    """This channel's gathering, if its panel is before them and has no game just now."""
    distracted: bool
    """What they have before them is none of the tables here."""

    @property
    def open_last(self) -> Table | None:
        return self.last if self.last and not self.last.ended else None

    @property
    def private_last(self) -> Table | None:
        return self.last if self.last and not (self.last.shared or self.last.ended) else None


class GameFinder:
    def __init__(self, tables: TableStore, people: People, panels: Panels) -> None:
        self._tables, self._people, self._panels = tables, people, panels
        self._picked: LRUCache[int, int] = LRUCache(5000)

    def pick(self, user: int, number: int) -> None:
        """Take an answer to "which game?", for as long as they look at no other."""
        self._picked[user] = number

    async def games(self, caller: Caller) -> Games:
        every = await self._tables.of(caller.user)
        here = [table for table in every if table.shared and table.channel == caller.channel]
        last = await self._tables.find(number := await self._people.last_table(caller.user))
        gathering = await self.gathering_in(caller.channel)
        # A gathering's panel goes from table to table, and stands for whichever is theirs now.
        noted = last.tournament if last else number and -number
        followed = gathering if gathering and noted == gathering.id else None
        seen = [t for t in here if t.id == number or (followed and t.tournament == followed.id)]
        in_play = [table for table in here if _in_play(table, caller)]
        return Games(
            every=every,
            here=min(here, key=lambda t: (t not in in_play, t not in seen, t.pauses), default=None),
            rivals=in_play if len(in_play) > 1 and not any(t in seen for t in in_play) else [],
            in_threads=[
                table for table in every if table.shared and table.parent == caller.channel
            ],
            last=last if last and last.has_place_for(caller.user) else None,
            in_lesson=number == 0,
            between=followed if followed and caller.user in followed.people and not seen else None,
            distracted=not seen
            and bool(number == 0 or followed or self._is_shown_here(last, caller)),
        )

    async def to_move(self, caller: Caller) -> Found:
        """The table here at which they play, else the game whose panel they were shown last."""
        games = await self.games(caller)
        if found := self._within_reach(games, caller):
            return found
        if games.in_lesson:
            raise InLesson
        await self._not_between_games(caller)
        if games.open_last:
            raise _elsewhere(games.open_last)
        return Found(_waiting(games, caller), False)

    async def to_leave(self, caller: Caller) -> Found:
        games = await self.games(caller)
        if games.between:
            raise BetweenGames(games.between)
        if games.in_lesson:
            raise Several(games.every) if games.every else InLesson()
        if games.here and games.private_last and games.distracted:
            raise Several([games.private_last, games.here])
        asked = await self._tables.asking_back(caller.user)
        if rematch := next((t for t in asked if t.channel == caller.channel), None):
            if open_here := games.here or games.private_last:
                raise Several([rematch, open_here])
            return Found(rematch, True)
        if not (games.here or games.private_last):
            await self._not_between_games(caller)
        return self._within_reach(games, caller) or Found(_waiting(games, caller), False)

    async def to_show(self, games: Games, caller: Caller) -> Table:
        here = games.here
        if games.in_lesson:
            raise InLesson
        if games.rivals:
            raise Several(games.rivals)
        if not (here or games.private_last):
            await self._not_between_games(caller)
        table = (
            (here if here and _in_play(here, caller) else None)
            or games.private_last
            or self._in_a_thread(games, caller)
            or games.open_last
            or here
            or next(iter(games.every), None)
        )
        ended = None if table else await self._tables.just_ended_in(caller.channel)
        table = table or (ended if ended and ended.has_place_for(caller.user) else games.last)
        if table is None:
            raise Refusal("no-game")
        return table

    async def watching(self, caller: Caller) -> Table | None:
        """The open game that they have before them: their own, or else this channel's."""
        games = await self.games(caller)
        others = await self._tables.in_channel(caller.channel)
        return games.private_last or games.here or next(iter(others), games.open_last)

    async def gathering_in(self, channel: int) -> Gathering | None:
        occasions = dict.fromkeys(self._tables.occasions.values())
        return next(filter(None, [await each.gathering_in(channel) for each in occasions]), None)

    async def _not_between_games(self, caller: Caller) -> None:
        gathering = await self.gathering_in(caller.channel)
        if gathering and caller.user in gathering.people:
            raise BetweenGames(gathering)

    def _within_reach(self, games: Games, caller: Caller) -> Found | None:
        here, private, last = games.here, games.private_last, games.open_last
        if games.rivals:
            raise Several(games.rivals)
        if here and (_in_play(here, caller) or not (private or games.in_threads)):
            return Found(here, not games.distracted)
        slow = last if last and caller.direct and last.terms.slow else None
        table = private or self._in_a_thread(games, caller) or slow
        return Found(table, not games.in_lesson) if table else None

    def _is_shown_here(self, table: Table | None, caller: Caller) -> bool:
        """A restart forgets where a private game's panel is, so then it may be."""
        if table is None or not table.has_place_for(caller.user):
            return False
        if panel := self._panels.of(key_of(table), caller.user):
            return panel.caller.channel == caller.channel
        return table.channel == caller.channel or not (table.shared or table.ended)

    def _in_a_thread(self, games: Games, caller: Caller) -> Table | None:
        tables = [t for t in games.in_threads if _in_play(t, caller)] or games.in_threads
        if games.last in tables and games.last and self._picked.get(caller.user) == games.last.id:
            return games.last
        if len(tables) > 1:
            raise Several(tables)
        return next(iter(tables), None)


def _waiting(games: Games, caller: Caller) -> Table:
    for table in sorted(games.every, key=lambda table: table.shared):
        if not table.shared or (caller.direct and table.terms.slow):
            return table
    if games.every:
        raise _elsewhere(games.every[0])
    raise Refusal("game-ended" if games.last else "no-game")


def _in_play(table: Table, caller: Caller) -> bool:
    out = isinstance(table, GameRecord) and table.seat_of(caller.user) in table.game.out
    return table.status != "paused" and not out


def _elsewhere(table: Table) -> Refusal:
    return Refusal("game-elsewhere", channel=f"<#{table.channel}>")
