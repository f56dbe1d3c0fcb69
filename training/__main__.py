"""Teach the expert from nothing, by playing against the tips and against itself."""

import argparse
from collections import deque
from pathlib import Path

import numpy as np

from engine.computers.expert.network import FIRST_SCALE, LATER_SCALE
from training import agreement, export
from training.fitting import Learner, best_odds, better_tells
from training.lessons import Array, Simulator

GAMES_A_TERM = 250
HOUSE_RULES = 0.25
"""The share of games under random rules, at 2 to 4 seats."""
AMONG_PEERS = 0.1
"""The share of games in which other seats may be the expert's too."""
REPORTS = 6


def train(simulator: Simulator, terms: int, seed: int, path: Path) -> None:
    rng = np.random.default_rng(seed)
    tells, odds = np.ones(simulator.tells), np.array([3.0, 6.0, 0.1])
    simulator.teach(simulator.blank(), tells, odds)
    sample = simulator.play(int(rng.integers(1 << 62)), GAMES_A_TERM, 0.5, studied=True)
    learner = Learner(simulator.layers, sample, rng)
    outlooks: deque[Array] = deque(maxlen=160)
    for term in range(1, terms + 1):
        left = 1 - term / terms
        simulator.teach(learner.layers(), tells, odds)
        played = simulator.play(
            int(rng.integers(1 << 62)), GAMES_A_TERM, HOUSE_RULES, AMONG_PEERS, studied=True
        )
        learner.study(played, 1e-5 + 1e-3 * left)
        tells = better_tells(tells, played, 0.3 * left * left)
        outlooks.append(played.outlooks)
        if term % 160 == 0 and left > 0.4:
            odds = best_odds(odds, np.concatenate(outlooks))
        if term % max(terms // REPORTS, 1) == 0 or term == terms:
            won = np.mean([simulator.play(batch, 1000).won for batch in range(4)])
            print(
                f"{term * GAMES_A_TERM} games played: wins {won:.1%} against the tips", flush=True
            )
            scales = [FIRST_SCALE, LATER_SCALE, LATER_SCALE]
            export.write(learner.layers(), scales, tells, odds, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=480_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=export.MODULE)
    args = parser.parse_args()
    simulator = Simulator()
    agreement.check(simulator, games=20)
    train(simulator, max(args.games // GAMES_A_TERM, 1), args.seed, args.out)


if __name__ == "__main__":
    main()
