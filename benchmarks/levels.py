"""One player against a table of another: python -m benchmarks.levels

Each deal is played with the one player in every seat in turn. With --trainer, the C++ trainer
plays `expert` against `normal` in place of the engine, about a hundred times as fast.
"""

import argparse
import statistics
import time
from itertools import chain, permutations, product

from benchmarks.styles import STYLES
from engine import Game, Rules
from engine.computers import LEVELS, Computer
from engine.rules import PRESETS, SEATS
from training import export
from training.trainer import Terms, Trainer

PLAYERS = LEVELS | STYLES
PAIRINGS = [
    *permutations(LEVELS, 2),
    *(("expert", style) for style in STYLES),
    *((style, "normal") for style in STYLES),
]


def share_of_wins(one: Computer, others: Computer, dealt: Game, seconds: list[float]) -> float:
    """Over all the seats of one deal. The CPU time of each of its moves is added to `seconds`."""
    share, seats = 0.0, len(dealt.scores)
    for seat in range(seats):
        game = dealt
        while not game.over and seat not in game.out:
            view, start = game.view(game.turn), time.process_time()
            move = (one if view.seat == seat else others).choose(view)
            if view.seat == seat:
                seconds.append(time.process_time() - start)
            game = game.play(move)
        if seat in game.winners:
            share += 1 / len(game.winners) / seats
    return share


def wins(shares: list[float], seats: int) -> str:
    mean, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    return f"{mean:.1%} ± {margin:.1%} | {mean * seats:.2f} ± {margin * seats:.2f}"


def in_the_engine(one: str, others: str, rules: Rules, seats: int, seed: int, games: int) -> str:
    seconds: list[float] = []
    deals = [Game.new(seats, seed + deal, rules) for deal in range(max(games // seats, 2))]
    # The games of one deal are not independent, so the interval is over deals.
    shares = [share_of_wins(PLAYERS[one], PLAYERS[others], dealt, seconds) for dealt in deals]
    return (
        f"{wins(shares, seats)} | {seats * len(deals):,}"
        f" | {1000 * statistics.mean(seconds):.2f} | {1000 * max(seconds):.1f}"
    )


def in_the_trainer(trainer: Trainer, rules: Rules, seats: int, seed: int, games: int) -> str:
    terms = [Terms(rules, seats, 1 << game % seats) for game in range(games)]
    return f"{wins(trainer.play(seed, terms).wins.tolist(), seats)} | {games:,} | |"


def table(text: str) -> tuple[str, int]:
    preset, _, seats = text.partition(":")
    if preset not in PRESETS or seats not in map(str, SEATS):
        raise argparse.ArgumentTypeError(f"write PRESET:SEATS, with one of {', '.join(PRESETS)}")
    return preset, int(seats)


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
    parser.add_argument(
        "--tables", nargs="+", type=table, default=[("classic", 4)], help="such as spain:6"
    )
    parser.add_argument("--trainer", action="store_true")
    args = parser.parse_args()
    pairings = args.pairings or ([("expert", "normal")] if args.trainer else PAIRINGS)
    if args.trainer and pairings != [("expert", "normal")]:
        parser.error("the trainer plays only expert:normal")
    if STYLES.keys() & chain(*pairings) and args.tables != [("classic", 4)]:
        parser.error("the styles play only at classic:4; name a pairing such as expert:normal")
    if args.trainer:
        trainer = Trainer()
        trainer.teach(export.read())
    print("| table | one | against | wins (95%) | of an even share | games | ms a move | longest |")
    print("|---|---|---|---|---|---|---|---|")
    for (preset, seats), (one, others) in product(args.tables, pairings):
        terms = PRESETS[preset], seats, args.first_seed, args.games
        row = (
            in_the_trainer(trainer, *terms) if args.trainer else in_the_engine(one, others, *terms)
        )
        print(f"| {preset}:{seats} | {one} | {others} | {row} |", flush=True)


if __name__ == "__main__":
    main()
