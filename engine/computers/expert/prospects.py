"""The network's inputs for a hand of seven: what it costs, and what one card could make of it."""

from functools import cache

from engine.cards import (
    BY_BIT,
    FIRSTS,
    TWIN,
    cards_in,
    index_of,
    indices_in,
    joined,
    mask_of,
    with_twins,
    without,
)
from engine.computers.expert.exposure import Exposure, exposure
from engine.computers.expert.kin import kin_of
from engine.computers.expert.memory import Memory
from engine.computers.expert.supply import Supply, lanes
from engine.computers.expert.whereabouts import Whereabouts
from engine.melds import closing_score
from engine.pack import Pack, pack_of
from engine.rules import CLEAN_SCORE, HAND_SIZE, WILD_RUN_SCORE
from engine.view import View

# What one more card can lead to, best first.
_CLEAN, _CUT, _ONE_LOOSE, _LONG_MELD, _SHORT_MELD = range(5)
_BY_CARDS_LEFT = _CLEAN, _ONE_LOOSE, _LONG_MELD, _LONG_MELD, _SHORT_MELD
_SHOWN = 5  # loose cards described one by one
_NO_THROW = Exposure(0, 0, 0, 0, 0, 0)


def wants(hand: int, pack: Pack) -> dict[int, int]:
    """Each group of the hand that is one card short of a meld, and the cards that would do."""
    kin = kin_of(pack)
    near = kin.completing(hand)
    if hand & pack.wilds:
        for cards in kin.around(hand):
            near |= cards
    found: dict[int, int] = {}
    for card in cards_in(near & without(pack.mask, hand) & ~pack.wilds):
        for meld in pack.melds(joined(hand & kin.kindred[card.bit], card.bit)):
            if meld & card.bit:
                group = without(meld, card.bit)
                found[group] = found.get(group, 0) | card.bit
    return found


@cache
def _costing_up_to(cost: int, pack: Pack) -> int:
    return mask_of(card for card in pack.cards if pack.cost[card] <= cost)


