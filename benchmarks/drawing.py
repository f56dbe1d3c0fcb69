"""CPU of drawing and encoding pictures, beside Pillow's save: python -m benchmarks.drawing

A thousand games with four thousand different names take turns, so no timed picture repeats.
"""

import random
import string
import time
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from statistics import mean
from typing import TypeVar

from PIL import Image

import render
from art import samples
from engine import Game, computer
from engine.rules import PRESETS
from render import palette, png
from render.canvas import WIDTH
from render.scenes import Player, Scene

GAMES, LARGE_GAMES, LAPS = 1000, 500, 3
Thing = TypeVar("Thing")


def timed(work: Callable[[Thing], bytes], things: Sequence[Thing]) -> tuple[float, list[int]]:
    """Milliseconds of CPU for each thing, and the sizes of the results."""
    start = time.process_time()
    sizes = [len(work(thing)) for thing in things]
    return 1000 * (time.process_time() - start) / len(things), sizes


def save(picture: Image.Image, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> bytes:
    """Pillow's quickest palette save that keeps the size down."""
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1, compress_type=strategy)
    return file.getvalue()


def report(name: str, scenes: Sequence[Scene]) -> None:
    cpu, sizes = timed(render.draw, scenes)
    some = scenes[:: max(len(scenes) // 100, 1)]
    pictures = [Image.open(BytesIO(render.draw(scene))).copy() for scene in some]
    colours = palette.packed()
    rows = [bytearray(b"\0" + each.tobytes("raw", "P", WIDTH + 1)) for each in pictures]
    encoding, _ = timed(partial(png.encode, width=WIDTH, palette=colours), rows)
    pillow, saved = timed(save, pictures)
    runs, run_sizes = timed(partial(save, strategy=zlib.Z_RLE), pictures)
    print(
        f"{name:18} {len(scenes):5} drawn, {cpu:5.2f} ms each, {mean(sizes) / 1000:.0f} KB, at most"
        f" {max(sizes) / 1000:.0f}; encoding {encoding:.2f} ms, {encoding / pillow:.0%} of Pillow's"
        f" {pillow:.2f} ms for {mean(saved) / 1000:.0f} KB"
        f" (run lengths only: {runs:.2f} ms, {mean(run_sizes) / 1000:.0f} KB)"
    )


def advance(game: Game, moves: int) -> Game:
    for _ in range(moves):
        if not game.over:
            game = game.play(computer("normal").choose(game.view(game.turn)))
    return game


def stranger(dice: random.Random) -> Player:
    letters = dice.choices(string.ascii_lowercase + "áéñ_7", k=dice.randint(3, 16))
    return Player("".join(letters).title(), "Player")


def eight_seats(dice: random.Random) -> None:
    """Two packs of 48 with jokers, and lay-offs on everybody's melds."""
    games = [Game.new(8, seed, PRESETS["argentina"]) for seed in range(LARGE_GAMES)]
    tables = [
        (advance(game, dice.randrange(300)), tuple(stranger(dice) for _ in range(8)))
        for game in games
    ]
    for lap in range(1, LAPS + 1):
        tables = [(advance(game, 3), who) for game, who in tables]
        report(f"8: panel, lap {lap}", [samples.panel(g.view(g.turn), who) for g, who in tables])
    report("8: table", [samples.table(game, who) for game, who in tables])
    ended = [(game, who) for game, who in tables if game.rounds]
    report("8: showdown", [samples.showdown(g.rounds[-1], g.rules, who) for g, who in ended])
    report("8: standings", [samples.standings(advance(g, 9999), who) for g, who in ended[:40]])


def main() -> None:
    dice = random.Random(1)
    games = [advance(Game.new(4, seed), dice.randrange(150)) for seed in range(GAMES)]
    names = [tuple(stranger(dice) for _ in range(4)) for _ in games]
    print(f"first draw: {timed(render.draw, [samples.panel(games[0].view(0))])[0]:.0f} ms")
    start = time.process_time()
    render.warm_up()
    print(f"warm_up: {1000 * (time.process_time() - start):.0f} ms")
    for lap in range(1, LAPS + 1):
        games = [advance(game, 3) for game in games]
        tables = list(zip(games, names, strict=True))
        report(f"panel, lap {lap}", [samples.panel(g.view(g.turn), who) for g, who in tables])
    machines = tuple(Player(name, name, computer=True) for name in ("Paco", "Lola", "Curro"))
    solo = [(advance(game, 3), (who[0], *machines)) for game, who in tables]
    report("panel, solo", [samples.panel(g.view(g.turn), who) for g, who in solo])
    report("table", [samples.table(game, who) for game, who in tables])
    ended = [(game, who) for game, who in tables if game.rounds][:300]
    report("showdown", [samples.showdown(g.rounds[-1], g.rules, who) for g, who in ended])
    report("standings", [samples.standings(advance(g, 9999), who) for g, who in ended[:40]])
    eight_seats(dice)


if __name__ == "__main__":
    main()
