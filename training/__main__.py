"""Teach the expert by playing against the tips and against itself."""

import argparse
import random
from collections import deque
from pathlib import Path

import numpy as np

from engine.rules import DEFAULT_RULES
from training import export
from training.curriculum import any_terms
from training.fitting import Learner, best_odds, better_tells
from training.trainer import Array, Knowledge, Played, Terms, Trainer

GAMES_A_TERM = 250
REPORTS = 12
_WARMING_UP = 20  # terms, while there are few lessons to pick from


def train(
    trainer: Trainer, start: Knowledge, rate: float, terms: int, seed: int, path: Path
) -> None:
    chance, (layers, tells, odds) = random.Random(seed), start

    def play_a_term() -> Played:
        games = [any_terms(chance) for _ in range(GAMES_A_TERM)]
        return trainer.play(chance.getrandbits(62), games, studied=True)

    trainer.teach(start)
    learner = Learner(layers, play_a_term(), np.random.default_rng(seed))
    outlooks: deque[Array] = deque(maxlen=240)
    for term in range(1, terms + 1):
        left = 1 - term / terms
        played = play_a_term()
        learner.study(played, rate * min(left + 0.01, term / _WARMING_UP))
        tells = better_tells(tells, played, 0.2 * left * left)
        outlooks.append(played.outlooks)
        if term % 240 == 0 and left > 0.5:
            odds = best_odds(odds, np.concatenate(outlooks))
        knowledge = Knowledge(learner.layers(), tells, odds)
        trainer.teach(knowledge)
        if term % max(terms // REPORTS, 1) == 0 or term == terms:
            won = trainer.play(0, [Terms(DEFAULT_RULES, 4)] * 4000).wins.mean()
            print(f"{term * GAMES_A_TERM} games: wins {won:.1%} against the tips", flush=True)
            export.write(knowledge, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=export.MODULE)
    parser.add_argument("--rate", type=float, default=7e-4, help="of learning, at the start")
    parser.add_argument("--resume", type=Path, help="go on from the weights in this file")
    args = parser.parse_args()
    trainer = Trainer()
    start = export.read(args.resume) if args.resume else trainer.blank()
    train(trainer, start, args.rate, max(args.games // GAMES_A_TERM, 1), args.seed, args.out)


if __name__ == "__main__":
    main()
