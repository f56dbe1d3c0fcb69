"""The network's inputs that no move changes: the rules, the round so far and the totals."""

from engine.cards import FIRSTS, cards_in
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import Memory
from engine.computers.expert.standing import Standing
from engine.computers.expert.whereabouts import Whereabouts
from engine.pack import pack_of
from engine.view import View


def situation(view: View, memory: Memory, where: Whereabouts, totals: Standing) -> list[int]:
    rules, pack, rivals = view.rules, pack_of(view.rules), memory.rivals
    seats, (room, chances) = len(rivals) + 1, totals
    lead = room[0] - max(room[1:])
    inputs = [
        seats == 2,
        seats == 3,
        rules.pack == 48,
        pack.wilds.bit_count(),
        rules.cut_max - 3,
        rules.figures_ten,
        not rules.lay_off_on_clean,
        *(min(view.stock_size, most) for most in (4, 8, 12, 36)),
        memory.reshuffles >= 1,
        memory.reshuffles >= 2,
        *(min(12 * memory.turns // seats, 12 * laps) for laps in (1, 2, 3, 5, 12)),
        int(100 * chances[0]),
        int(10 * (1 - chances[0]) / totals.stake),
        *(min(room[0], most) for most in (15, 40, 120)),
        *(min(*room, most) for most in (6, 15, 30, 100)),
        *(_within(lead, most) for most in (4, 12, 40)),
    ]
    unseen = cards_in(memory.unseen & FIRSTS)
    # The next player, the one across the table and the one before.
    for place in 0, 1 if seats >= 4 else None, seats - 2:
        if place is None:
            inputs += [0] * 13
            continue
        rival, hand = rivals[place], where.hands[place]
        # A card taken from the pile is most likely in a meld, with its kin.
        alike, beside, near = kin_of(pack).around(rival.known)
        kindred, points, strays = alike | beside | near, 0.0, 0.0
        for card in unseen:
            expected = hand[card.bit] * pack.cost[card]
            points += expected
            if not card.bit & kindred:
                strays += expected
        inputs += [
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
            int(100 * chances[place + 1]),
            min(room[place + 1], 30),
            _within(room[0] - room[place + 1], 30),
        ]
    return inputs


def _within(number: int, most: int) -> int:
    return max(-most, min(number, most))
