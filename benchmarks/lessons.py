"""Whether reviews and replays are true: python -m benchmarks.lessons [--games N] [--replays N]

A beginner plays seat 0, in half of the games under random rules. Every claim of every lesson is
checked by the tests' brute force.
"""

import argparse
from collections import Counter

from engine.coach import decisions, review_of
from tests.engine import claims
from tests.engine.test_lessons import beginners_game, mixed, replays_to_its_result
from tests.positions import play_out

FIRST_SEED = 82_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--replays", type=int, default=1000)
    options, measures, false = parser.parse_args(), Counter[str](), 0
    for seed in range(FIRST_SEED, FIRST_SEED + options.games):
        for slip in review_of(decisions(beginners_game(seed), 0)).lessons:
            measures[slip.contrast.measure] += 1
            try:
                claims.check(slip)
            except AssertionError:
                false += 1
                print(f"False in game {seed}: {slip.view.hand}, {slip.played}, {slip.contrast}")
    print(f"{measures.total():,} lessons, {false} false: {dict(measures.most_common())}")
    seeds = range(FIRST_SEED, FIRST_SEED + options.replays)
    wrong = sum(not replays_to_its_result(play_out(mixed(seed))) for seed in seeds)
    print(f"{len(seeds):,} replays, {wrong} with another result")
    raise SystemExit(bool(false or wrong))


if __name__ == "__main__":
    main()
