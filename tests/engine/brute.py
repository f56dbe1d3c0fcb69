"""The rules again, slowly and without masks, to check the engine against."""

from functools import cache
from itertools import combinations


def ranks(rules):
    return [rank for rank in range(1, 13) if rules.pack == 48 or rank not in (8, 9)]


def is_wild(card, rules):
    return card.is_joker or (rules.wilds == "one_of_oros" and str(card) == "1o")


def cost(card, rules):
    return 25 if is_wild(card, rules) else min(card.rank, 10) if rules.figures_ten else card.rank


def less(cards, some):
    rest = list(cards)
    for card in some:
        rest.remove(card)
    return tuple(sorted(rest))


def groups(cards, smallest=0):
    sizes = range(smallest, len(cards) + 1)
    return {group for size in sizes for group in combinations(sorted(cards), size)}


def faces_meld(faces, rules):
    """Whether (rank, suit) pairs make a set or a run."""
    if len(faces) < 3:
        return False
    if len({rank for rank, _ in faces}) == 1:
        return rules.packs == 2 or len(faces) <= 4
    if len(set(faces)) < len(faces) or len({suit for _, suit in faces}) > 1:
        return False
    places = sorted(ranks(rules).index(rank) for rank, _ in faces)
    return places[-1] - places[0] == len(faces) - 1


def meanings(group, rules, fixed=(), may_use_wild=True):
    """Each way to read a group, beside the `fixed` faces, as a meld."""
    found = []
    for wild in (None, *(card for card in group if may_use_wild and is_wild(card, rules))):
        plain = less(group, [wild] if wild else [])
        if any(card.is_joker for card in plain):
            continue
        faces = [*fixed, *((card.rank, card.suit) for card in plain)]
        extras = [[(rank, faces[0][1])] for rank in ranks(rules)] if wild and faces else [[]]
        found += [faces + extra for extra in extras if faces_meld(faces + extra, rules)]
    return found


@cache
def is_meld(group, rules):
    plain = [card for card in group if not is_wild(card, rules)]
    alike = len({c.rank for c in plain}) == 1 or len({c.suit for c in plain}) == 1
    return alike and bool(meanings(group, rules))


def leftovers(hand, rules):
    """Every bunch of cards that some arrangement leaves loose."""
    yield tuple(hand)
    for group in groups(hand, 3):
        if is_meld(group, rules):
            yield from leftovers(less(hand, group), rules)


def points(cards, rules):
    return sum(cost(card, rules) for card in cards)


def least_points(hand, rules):
    return min(points(loose, rules) for loose in leftovers(hand, rules))


def is_chinchon(hand, rules):
    return len({card.rank for card in hand}) == 7 and bool(meanings(hand, rules, (), False))


def cut_score(hand, rules):
    scores = [
        points(loose, rules) or -10
        for loose in leftovers(hand, rules)
        if (rules.cut_sum or len(loose) <= 1) and points(loose, rules) <= rules.cut_max
    ]
    is_run = any(len({rank for rank, _ in faces}) == 7 for faces in meanings(hand, rules))
    return -25 if is_run and not is_chinchon(hand, rules) else min(scores, default=None)


def can_cut(hand, rules):
    return cut_score(hand, rules) is not None


def faces_of(meld, rules):
    """What a meld that lies in order stands for, and whether it uses a wild."""
    index, first = next((i, card) for i, card in enumerate(meld) if not is_wild(card, rules))
    start = ranks(rules).index(first.rank) - index
    as_set = [(first.rank, card.suit) for card in meld]
    as_run = [(rank, first.suit) for rank in ranks(rules)[max(start, 0) : start + len(meld)]]
    for faces in as_set, as_run:
        if len(faces) == len(meld):
            odd = [c for c, face in zip(meld, faces, strict=True) if (c.rank, c.suit) != face]
            if len(odd) <= 1 and all(is_wild(card, rules) for card in odd):
                assert faces_meld(faces, rules)
                return faces, bool(odd)
    raise AssertionError(f"{meld} is no meld in order")


def least_after_lay_offs(hand, melds, rules, price=least_points):
    @cache
    def least(hand, done):
        if done == len(melds):
            return price(hand, rules)
        faces, has_wild = faces_of(melds[done], rules)
        rank, suit = faces[0]
        near = [c for c in hand if c.rank == rank or c.suit == suit or is_wild(c, rules)]
        return min(
            least(less(hand, group), done + 1)
            for group in groups(near)
            if meanings(group, rules, faces, not has_wild)
        )

    return least(tuple(sorted(hand)), 0)
