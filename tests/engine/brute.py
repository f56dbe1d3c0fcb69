"""The rules again, slowly and without masks, to check the engine against."""

from functools import cache
from itertools import combinations


def ranks(rules):
    return [rank for rank in range(1, 13) if rules.pack == 48 or rank not in (8, 9)]


def is_wild(card, rules):
    return card.is_joker or (rules.wilds == "one_of_oros" and str(card) == "1o")


def cost(card, rules):
    return 25 if is_wild(card, rules) else min(card.rank, 10) if rules.figures_ten else card.rank


def faces_meld(faces, rules):
    """Whether (rank, suit) pairs make a set or a run."""
    if len(faces) < 3 or len(set(faces)) < len(faces):
        return False
    if len({rank for rank, _ in faces}) == 1:
        return True
    places = sorted(ranks(rules).index(rank) for rank, _ in faces)
    return len({suit for _, suit in faces}) == 1 and places[-1] - places[0] == len(faces) - 1


def meanings(group, rules, fixed=()):
    """Each way to read a group, beside the `fixed` faces, as a meld."""
    wilds = [card for card in group if is_wild(card, rules)]
    plain = [*fixed, *((card.rank, card.suit) for card in group if card not in wilds)]
    if len(wilds) > 1:
        return []
    extras = [[(rank, suit)] for rank in ranks(rules) for suit in "oceb"] if wilds else [[]]
    return [plain + extra for extra in extras if faces_meld(plain + extra, rules)]


@cache
def is_meld(group, rules):
    plain = [card for card in group if not is_wild(card, rules)]
    alike = len({c.rank for c in plain}) == 1 or len({c.suit for c in plain}) == 1
    return alike and bool(meanings(group, rules))


def leftovers(hand, rules):
    """Every set of cards that some arrangement leaves loose."""
    hand = frozenset(hand)
    yield hand
    for size in range(3, len(hand) + 1):
        for group in map(frozenset, combinations(hand, size)):
            if is_meld(group, rules):
                yield from leftovers(hand - group, rules)


def least_points(hand, rules):
    return min(sum(cost(card, rules) for card in loose) for loose in leftovers(hand, rules))


def can_cut(hand, rules):
    return any(
        len(loose) <= 1 and sum(cost(card, rules) for card in loose) <= rules.cut_max
        for loose in leftovers(hand, rules)
    )


def fits(group, meld, rules):
    """Whether a group can be laid off on a meld that lies in order."""
    if not group:
        return True
    plain = [(i, card) for i, card in enumerate(meld) if not is_wild(card, rules)]
    if len(plain) < len(meld) and any(is_wild(card, rules) for card in group):
        return False
    index, first = plain[0]
    if first.rank == plain[1][1].rank:
        alike = all(card.rank == first.rank or is_wild(card, rules) for card in group)
        return alike and len(meld) + len(group) <= 4
    start = ranks(rules).index(first.rank) - index
    faces = [(rank, first.suit) for rank in ranks(rules)[start : start + len(meld)]]
    return bool(meanings(group, rules, faces))


def least_after_lay_offs(hand, melds, rules):
    if not melds:
        return least_points(hand, rules)
    return min(
        least_after_lay_offs(set(hand) - set(group), melds[1:], rules)
        for size in range(len(hand) + 1)
        for group in combinations(hand, size)
        if fits(group, melds[0], rules)
    )
