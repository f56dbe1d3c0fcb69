"""What the public totals say of a cut: whether it may end the game, and with whom in the lead."""

from bisect import bisect_left
from math import prod

from engine.moves import Move
from engine.view import View

LIKELY = 0.5
CAUGHT = (3, 5, 6, 8, 9, 10, 11, 12, 14, 15, 17, 19, 21, 23, 25, 28, 31, 34, 39, 45)
"""Twenty equally likely scores of a hand caught by a cut, from games among four `normal`."""
_NEAR_THE_LIMIT = 20  # points; a hand caught by a cut often costs as much


def cut_likely_loses(view: View, move: Move) -> bool:
    """Whether this cut is likely to end the game, or this seat's part in it, with it losing."""
    if move.kind != "cut" or move.card is None or view.leaves_chinchon(move.card):
        return False
    score = view.cut_score(move.card)
    return score is not None and _chance_of_losing(view, score) > LIKELY


def behind_the_lead(view: View) -> int:
    return view.scores[view.seat] - min(view.scores[seat] for seat in _rivals(view))


def about_to_end_it(view: View) -> int | None:
    """The rival who is near a limit at which the game would end."""
    rules, rivals = view.rules, _rivals(view)
    if not rules.has_limit or rules.knocks_out(1 + len(rivals)):
        return None
    last = max(rivals, key=view.scores.__getitem__)
    return last if view.scores[last] + _NEAR_THE_LIMIT >= rules.limit else None


def is_last_round(view: View) -> bool:
    return view.round_number == view.rules.rounds


def _chance_of_losing(view: View, score: int) -> float:
    rules, mine = view.rules, view.scores[view.seat] + score
    theirs = [view.scores[seat] for seat in _rivals(view)]
    beaten = 1 - prod(1 - _ends_below(mine, total) for total in theirs)
    if not rules.has_limit:
        return beaten if is_last_round(view) else 0.0
    stay = [_ends_below(rules.limit, total) for total in theirs]
    knocks_out = rules.knocks_out(1 + len(theirs))
    if rules.reaches_limit(mine):
        if knocks_out and rules.come_back and view.seat not in view.rejoined:
            return beaten - _two_or_more(stay)  # with two left in, the game goes on
        return beaten
    if knocks_out:
        return 0.0  # it can only end with this seat as the last one in
    goes_on_in_the_lead = prod(
        chance - _ends_below(mine, total) for chance, total in zip(stay, theirs, strict=True)
    )
    return beaten - (prod(stay) - goes_on_in_the_lead)


def _ends_below(mark: int, total: int) -> float:
    return bisect_left(CAUGHT, mark - total) / len(CAUGHT)


def _two_or_more(chances: list[float]) -> float:
    none, one = 1.0, 0.0
    for chance in chances:
        none, one = none * (1 - chance), one * (1 - chance) + none * chance
    return 1 - none - one


def _rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.scores)) if seat != view.seat and seat not in view.out]
