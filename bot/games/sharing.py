"""Sharing a solo game, and playing its deals. They count nowhere."""

import math
from dataclasses import dataclass, replace
from functools import partial

from bot.club.calendar import WEEK
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.daily.scores import score_of
from bot.games import share_screens as screens
from bot.games.secrecy import Secrecy
from bot.live.message import Wanted
from bot.live.messages import LiveMessages
from bot.live.panels import Key
from bot.live.request import Caller, Request
from bot.ops.timers import Timers
from bot.tables import buttons, lobby
from bot.tables.actions.answers import Answers
from bot.tables.occasions import Occasion
from bot.tables.screens.controls import Additions, Focus
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.words.catalogue import Words, words_in
from bot.words.refusal import Refusal
from data import challenges
from data.database import Database, Sql
from data.model.challenge import Challenge, Challenger
from data.model.game import GameRecord, Table
from data.model.records import Score
from engine import Game

SHARES_A_DAY = 5
"""By one person, in one channel."""


@dataclass(frozen=True, eq=False)
class Sharing(Occasion):
    db: Database
    tables: TableStore
    servers: Servers
    answers: Answers
    messages: LiveMessages
    cooldowns: Cooldowns
    secrecy: Secrecy
    timers: Timers

    @buttons.SHARE_GAME.action
    async def share(self, request: Request, number: int) -> None:
        request.need_company()
        table, caller = await self.tables.get(number), request.caller
        finished = table.kind == "solo" and table.status == "over"
        if not (finished and isinstance(table, GameRecord) and table.seat_of(caller.user) == 0):
            raise Refusal("replay-not-yours")
        words = await self.servers.words_to_share(request)
        await request.need_channel()
        limits = await self._claim(caller, number)
        challenge = Challenge(
            guild=caller.guild,
            channel=caller.channel,
            tokens=caller.tokens,
            table=number,
            terms=replace(table.terms, kind="challenge", language=words.language),
            seed="" if await self.secrecy.keeps(table) else f"{table.game.seed:x}",
            until=self.tables.now() + WEEK,
        )
        async with self.tables.lock(("person", caller.user)):
            await self.tables.get(number)  # it is gone if they have been forgotten meanwhile
            async with self.db.transaction() as sql:
                made = await challenges.insert(sql, challenge, self.tables.now())
                await challenges.enter(sql, made, _challenger(caller, table))
        if not caller.tokens:
            await self.messages.owe(_key(made), caller.guild)
            await request.say("deals-posted")
        elif not (sent := await self.messages.announce(request.reply, _key(made))) or sent.hidden:
            await challenges.delete(self.db.writer, made)
            for limit in limits:
                await self.cooldowns.release(limit)
            raise Refusal("forced-private" if sent else "not-shared")

    @screens.PLAY_DEALS.action
    async def play(self, request: Request, number: int) -> None:
        caller, challenge = request.caller, await challenges.load(self.db.reader, number)
        if challenge is None or challenge.channel != caller.channel or not challenge.seed:
            raise Refusal("deals-over")
        await self.messages.tapped(_key(number), request)
        async with self.tables.lock(("person", caller.user)):
            if played := await challenges.attempt(self.db.reader, challenge.table, caller.user):
                table = await self.tables.get(played)
            else:
                await self.servers.allowing(request, home_too=True)
                table = await self._deal(caller, number, challenge)
        note = request.words("deals-played") * table.ended
        await self.answers.panel(request, table, Focus(note), fresh=True)
        self.messages.revise(_key(number))

    async def wanted(self, number: int) -> Wanted:
        if (challenge := await challenges.load(self.db.reader, number)) is None:
            return Wanted(0, None)
        people, left = (
            await challenges.challengers(self.db.reader, number),
            challenge.until - self.tables.now(),
        )
        if not (people or (await self.messages.post_of(_key(number))).message):
            return Wanted(0, None)  # its sharer was forgotten before it could be posted
        by, game = next((each for each in people if each.table == challenge.table), None), None
        if (
            by
            and challenge.seed
            and isinstance(table := await self.tables.find(by.table), GameRecord)
        ):
            game = view_of(table.with_seat(0, name=by.name))  # as they are called here
        until = challenge.until if challenge.seed and left > 0 else 0
        words = words_in(challenge.terms.language)
        return Wanted(
            challenge.guild,
            challenge.channel,
            screens.post(number, challenge.terms, game, people, until, words),
            "resting" if until else "ended",
            stays=True,
            again_in=left if until else math.inf,
            on_tokens=challenge.tokens,
        )

    def follow(self, table: Table) -> None:
        if table.kind == "challenge" and table.ended and (user := table.seats[0].user):
            self.timers.spawn(("showing a result",), partial(self._show_result, user, table.id))

    async def record(self, sql: Sql, table: GameRecord) -> None:
        if user := table.seats[0].user:
            score = score_of(table.game) if table.game.over else Score()
            await challenges.finish(sql, user, table.id, table.hinted, score)

    async def additions(self, table: Table, caller: Caller, words: Words) -> Additions:
        heading = words("game-kind", kind=table.kind)
        if table.status != "over":
            return Additions(heading, words("deals-about"))
        for number in await challenges.played_at(self.db.reader, caller.user, table.id):
            people = await challenges.challengers(self.db.reader, number)
            own = next(each.score.merit for each in people if each.user == caller.user)
            place = 1 + sum(each.score.merit < own for each in people)
            return Additions(heading, ending=words("deals-place", place=place, count=len(people)))
        return Additions(heading)

    async def forget(self, user: int) -> None:
        for number in await challenges.withdraw(self.db.writer, user):
            self.messages.revise(_key(number))

    async def _show_result(self, user: int, table: int) -> None:
        for number in await challenges.played_at(self.db.reader, user, table):
            self.messages.revise(_key(number))

    async def _claim(self, caller: Caller, number: int) -> tuple[Limit, ...]:
        calendar, where = (
            await self.servers.calendar(caller.guild),
            f"{caller.user}/{caller.channel}",
        )
        rest_of_day = calendar.end_of(calendar.today()) - calendar.now()
        own = Limit(f"shared/{where}/game/{number}", rest_of_day)
        limits = own, Limit(f"shared/{where}/games", rest_of_day, SHARES_A_DAY)
        if not await self.cooldowns.claim(*limits):
            twice = await self.cooldowns.is_running(own)
            raise Refusal("already-shared" if twice else "shares-spent", most=SHARES_A_DAY)
        return limits

    async def _deal(self, caller: Caller, number: int, challenge: Challenge) -> Table:
        if self.tables.now() >= challenge.until:
            raise Refusal("deals-over")
        terms = challenge.terms
        game = Game.new(terms.size, int(challenge.seed, 16), terms.rules)
        table = lobby.deal(lobby.lobby_for(caller, terms), game)

        async def enter(sql: Sql, new: Table) -> None:
            await challenges.enter(
                sql, number, Challenger(caller.user, new.id, caller.name, caller.username)
            )

        return await self.tables.open(table, enter)


def _key(number: int) -> Key:
    return "deals", number


def _challenger(caller: Caller, table: GameRecord) -> Challenger:
    return Challenger(
        caller.user, table.id, caller.name, caller.username, table.hinted, score_of(table.game)
    )
