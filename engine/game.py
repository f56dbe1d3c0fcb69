"""A whole game, and the one source of what is legal in it."""

from dataclasses import dataclass, field, replace

from engine.cards import cards_in
from engine.melds import cuts
from engine.moves import CUT, DISCARD, PILE, REJOIN, RETIRE, STOCK, IllegalMove, Move
from engine.pack import pack_of
from engine.round import Round, deal
from engine.rules import DEFAULT_RULES, LAPS, Rules
from engine.scoring import Ending, Showdown, score
from engine.view import ONLOOKER, View


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    seed: int = field(repr=False)
    round: Round = field(repr=False)
    scores: tuple[int, ...]
    rounds: tuple[Showdown, ...] = field(default=(), repr=False)
    history: tuple[Move, ...] = field(default=(), repr=False)
    winners: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    rejoined: tuple[int, ...] = ()
    choosing: tuple[int, ...] = ()
    """Conga: the seats that have yet to say whether they come back."""

    @staticmethod
    def new(seats: int, seed: int, rules: Rules = DEFAULT_RULES) -> "Game":
        if seats not in (2, 3, 4):
            raise ValueError(f"a game has 2 to 4 seats, not {seats!r}")
        return Game(rules, seed, deal(rules, seed, 1, seats, (), after=-1), (0,) * seats)

    @property
    def turn(self) -> int:
        return self.choosing[0] if self.choosing else self.round.turn

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place: winners, then those who stayed in longest, then the lowest totals."""
        merits = [
            (
                seat not in self.winners,
                -sum(showdown.hands[seat].played for showdown in self.rounds),
                total,
            )
            for seat, total in enumerate(self.scores)
        ]
        return tuple(1 + sum(other < merit for other in merits) for merit in merits)

    @property
    def rejoin_total(self) -> int:
        """Conga: the total at which a player comes back."""
        return max(total for total in self.rounds[-1].totals if total < self.rules.limit)

    def view(self, seat: int) -> View:
        if not ONLOOKER <= seat < len(self.scores):
            raise ValueError(f"there is no seat {seat}")
        now, turn = self.round, self.turn
        held = 0 if seat == ONLOOKER else now.hands[seat]
        hand = cards_in(held)
        moves: tuple[Move, ...]
        if seat != turn or self.winners:
            moves = ()
        elif self.choosing:
            moves = REJOIN, RETIRE
        elif now.drawn is None:
            moves = STOCK, PILE
        else:
            barred = now.barred
            moves = tuple([DISCARD[card] for card in hand if card is not barred])
            if face_down := cuts(held, self.rules):
                moves += tuple(CUT[card] for card in cards_in(face_down) if card is not barred)
        return View(
            seat,
            self.rules,
            hand,
            held,
            now.drawn if seat == turn else None,
            moves,
            now.pile,
            len(now.stock),
            turn,
            now.number,
            now.turns,
            self.scores,
            self.out,
            self.rejoined,
            self.rounds,
        )

    def play(self, move: Move) -> "Game":
        """The game after a move by the seat on turn, with the next round dealt if one ended."""
        self._check(move)
        now, card = self.round, move.card
        if self.choosing:
            return self._after(move, now)._choose(move == REJOIN)
        if card is None:
            return self._after(move, now.draw(from_pile=move.kind == "pile"))
        ending: Ending
        if now.hands[now.turn] ^ card.bit in pack_of(self.rules).chinchones:
            ending = "chinchon"
        elif move.kind == "cut":
            ending = "cut"
        elif len(now.turns) >= LAPS * (len(self.scores) - len(self.out)):
            ending = "blocked"
        else:
            return self._after(move, now.discard(card, self.seed))
        ended = now.put_down(card, face_up=move.kind == "discard")
        if move.kind == "discard":
            ended = ended._replace(pile=(*ended.pile, card))
        return self._after(move, ended)._end_round(ending)

    def _check(self, move: Move) -> None:
        now, card = self.round, move.card
        if self.winners:
            raise IllegalMove("game-over")
        if move.kind in ("rejoin", "retire"):
            if not self.choosing:
                raise IllegalMove("nothing-to-choose")
        elif self.choosing:
            raise IllegalMove("choose-first")
        elif move.kind in ("stock", "pile"):
            if now.drawn:
                raise IllegalMove("already-drew")
        elif not now.drawn:
            raise IllegalMove("draw-first")
        elif card is None or not card.bit & now.hands[now.turn]:
            raise IllegalMove("not-in-hand")
        elif card is now.barred:
            raise IllegalMove("just-taken")
        elif move.kind == "cut" and not card.bit & cuts(now.hands[now.turn], self.rules):
            raise IllegalMove("cannot-cut")

    def _after(self, move: Move, now: Round) -> "Game":
        # Spelt out, since `replace` takes twice as long and this runs on every move.
        return Game(
            self.rules,
            self.seed,
            now,
            self.scores,
            self.rounds,
            (*self.history, move),
            self.winners,
            self.out,
            self.rejoined,
            self.choosing,
        )

    def _end_round(self, ending: Ending) -> "Game":
        showdown = score(self.round, ending, self.scores, self.rules)
        totals = showdown.totals
        game = replace(self, scores=totals, rounds=(*self.rounds, showdown))
        if ending == "chinchon":
            return replace(game, winners=(self.round.turn,))
        playing = [seat for seat in range(len(totals)) if seat not in self.out]
        burst = [seat for seat in playing if totals[seat] >= self.rules.limit]
        if burst and (not self.rules.conga or len(playing) - len(burst) < 2):
            lowest = min(totals[seat] for seat in playing)
            return replace(game, winners=tuple(s for s in playing if totals[s] == lowest))
        return replace(
            game,
            out=(*self.out, *(seat for seat in burst if seat in self.rejoined)),
            choosing=tuple(seat for seat in burst if seat not in self.rejoined),
        )._deal()

    def _choose(self, rejoin: bool) -> "Game":
        seat, game = self.choosing[0], replace(self, choosing=self.choosing[1:])
        if not rejoin:
            return replace(game, out=(*self.out, seat))._deal()
        scores = (*self.scores[:seat], self.rejoin_total, *self.scores[seat + 1 :])
        return replace(game, scores=scores, rejoined=(*self.rejoined, seat))._deal()

    def _deal(self) -> "Game":
        number, seats, starter = len(self.rounds) + 1, len(self.scores), self.round.starter
        if self.choosing:
            return replace(self, round=Round(number, starter, self.choosing[0], (0,) * seats))
        return replace(self, round=deal(self.rules, self.seed, number, seats, self.out, starter))
