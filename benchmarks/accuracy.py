"""How often the coach is right: python -m benchmarks.accuracy [order|hints|cuts]

order: how often one game's accuracy ranks two players as their strength does.
hints: whether a turn's hints agree, and whether an unusual move comes with a reason.
cuts: how often the question before a losing cut is asked, and how often it is right.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise, product
from typing import Any

from benchmarks.styles import STYLES
from engine import Game, Move, Rules, arrange, computer
from engine.coach import Advice, accuracy, advise, cut_likely_loses, decisions, review_of
from engine.computers import LEVELS, Computer
from engine.pack import is_wild
from engine.rules import OPTIONS, PRESETS, SEATS
from engine.view import View

NORMAL = computer("normal")
WEAKEST_FIRST = {"easy": LEVELS["easy"], "normal": NORMAL, "counter": STYLES["counter"]}
TABLES = ("classic", 4), ("classic", 2), ("classic", 8), ("three", 4), ("argentina", 4)


def with_random_rules(seed: int) -> Game:
    pick = random.Random(seed).choice
    rules: dict[str, Any] = {name: pick(values) for name, values in OPTIONS.items()}
    return Game.new(pick(SEATS), seed, Rules(**rules))


def turns(game: Game, one: Computer = NORMAL, seat: int = 0) -> Iterator[tuple[View, Move, Game]]:
    """Each view, the move made in it and the game after that. The other seats are `normal`."""
    while not game.over:
        view = game.view(game.turn)
        move = (one if view.seat == seat else NORMAL).choose(view)
        game = game.play(move)
        yield view, move, game


def order(seeds: range) -> None:
    grades: dict[str, list[int]] = {name: [] for name in WEAKEST_FIRST}
    seconds, reviews, moves = 0.0, [], 0
    for seed, (name, player) in product(seeds, WEAKEST_FIRST.items()):
        *_, (_, _, game) = turns(Game.new(4, seed), player, seed % 4)
        made, start = list(decisions(game, seed % 4)), time.process_time()
        if (grade := accuracy(made)) is not None:
            grades[name].append(grade)
        seconds, moves = seconds + time.process_time() - start, moves + len(made)
        if seed % 10 == 0:
            start = time.process_time()
            review_of(made)
            reviews.append(time.process_time() - start)
    for name, each in grades.items():
        print(f"{name}: mean {statistics.mean(each):.1f}, deviation {statistics.stdev(each):.1f}")
    print("| ranked right | one game each | ten games each |\n|---|---|---|")
    for weaker, stronger in combinations(grades, 2):
        one, ten = (
            ranked_right(means(grades[weaker], games), means(grades[stronger], games))
            for games in (1, 10)
        )
        print(f"| {weaker} below {stronger} | {one:.0%} | {ten:.0%} |")
    in_order = [a < b < c for a, b, c in zip(*grades.values(), strict=False)]
    print(f"all three in order from one game of the same deals: {statistics.mean(in_order):.0%}")
    games = len(seeds) * len(grades)
    print(f"accuracy: {1000 * seconds / moves:.2f} ms a move, {1000 * seconds / games:.0f} a game")
    print(f"review: {1000 * statistics.mean(reviews):.0f} ms a game")


def means(grades: list[int], games: int) -> list[float]:
    return [statistics.mean(grades[at : at + games]) for at in range(0, len(grades), games)]


def ranked_right(weaker: list[float], stronger: list[float]) -> float:
    """Over every pair, so mostly of different deals. A tie counts as half."""
    return statistics.mean((a < b) + (a == b) / 2 for a, b in product(weaker, stronger))


def hints(seeds: range) -> None:
    counts: Counter[str] = Counter()
    for seed in seeds:
        dealt = with_random_rules(seed) if seed % 2 else Game.new(4, seed)
        views = [view for view, _, _ in turns(dealt, computer("expert")) if view.seat == 0]
        given = [advise(view) for view in views]
        for view, advice in zip(views, given, strict=True):
            counts.update(["hints", *what_it_says(view, advice)])
        for draw, ending in pairwise(given):
            if draw.reason == "take-to-cut":
                counts["told that a card lets them cut"] += 1
                counts["told that a card lets them cut, then to play on"] += (
                    ending.move.kind != "cut"
                )
    for what, count in sorted(counts.items()):
        print(f"{count:7,} {what}")


def what_it_says(view: View, advice: Advice) -> Iterator[str]:
    unusual = ["goes against a tip"] if advice.despite else []
    if advice.move.kind == "discard" and advice.card and advice.reason != "chinchon":
        if view.moves[-1].kind == "cut":
            unusual.append("passes up a cut")
        elif is_wild(advice.card, view.rules):
            unusual.append("throws a wild")
        elif advice.card not in arrange(view.hand, view.rules).loose:
            unusual.append("throws from a meld")
    for what in unusual:
        yield what
        if not advice.despite:
            yield f"{what}, without saying that it is an exception"
        elif advice.reason in ("close-call", "on-balance"):
            yield f"{what}, with no more reason than {advice.reason}"


def cuts(seeds: range) -> None:
    print("| table | cuts | asked | right | losing cuts that were asked about |")
    print("|---|---|---|---|---|")
    for preset, seats in TABLES:
        row = questions([Game.new(seats, seed, PRESETS[preset]) for seed in seeds])
        print(f"| {preset}:{seats} | {row} |", flush=True)
    print(f"| random rules and seats | {questions([*map(with_random_rules, seeds)])} |")


def questions(deals: list[Game]) -> str:
    outcomes = Counter(
        (cut_likely_loses(view, move), has_lost(view.seat, after))
        for dealt in deals
        for view, move, after in turns(dealt)
        if move.kind == "cut"
    )
    right = outcomes[True, True]
    asked, lost = right + outcomes[True, False], right + outcomes[False, True]
    return (
        f"{outcomes.total():,} | {asked} ({asked / outcomes.total():.1%})"
        f" | {right / max(asked, 1):.0%} | {right} of {lost}"
    )


def has_lost(seat: int, game: Game) -> bool:
    return seat in game.out or (game.over and seat not in game.winners)


def main() -> None:
    measures = {"order": order, "hints": hints, "cuts": cuts}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", nargs="?", choices=measures, default="order")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=81_000_000)
    args = parser.parse_args()
    measures[args.measure](range(args.first_seed, args.first_seed + args.games))


if __name__ == "__main__":
    main()
