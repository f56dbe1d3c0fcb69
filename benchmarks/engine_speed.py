"""CPU of a whole game among four `normal` computers: python -m benchmarks.engine_speed"""

import secrets
import time

from engine import Game, Rules, computer

GAMES = 200


def milliseconds_a_game(rules: Rules) -> tuple[float, float]:
    player, moves = computer("normal"), 0
    start = time.process_time()
    for _ in range(GAMES):
        game = Game.new(seats=4, seed=secrets.randbits(128), rules=rules)
        while not game.over:
            game = game.play(player.choose(game.view(game.turn)))
        moves += len(game.history)
    return 1000 * (time.process_time() - start) / GAMES, moves / GAMES


if __name__ == "__main__":
    for name, rules in ("default", Rules()), ("48 cards, jokers", Rules(pack=48, wilds="jokers")):
        cpu, moves = milliseconds_a_game(rules)
        print(f"{name}: {cpu:.1f} ms of CPU a game of {moves:.0f} moves, over {GAMES} fresh seeds")
