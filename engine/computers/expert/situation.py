"""The network's inputs that no move changes: the rules, the round so far and the totals."""

from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import Memory, Rival
from engine.computers.expert.standing import ELIMINATION, FIXED_ROUNDS, Standing, may_return
from engine.computers.expert.whereabouts import Whereabouts
from engine.pack import pack_of
from engine.view import View

_A_RIVAL = 20  # inputs


def situation(view: View, memory: Memory, where: Whereabouts, totals: Standing) -> list[int]:
    rules, pack, rivals = view.rules, pack_of(view.rules), memory.rivals
    seats, (format_, left, room, chances) = len(rivals) + 1, totals
    lead, known = room[0] - max(room[1:]), [rival.known.bit_count() for rival in rivals]
    inputs = [
        seats == 2,
        seats == 3,
        max(seats - 4, 0),
        rules.pack == 48,
        rules.packs == 2,
        pack.wilds_in(pack.mask),
        rules.cut_max - 3,
        rules.cut_sum,
        rules.figures_ten,
        not rules.lay_off_on_clean,
        rules.lay_off_on_all,
        view.cut_is_banned,
        format_ == FIXED_ROUNDS,
        format_ == ELIMINATION,
        rules.rounds == view.round_number,
        format_ == ELIMINATION and may_return(view, view.seat),
        *(min(view.stock_size, most) for most in (1, 4, 8, 12, 36)),
        memory.reshuffles >= 1,
        memory.reshuffles >= 2,
        *(min(12 * memory.turns // seats, 12 * laps) for laps in (1, 2, 3, 5, 12)),
        int(100 * chances[0]),
        int(10 * (1 - chances[0]) / totals.stake),
        *(min(room[0], most) for most in (15, 40, 120)),
        *(min(left, most) for most in (6, 15, 30, 100)),
        *(_within(lead, most) for most in (4, 12, 40)),
        sum(known),
        sum(count >= 1 for count in known),
        sum(count >= 2 for count in known),
        sum(map(_threw_low, rivals)),
    ]
    # The next player, the nearest to a cut of those across the table, and the one before.
    across = max(
        range(1, seats - 2), key=lambda at: (known[at], -rivals[at].least_cost), default=None
    )
    for place in 0, across, seats - 2:
        inputs += [0] * _A_RIVAL if place is None else _rival(place, view, memory, where, totals)
    return inputs


def _rival(
    place: int, view: View, memory: Memory, where: Whereabouts, totals: Standing
) -> list[int]:
    pack, rival, hand = pack_of(view.rules), memory.rivals[place], where.hands[place]
    kin, room = kin_of(pack), totals.room
    # A card taken from the pile is most likely in a meld, with its kin.
    alike, beside, near = kin.around(rival.known)
    kindred = alike | beside | near
    points = strays = melds = hopes = 0.0
    for card in memory.unseen_indices:
        expected, pairs = hand[card] * kin.costs[card], 0.0
        points += expected
        if not kindred >> card & 1:
            strays += expected
        for first, second, _ in kin.pairs[card]:
            pairs += hand[first] * hand[second]
        melds += hand[card] * pairs
        hopes += where.stock[card] * pairs
    return [
        rival.known.bit_count(),
        pack.wilds_in(rival.known),
        rival.just_took,
        rival.last_cost,
        rival.cost_before,
        rival.fresh if memory.reshuffles else 0,
        (rival.known & kindred).bit_count(),
        pack.points(rival.known),
        int(points),
        int(strays),
        int(100 * totals.chances[place + 1]),
        min(room[place + 1], 30),
        _within(room[0] - room[place + 1], 30),
        rival.least_cost,
        rival.passed_low,
        min(rival.changes, 4),
        _threw_low(rival),
        bool(rival.known),
        int(10 * melds),
        int(100 * hopes / max(view.stock_size, 1)),
    ]


def _threw_low(rival: Rival) -> bool:
    return 0 < rival.last_cost <= 4


def _within(number: int, most: int) -> int:
    return max(-most, min(number, most))
