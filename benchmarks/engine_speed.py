"""CPU of a whole game among `normal` computers: python -m benchmarks.engine_speed"""

import secrets
import time

from engine import Game, Rules, computer
from engine.rules import PRESETS

GAMES = 200


def milliseconds_a_game(rules: Rules, seats: int) -> tuple[float, float]:
    player, moves = computer("normal"), 0
    start = time.process_time()
    for _ in range(GAMES):
        game = Game.new(seats=seats, seed=secrets.randbits(128), rules=rules)
        while not game.over:
            game = game.play(player.choose(game.view(game.turn)))
        moves += len(game.history)
    return 1000 * (time.process_time() - start) / GAMES, moves / GAMES


if __name__ == "__main__":
    for name, seats in ("classic", 4), ("argentina", 4), ("classic", 8):
        cpu, moves = milliseconds_a_game(PRESETS[name], seats)
        print(f"{name} at {seats} seats: {cpu:.1f} ms of CPU a game of {moves:.0f} moves")
    print(f"Each is the mean over {GAMES} fresh seeds.")
