"""The network's inputs for a hand of seven: what it costs, and what one card could make of it."""

from engine.cards import BY_BIT, FIRSTS, TWIN, cards_in, joined, mask_of, without
from engine.computers.expert.exposure import exposure
from engine.computers.expert.kin import kin_of
from engine.computers.expert.supply import Supply, lanes
from engine.computers.expert.whereabouts import Whereabouts
from engine.melds import closing_score
from engine.pack import Pack, pack_of
from engine.rules import CLEAN_SCORE, HAND_SIZE, WILD_RUN_SCORE, Rules

# What one more card can lead to, best first.
_CLEAN, _CUT, _ONE_LOOSE, _LONG_MELD, _SHORT_MELD = range(5)
_BY_CARDS_LEFT = _CLEAN, _ONE_LOOSE, _LONG_MELD, _LONG_MELD, _SHORT_MELD
_SHOWN = 5  # loose cards described one by one


def wants(hand: int, pack: Pack) -> dict[int, int]:
    """Each group of the hand that is one card short of a meld, and the cards that would do."""
    kin = kin_of(pack)
    near = kin.completing(hand)
    if hand & pack.wilds:
        for cards in kin.around(hand):
            near |= cards
    found: dict[int, int] = {}
    for card in cards_in(near & without(pack.mask, hand) & ~pack.wilds):
        for meld in pack.melds(joined(hand, card.bit)):
            if meld & card.bit:
                group = without(meld, card.bit)
                found[group] = found.get(group, 0) | card.bit
    return found


class Prospects:
    """Holds what the hands of seven within seven or eight cards have in common."""

    def __init__(self, hand: int, rules: Rules, where: Whereabouts, supply: Supply) -> None:
        pack = pack_of(rules)
        kin, melds, wanted = kin_of(pack), pack.melds(hand), wants(hand, pack)
        self._hand, self._pack, self._rules, self._supply = hand, pack, rules, supply
        distinct = cards_in(hand & FIRSTS)
        bits = [card.bit for card in distinct] + [c.bit << TWIN for c in cards_in(hand >> TWIN)]
        self._costliest = sorted(((pack.cost[BY_BIT[bit]], bit) for bit in bits), reverse=True)
        self._exposed = {card.bit: exposure(card.bit, where, supply, kin) for card in distinct}
        self._splits = list(pack.splits(hand))
        self._halves = sorted(
            (
                (supply.life(outs), two, outs)
                for two, outs in wanted.items()
                if two.bit_count() == 2
            ),
            reverse=True,
        )
        self._wanted, self._melded = wanted, kin.completing(hand)
        self._plans = [
            (joined(group, meld), outs, bool(meld))
            for group, outs in wanted.items()
            for meld in (0, *melds)
            if meld & without(hand, group) == meld
        ]
        self._low = mask_of(card for card in pack.cards if pack.cost[card] <= rules.cut_max)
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
        feeds_next, feeds_others, _, _ = self._exposed.get(thrown, (0, 0, 0, 0))
        return [
            not thrown,
            pack.cost[BY_BIT[thrown]] if thrown else 0,
            feeds_next,
            min(feeds_next, 30),
            feeds_others,
            bool(thrown & self._melded),
            supply.next_cost // 100,
            supply.life(self._low),
            supply.life(pack.wilds),
            points,
            *counted,
            pack.wilds_in(seven),
            bool(cuts),
            min(cuts, default=0),
            min((loose & self._low).bit_count(), 1),
            (loose & self._low).bit_count(),
            supply.held_against(grows),
            supply.life(grows),
            *self._one_card_on(seven, loose, min(cuts, default=points)),
            *self._loose_cards(loose),
            *self._chinchon(seven),
        ]

    def _one_card_on(self, seven: int, loose: int, points: int) -> list[int]:
        """How likely the next card is to lead to each outcome, and the points that it saves."""
        pack, outcomes = self._pack, []
        for used, outs, two_melds in self._plans:
            if used & ~seven or used == seven:
                continue
            left = without(seven, used)
            for _, bit in self._costliest:
                if bit & left:
                    left ^= bit
                    break
            if not left:
                outcomes.append((_CLEAN, CLEAN_SCORE if two_melds else WILD_RUN_SCORE, outs))
            elif left.bit_count() == 1 and left & self._low:
                outcomes.append((_CUT, pack.points(left), outs))
            else:
                outcomes.append((_BY_CARDS_LEFT[left.bit_count()], pack.points(left), outs))
        if loose.bit_count() == 1:
            outcomes.append((_CUT, 2, self._low))
        chances, saved, counted = [0] * 5, 0, 0
        for outcome, after, outs in sorted(outcomes):
            if after < points and outs & ~counted:
                figures = self._supply.of(outs & ~counted)
                chances[outcome] += figures
                saved += (points - after) * figures
                counted |= outs
        return [lane for figures in (*chances, saved) for lane in lanes(figures)]

    def _loose_cards(self, loose: int) -> list[int]:
        pack = self._pack
        halves = [half for half in self._halves if half[1] & loose == half[1]]
        best_life, best, _ = halves[0] if halves else (0, 0, 0)
        other_life, other, _ = next((half for half in halves if not half[1] & best), (0, 0, 0))
        each: list[int] = []
        lone = lone_points = hopeful_points = lay_offs = feeds = reach = cost = 0
        for cost, bit in [card for card in self._costliest if card[1] & loose]:
            outs = 0
            for _, two, more in halves:
                if two & BY_BIT[bit].bit:
                    outs |= more
            life, exposed = self._supply.life(outs), self._exposed[BY_BIT[bit].bit]
            each += cost, life
            if life < 30:
                lone += 1
                lone_points += cost
            hopeful_points += cost * life
            lay_offs += cost * min(exposed.lays_off, 50)
            feeds += exposed.feeds_next
            reach += exposed.reach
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
        ]

    def _chinchon(self, seven: int) -> list[int]:
        """How near a run of seven is: for one, two and three cards missing, their chances."""
        ways, chances = [0] * 3, [0] * 3
        for run in self._long_runs:
            missing = cards_in(run & ~seven)
            if 1 <= len(missing) <= 3:
                chance = 1000
                for card in missing:
                    chance = chance * (self._supply.life(card.bit) + 10) // 200
                ways[len(missing) - 1] = 1
                chances[len(missing) - 1] += min(chance, 2000)
        return ways + chances