class Prospects:
    """Holds what the hands of seven within seven or eight cards have in common."""

    def __init__(self, hand: int, view: View, memory: Memory, where: Whereabouts) -> None:
        rules, pack, supply = view.rules, pack_of(view.rules), Supply(view, memory, where, hand)
        kin, melds, wanted = kin_of(pack), pack.melds(hand), wants(hand, pack)
        self._hand, self._pack, self._rules, self._supply = hand, pack, rules, supply
        distinct = cards_in(hand & FIRSTS)
        bits = [card.bit for card in distinct] + [c.bit << TWIN for c in cards_in(hand >> TWIN)]
        self._costliest = sorted(((pack.cost[BY_BIT[bit]], bit) for bit in bits), reverse=True)
        self._exposed = {
            card.bit: exposure(index_of(card.bit), memory.rivals, where, supply, kin)
            for card in distinct
        }
        self._splits = list(pack.splits(hand))
        self._halves = sorted(
            (
                (supply.life(outs), two, outs)
                for two, outs in wanted.items()
                if two.bit_count() == 2
            ),
            reverse=True,
        )
        self._wanted = wanted
        self._plans = [
            (joined(group, meld), outs, bool(meld))
            for group, outs in wanted.items()
            for meld in (0, *melds)
            if meld & without(hand, group) == meld
        ]
        self._low = _costing_up_to(rules.cut_max, pack)
        following = memory.rivals[0]
        alike, beside, _ = kin.around(following.passed | following.thrown | following.last_thrown)
        self._kinds = kin.completing(hand), self._low, alike, beside, pack.wilds
        """Of a thrown card; `alike` and `beside` go with what the next player did not want."""
        self._long_runs = [run for run in kin.chinchones if (run & hand).bit_count() >= 4]

    def inputs(self, thrown: int) -> list[int]:
        """Describe the hand without `thrown`, which is 0 for seven cards about to draw."""
        pack, supply, seven = self._pack, self._supply, without(self._hand, thrown)
        splits = [
            (melds, without(rest, thrown)) for melds, rest in self._splits if not thrown & ~rest
        ]
        points, loose = min([(pack.points(rest), rest) for _, rest in splits])
        cuts = [
            closing_score(melds, rest, pack)
            for melds, rest in splits
            if pack.may_stay_loose(rest, self._rules)
        ]
        counted = [0] * (HAND_SIZE + 1)
        counted[loose.bit_count()] = 1
        grows, melded = 0, without(seven, loose)
        for group, outs in self._wanted.items():
            if group & melded == group and group.bit_count() > 2:
                grows |= outs
        gives = self._exposed.get(thrown, _NO_THROW)
        return [
            not thrown,
            pack.cost[BY_BIT[thrown]] if thrown else 0,
            gives.feeds_next,
            min(gives.feeds_next, 30),
            gives.feeds_others,
            gives.joins_next,
            gives.joins,
            *[bool(thrown & kind) for kind in self._kinds],
            supply.next_cost // 100,
            supply.life(self._low),
            supply.life(pack.wilds),
            points,
            *counted,
            pack.wilds_in(seven),
            bool(cuts),
            min(cuts, default=0),
            bool(loose & self._low),
            (loose & with_twins(self._low)).bit_count(),
            supply.held_against(grows),
            supply.life(grows),
            *self._one_card_on(seven, loose, min(cuts, default=points)),
            *self._loose_cards(loose),
            *self._chinchon(seven),
        ]

    def _one_card_on(self, seven: int, loose: int, points: int) -> list[int]:
        """How likely the next card is to lead to each outcome, and the points that it saves."""
        pack, rules, outcomes = self._pack, self._rules, []
        for used, outs, two_melds in self._plans:
            if used & seven != used or used == seven:
                continue
            left = self._less_costliest(without(seven, used))
            if not left:
                outcomes.append((_CLEAN, CLEAN_SCORE if two_melds else WILD_RUN_SCORE, outs))
            elif (after := pack.points(left)) <= rules.cut_max and pack.may_stay_loose(left, rules):
                outcomes.append((_CUT, after, outs))
            else:
                outcomes.append((_BY_CARDS_LEFT[left.bit_count()], after, outs))
        if loose.bit_count() == 1 or (loose and rules.cut_sum):
            rest = pack.points(self._less_costliest(loose))
            if rest < rules.cut_max:
                low = _costing_up_to(rules.cut_max - rest, pack)
                outcomes.append((_CUT, min(rest + 2, rules.cut_max), low))
        chances, saved, counted = [0] * 5, 0, 0
        for outcome, after, outs in sorted(outcomes):
            if after < points and outs & ~counted:
                figures = self._supply.of(outs & ~counted)
                chances[outcome] += figures
                saved += (points - after) * figures
                counted |= outs
        return [lane for figures in (*chances, saved) for lane in lanes(figures)]

    def _less_costliest(self, cards: int) -> int:
        for _, bit in self._costliest:
            if bit & cards:
                return cards ^ bit
        return cards

    def _loose_cards(self, loose: int) -> list[int]:
        pack = self._pack
        halves = [half for half in self._halves if half[1] & loose == half[1]]
        best_life, best, _ = halves[0] if halves else (0, 0, 0)
        other_life, other, _ = next((half for half in halves if not half[1] & best), (0, 0, 0))
        each: list[int] = []
        lone = lone_points = hopeful_points = lay_offs = feeds = reach = cost = 0
        joins = best_join = 0
        for cost, copy in [card for card in self._costliest if card[1] & loose]:
            outs, bit = 0, copy >> TWIN or copy
            for _, two, more in halves:
                if two & bit:
                    outs |= more
            life, exposed = self._supply.life(outs), self._exposed[bit]
            each += cost, life
            if life < 30:
                lone += 1
                lone_points += cost
            hopeful_points += cost * life
            lay_offs += cost * min(exposed.lays_off, 50)
            feeds += exposed.feeds_next
            reach += exposed.reach
            joins += cost * min(exposed.joins, 150)
            best_join = max(best_join, exposed.joins)
        return [
            *(each + [0] * 2 * _SHOWN)[: 2 * _SHOWN],
            cost,
            best_life,
            pack.points(best),
            other_life,
            pack.points(other),
            best_life * other_life // 100,
            bool(loose & self._low & ~best),
            bool(loose & self._low & ~best & ~other),
            lone,
            lone_points,
            hopeful_points,
            lay_offs,
            feeds,
            reach,
            joins,
            best_join,
        ]

    def _chinchon(self, seven: int) -> list[int]:
        """How near a run of seven is: for one, two and three cards missing, their chances."""
        ways, chances, open_ways = [0] * 3, [0] * 3, [0] * 3
        for run in self._long_runs:
            missing = indices_in(run & ~seven)
            if 1 <= len(missing) <= 3:
                chance, free = 1000, 100
                for card in missing:
                    chance = chance * (self._supply.lives[card] + 10) // 200
                    free = free * self._supply.free[card] // 100
                ways[len(missing) - 1] = 1
                chances[len(missing) - 1] += min(chance, 2000)
                open_ways[len(missing) - 1] += free
        return ways + chances + open_ways
