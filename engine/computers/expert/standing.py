"""What the totals mean: who is likely to win, and how soon."""

from math import sqrt  # unlike exp and pow, it rounds alike on every machine
from typing import NamedTuple

from engine.computers.expert.learned import ODDS
from engine.view import View


class Standing(NamedTuple):
    """By seat, from this one round the table."""

    room: list[int]
    """The points that each can take before the game ends."""
    chances: list[float]

    @property
    def stake(self) -> float:
        """The unit of a move's worth: how far this seat's chance of winning has yet to swing."""
        return sqrt(self.chances[0] * (1 - self.chances[0]) + 0.01)


def standing(view: View, rivals: list[int]) -> Standing:
    seats, limit = [view.seat, *rivals], view.rules.limit
    totals = [view.scores[seat] for seat in seats]
    if view.rules.rounds:
        limit = max(totals) + 15 * (view.rules.rounds - len(view.rounds))
    if view.rules.conga and view.rules.has_limit:
        # Conga ends when the runner-up goes out, and the others stay about while they may return.
        runner_up = sorted(totals)[1]
        room = [max(limit - total, (limit - runner_up) * 3 // 4, 1) for total in totals]
    else:
        room = [limit - total for total in totals]
    return Standing(room, chances(room))


def chances(room: list[int]) -> list[float]:
    """Each seat's chance of winning. A lead counts for more as the end comes nearer."""
    spread, last_round, edge = ODDS
    left = min(room)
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
