"""A whole game, and the one source of what is legal in it."""

from dataclasses import dataclass, field, replace

from engine.cards import FIRSTS, cards_in, without
from engine.melds import cuts
from engine.moves import CUT, DISCARD, PILE, REJOIN, RETIRE, STOCK, IllegalMove, Move
from engine.pack import pack_of
from engine.round import Round, cut_is_banned, deal
from engine.rules import DEFAULT_RULES, LAPS, SEATS, Rules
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
    first: int = 0
    """The seat that began the first round."""

    @staticmethod
    def new(seats: int, seed: int, rules: Rules = DEFAULT_RULES, first: int = 0) -> "Game":
        if seats not in SEATS:
            raise ValueError(f"a game has {SEATS[0]} to {SEATS[-1]} seats, not {seats!r}")
        if first not in range(seats):
            raise ValueError(f"there is no seat {first}")
        rules = rules.for_seats(seats)
        dealt = deal(rules, seed, 1, seats, (), after=first - 1)
        return Game(rules, seed, dealt, (0,) * seats, first=first)

    @property
    def turn(self) -> int:
        return self.choosing[0] if self.choosing else self.round.turn

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def concluded(self) -> bool:
        """Whether `conclude` ended it, rather than the rules."""
        return self.over and not any(self.round.hands)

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
            distinct = cards_in(held & FIRSTS) if held > FIRSTS else hand
            moves = tuple([DISCARD[card] for card in distinct if card is not barred])
            if face_down := cuts(held, self.rules, cut_is_banned(self.rules, now.turns, seat)):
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
        if without(now.hands[now.turn], card.bit) in pack_of(self.rules).chinchones:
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

    def conclude(self) -> "Game":
        """End the game on its totals: the lowest still in wins, and an unfinished round is dropped.

        Whoever has yet to choose comes back, as they would on running out of time.
        """
        if self.over:
            return self
        game = self
        while game.choosing:
            game = game._choose(rejoin=True)
        cleared = Round(max(len(game.rounds), 1), game.round.starter, game.turn, game._no_hands)
        return replace(game, round=cleared)._won_by_the_lowest()

    def going_on_from(self, showdown: Showdown) -> "Game":
        """The game after a showdown that did not end it."""
        game = self._scored(showdown)
        burst = game._at_the_limit
        choosing = tuple(s for s in burst if self.rules.come_back and s not in self.rejoined)
        out = (*self.out, *(seat for seat in burst if seat not in choosing))
        return replace(game, out=out, choosing=choosing)._deal()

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
        elif move.kind == "cut":
            banned = cut_is_banned(self.rules, now.turns, now.turn)
            if not card.bit & cuts(now.hands[now.turn], self.rules, banned):
                raise IllegalMove("first-lap" if banned else "cannot-cut")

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
            self.first,
        )

    def _end_round(self, ending: Ending) -> "Game":
        showdown = score(self.round, ending, self.scores, self.rules)
        game = self._scored(showdown)
        if ending == "chinchon":
            return replace(game, winners=(self.round.turn,))
        burst = len(game._at_the_limit)
        too_few = not self.rules.conga or len(self._still_in) - burst < 2
        if (burst and too_few) or len(game.rounds) == self.rules.rounds:
            return game._won_by_the_lowest()
        return self.going_on_from(showdown)

    def _scored(self, showdown: Showdown) -> "Game":
        return replace(self, scores=showdown.totals, rounds=(*self.rounds, showdown))

    def _won_by_the_lowest(self) -> "Game":
        lowest = min(self.scores[seat] for seat in self._still_in)
        return replace(self, winners=tuple(s for s in self._still_in if self.scores[s] == lowest))

    @property
    def _still_in(self) -> list[int]:
        return [seat for seat in range(len(self.scores)) if seat not in self.out]

    @property
    def _at_the_limit(self) -> list[int]:
        return [seat for seat in self._still_in if self.rules.reaches_limit(self.scores[seat])]

    @property
    def _no_hands(self) -> tuple[int, ...]:
        return (0,) * len(self.scores)

    def _choose(self, rejoin: bool) -> "Game":
        seat, game = self.choosing[0], replace(self, choosing=self.choosing[1:])
        if not rejoin:
            return replace(game, out=(*self.out, seat))._deal()
        scores = (*self.scores[:seat], self.rejoin_total, *self.scores[seat + 1 :])
        return replace(game, scores=scores, rejoined=(*self.rejoined, seat))._deal()

    def _deal(self) -> "Game":
        number, seats, starter = len(self.rounds) + 1, len(self.scores), self.round.starter
        if self.choosing:
            return replace(self, round=Round(number, starter, self.choosing[0], self._no_hands))
        return replace(self, round=deal(self.rules, self.seed, number, seats, self.out, starter))
