"""What the totals mean: who is likely to win, and how soon."""

from math import sqrt  # unlike exp and pow, it rounds alike on every machine
from typing import NamedTuple

from engine.computers.expert.learned import ODDS
from engine.view import View

TO_THE_LIMIT, FIXED_ROUNDS, ELIMINATION = range(3)
"""The ways in which a game can end from here. Each has its own three `ODDS`."""
_A_ROUND, _THE_LAST_ROUND = 22, 7  # as points left to a limit that would be as uncertain


class Standing(NamedTuple):
    """The lists are by seat, from this one round the table."""

    format: int
    left: int
    """About how many points a player will take before the game ends."""
    room: list[int]
    """The points that each can take; the more, the better placed."""
    chances: list[float]

    @property
    def stake(self) -> float:
        """The unit of a move's worth: how far this seat's chance of winning has yet to swing."""
        return sqrt(self.chances[0] * (1 - self.chances[0]) + 0.01)


def standing(view: View, rivals: list[int]) -> Standing:
    rules, seats = view.rules, [view.seat, *rivals]
    room = [rules.limit - view.scores[seat] for seat in seats]
    ranked = sorted(room)
    format_, left = TO_THE_LIMIT, ranked[0]
    if rules.rounds:
        format_ = FIXED_ROUNDS
        left = _A_ROUND * (rules.rounds - view.round_number) + _THE_LAST_ROUND
        room = [each + left - ranked[0] for each in room]
    elif rules.knocks_out(len(seats)):
        # It ends when the runner-up goes out, and those who may come back keep up with the field.
        format_, left = ELIMINATION, ranked[-2]
        field = (ranked[1] + left) * 3 // 8
        room = [
            max(each, field) if may_return(view, seat) else each
            for seat, each in zip(seats, room, strict=True)
        ]
    return Standing(format_, left, room, chances(format_, left, room))


def may_return(view: View, seat: int) -> bool:
    return view.rules.come_back and seat not in view.rejoined


def chances(format_: int, left: int, room: list[int]) -> list[float]:
    """Each seat's chance of winning. A lead counts for more as the end comes nearer."""
    spread, last_round, edge = ODDS[3 * format_ : 3 * format_ + 3]
    merits = [room[0] + edge * left, *room[1:]]
    best, scale = max(merits), spread * sqrt(left + last_round)
    shares, total = [], 0.0
    for merit in merits:
        share = 1 / (1 + (best - merit) / scale / 16)
        for _ in range(4):
            share *= share
        shares.append(share)
        total += share
    return [share / total for share in shares]
