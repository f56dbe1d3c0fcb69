"""Checking what a lesson claims against its position, by the brute force alone."""

from collections import Counter
from itertools import combinations

from engine import Card
from tests.engine import brute
from tests.engine.brute import less


def as_learnt(view):
    """Take what melds, cut when you can, and throw the dearest loose card."""
    rules, hand = view.rules, view.hand
    if not view.drawn:
        melds = bool(hand) and melded((*hand, view.pile[-1]), rules) > melded(hand, rules)
        return view.moves[melds]
    if cuts := [move for move in view.moves if move.kind == "cut"]:
        return min(cuts, key=lambda move: brute.cut_score(less(hand, [move.card]), rules))
    loose = min(brute.leftovers(hand, rules), key=lambda cards: brute.points(cards, rules))
    return max(
        view.moves,
        key=lambda m: (m.card in loose and not brute.is_wild(m.card, rules), m.card.rank),
    )


def melded(hand, rules):
    return len(hand) - min(map(len, brute.leftovers(hand, rules)))


def taken_by(view, seat):
    held = Counter()
    for turn in (turn for turn in view.turns if turn.seat == seat):
        held += Counter([turn.offered] * turn.took)
        held -= Counter([turn.threw])
    return list(held.elements())


def seen(view):
    others = (seat for seat in range(len(view.scores)) if seat != view.seat)
    return [*view.pile, *(card for seat in others for card in taken_by(view, seat))]


def unseen(view):
    names = [f"{rank}{suit}" for suit in "oceb" for rank in brute.ranks(view.rules)]
    names += ["j1", "j2"] * (view.rules.wilds == "jokers")
    return less([*map(Card.parse, names)] * view.rules.packs, [*view.hand, *seen(view)])


def goes_with(one, other, rules):
    if brute.is_wild(one, rules) or brute.is_wild(other, rules):
        return False
    apart = abs(brute.ranks(rules).index(one.rank) - brute.ranks(rules).index(other.rank))
    return apart == 0 or (apart == 1 and one.suit == other.suit)


def serves(measure, hand, card, rules):
    if measure in ("for-meld", "no-meld"):
        return melded((*hand, card), rules) > melded(hand, rules)
    sevens = {hand, *(tuple(sorted((*six, card))) for six in combinations(hand, 6))}
    if measure == "for-chinchon":
        return any(brute.is_chinchon(seven, rules) for seven in sevens)
    scores = (brute.cut_score(seven, rules) for seven in sevens)
    return any(each is not None and (measure == "for-cut" or each < 0) for each in scores)


def check(slip):
    """Every claim is true of the better move, and what it says for that is not true of mine."""
    view, rules, said, played = slip.view, slip.view.rules, slip.contrast, slip.played
    ending = said.then or slip.advice.move
    eight = (*view.hand, *view.pile[-1:] * bool(said.then))
    kept = less(eight, [ending.card] * bool(ending.card))
    mine = less(view.hand, [played.card] * bool(played.card))
    points = [brute.least_points(hand, rules) for hand in (kept, mine)]
    total = view.scores[view.seat]
    assert played != slip.advice.move
    match said.measure:
        case "rejoin":
            assert (played.kind, ending.kind) == ("retire", "rejoin")
        case "chinchon":
            assert brute.is_chinchon(kept, rules)
            assert played.kind == "pile" or not brute.is_chinchon(mine, rules)
        case "cut":
            assert (
                ending.kind == "cut" != played.kind and brute.cut_score(kept, rules) == said.better
            )
        case "cut-score":
            assert (
                brute.cut_score(kept, rules)
                == said.better
                < said.mine
                == brute.cut_score(mine, rules)
            )
        case "at-limit":
            assert played.kind == "cut" != ending.kind and not rules.rounds
            assert total + brute.cut_score(mine, rules) == said.mine >= rules.limit
        case "behind":
            rivals = [t for n, t in enumerate(view.scores) if n != view.seat and n not in view.out]
            assert played.kind == "cut" != ending.kind and total - min(rivals) == said.mine > 0
            assert view.round_number == rules.rounds or max(rivals) + 20 >= rules.limit
        case "wild":
            (wild,) = said.cards
            assert brute.is_wild(wild, rules) and kept.count(wild) > mine.count(wild)
        case "meld":
            assert brute.is_meld(tuple(sorted(said.cards)), rules) and Counter(
                said.cards
            ) <= Counter(kept)
            assert not Counter(said.cards) <= Counter(mine)
            assert points == [said.better, said.mine] and said.better < said.mine
        case "points":
            assert points == [said.better, said.mine] and said.better < said.mine
        case "feeds":
            seats = [n % len(view.scores) for n in range(view.seat + 1, view.seat + 9)]
            assert said.seat == next(seat for seat in seats if seat not in view.out)
            taken = taken_by(view, said.seat)
            assert said.cards and all(
                c in taken and goes_with(c, played.card, rules) for c in said.cards
            )
            assert not any(goes_with(card, ending.card, rules) for card in taken)
        case "no-meld":
            top = view.pile[-1]
            groups = brute.groups((*mine, top), 3)
            assert not any(
                top in g and g.count(top) > mine.count(top) and brute.is_meld(g, rules)
                for g in groups
            )
            outs = [card for card in unseen(view) if serves("no-meld", mine, card, rules)]
            assert (
                played.kind == "pile"
                and sorted(said.cards) == outs
                and said.better == len(outs) > 0
            )
        case _:
            _check_waits(view, said, kept, () if played.kind == "cut" else mine)
    if said.pair:
        thrown, other = said.pair
        assert thrown is played.card and Counter(said.pair) <= Counter(kept)
        assert any(brute.is_meld(tuple(sorted((thrown, other, out))), rules) for out in said.cards)
    if said.either_breaks:
        threes = (
            sorted((ending.card, c, out)) for c in less(mine, [ending.card]) for out in said.others
        )
        assert any(brute.is_meld(tuple(three), rules) for three in threes)


def _check_waits(view, said, kept, mine):
    def outs(hand, among):
        return sorted(
            card for card in among if hand and serves(said.measure, hand, card, view.rules)
        )

    assert (sorted(said.cards), sorted(said.others)) == (
        outs(kept, unseen(view)),
        outs(mine, unseen(view)),
    )
    assert said.better == len(said.cards) > len(said.others) == said.mine
    out, *six = said.example
    assert out in said.cards and out not in said.others and len(less(kept, six)) == 1
    if said.measure == "for-meld":
        assert melded(said.example, view.rules) > melded(kept, view.rules)
    else:
        assert brute.can_cut(said.example, view.rules)
    better, own = outs(kept, seen(view)), outs(mine, seen(view))
    gone = less(seen(view), view.pile[-1:] * (not view.drawn))
    assert sorted(said.gone) == sorted(c for c in gone if (c in better) != (c in own))
