"""Stepping through a game that one has played."""

import asyncio
from dataclasses import dataclass, field
from itertools import chain

from cachetools import LRUCache

from bot.club.reviews import Reviews
from bot.games import replay_screens as screens
from bot.games.frames import Frame
from bot.games.secrecy import Secrecy
from bot.live.request import Request
from bot.tables import buttons
from bot.tables.store import TableStore
from bot.tables.viewing import view_of
from bot.transport.parts import Screen
from bot.words.refusal import Refusal
from data.model.game import GameRecord
from data.model.table import Seat
from engine import Game
from engine.cards import cards_in
from engine.replay import after_turns, openings


@dataclass(frozen=True)
class Replays:
    tables: TableStore
    reviews: Reviews
    secrecy: Secrecy
    _openings: LRUCache[tuple[int, int], tuple[Game, ...]] = field(
        default_factory=lambda: LRUCache(100)
    )
    """By table and number of rounds, so that a step plays no more than its own round again."""

    @buttons.REPLAY.action
    async def open(self, request: Request, number: int) -> None:
        await request.reply.private(await self._screen(request, number, 1, 0))

    @screens.STEP.action
    @screens.ROUND.action
    async def step(self, request: Request, number: int, round_number: int, turn: int = 0) -> None:
        await request.reply.in_place(await self._screen(request, number, round_number, turn))

    @screens.SLIP.action
    async def next_slip(self, request: Request, number: int, round_number: int, turn: int) -> None:
        """After the last comes the first again."""
        review = await self.reviews.review(await self._game(request, number), request.user)
        slips = {
            (s.round_number, len(s.view.turns) + (not s.view.drawn)): s
            for s in review.slips[::-1]
            if s.view.hand
        }
        at = min(
            slips, key=lambda at: (at <= (round_number, turn), at), default=(round_number, turn)
        )
        step = slips[at].step if slips else -1
        await request.reply.in_place(await self._screen(request, number, *at, step))

    async def _game(self, request: Request, number: int) -> GameRecord:
        table = await self.tables.get(number)
        if not (isinstance(table, GameRecord) and (held := table.held_by(request.user))):
            raise Refusal("replay-not-yours")
        seat, holder = held
        if not (table.game.rounds and (table.ended or holder.left or seat in table.game.out)):
            raise Refusal("replay-later")
        return table

    async def _screen(
        self, request: Request, number: int, round_number: int, turn: int, slip: int | None = None
    ) -> Screen:
        table = await self._game(request, number)
        if (key := (number, len(table.game.rounds))) not in self._openings:
            self._openings[key] = await asyncio.to_thread(openings, table.game)
        dealt, secret = self._openings[key], await self.secrecy.keeps(table)
        frame = frame_of(table, dealt, request.user, round_number, turn, secret=secret)
        return screens.replay(view_of(table), frame, slip, request.words)


def frame_of(
    table: GameRecord, dealt: tuple[Game, ...], user: int, number: int, turn: int, *, secret: bool
) -> Frame:
    """The nearest that there is to this round and turn."""
    seat, holder = table.held_by(user) or (0, Seat())
    rounds = {
        showdown.number: sum(showdown.turns_taken) * bool(dealt)
        for showdown in table.game.rounds
        if not secret or (holder.sat_in(showdown.number) and showdown.hands[seat].played)
    }
    if not rounds:
        raise Refusal("replay-later")
    number = min(rounds, key=lambda each: abs(each - number))
    turn, showdown = min(max(turn, 0), rounds[number]), table.game.rounds[number - 1]
    hands = tuple((*chain(*each.melds), *each.laid_off, *each.loose) for each in showdown.hands)
    frame = Frame(
        number,
        turn,
        tuple(rounds.items()),
        seat,
        hands,
        showdown.totals,
        secret=secret,
        replays=bool(dealt),
    )
    if turn < rounds[number]:
        frame = _in_play(frame, dealt[number - 1], table.game)
    if not secret:
        return frame
    own = tuple(hand * (n == seat) for n, hand in enumerate(frame.hands))
    return frame._replace(
        hands=own, drawn=frame.drawn if frame.last and frame.last.seat == seat else None
    )


def _in_play(frame: Frame, opening: Game, game: Game) -> Frame:
    now = after_turns(opening, game, max(frame.turn - 1, 0))
    if frame.turn:
        first = len(opening.history) + len(now.history)
        drawn = now.play(game.history[first])
        now = drawn.play(game.history[first + 1])
        frame = frame._replace(last=now.round.turns[-1], drawn=drawn.round.drawn)
    hands = tuple(map(cards_in, now.round.hands))
    return frame._replace(hands=hands, scores=now.scores, pile=now.round.pile[-1])
