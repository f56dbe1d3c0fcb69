"""One player against three of another, on the default rules: python -m benchmarks.levels

Each deal is played four times, with the one player in each seat; an equal player wins 25%.
"""

import argparse
import statistics
import time
from itertools import permutations

from benchmarks.styles import STYLES
from engine import Game
from engine.computers import LEVELS, Computer

SEATS = 4
PLAYERS = LEVELS | STYLES
PAIRINGS = [
    *permutations(LEVELS, 2),
    *(("expert", style) for style in STYLES),
    *((style, "normal") for style in STYLES),
]


def share_of_wins(one: Computer, others: Computer, seed: int, seconds: list[float]) -> float:
    """Over the four seats of one deal. The CPU time of each of its moves is added to `seconds`."""
    share = 0.0
    for seat in range(SEATS):
        game = Game.new(SEATS, seed)
        while not game.over:
            view, start = game.view(game.turn), time.process_time()
            move = (one if view.seat == seat else others).choose(view)
            if view.seat == seat:
                seconds.append(time.process_time() - start)
            game = game.play(move)
        if seat in game.winners:
            share += 1 / len(game.winners) / SEATS
    return share


def table_row(one: str, others: str, seeds: range) -> str:
    seconds: list[float] = []
    shares = [share_of_wins(PLAYERS[one], PLAYERS[others], seed, seconds) for seed in seeds]
    # The games of one deal are not independent, so the interval is over deals.
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    wins, games = statistics.mean(shares), SEATS * len(seeds)
    return (
        f"| {one} | {others} | {wins:.1%} ± {margin:.1%} | {games:,}"
        f" | {1000 * statistics.mean(seconds):.2f} | {1000 * max(seconds):.1f} |"
    )


def pairing(text: str) -> tuple[str, str]:
    one, _, others = text.partition(":")
    if one not in PLAYERS or others not in PLAYERS:
        raise argparse.ArgumentTypeError(f"write ONE:OTHERS, each one of {', '.join(PLAYERS)}")
    return one, others


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", type=pairing, help="such as expert:normal")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + max(args.games // SEATS, 2))
    print("| one | against three | wins (95% interval) | games | ms a move | longest, ms |")
    print("|---|---|---|---|---|---|")
    for one, others in args.pairings or PAIRINGS:
        print(table_row(one, others, seeds), flush=True)


if __name__ == "__main__":
    main()
