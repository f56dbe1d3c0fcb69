"""The CPU of a solo tap, against that of a bare discord.py bot: python -m benchmarks.cost"""

import argparse
import asyncio
import itertools
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import bare_bot, stock
from benchmarks.figures import Report
from benchmarks.pace import RATE, paced
from tests.wire.messages import Message, Tap
from tests.wire.player import Player
from tests.wire.process import Bot, free_port
from tests.wire.standin import StandIn

PLAYERS, SLICE = 200, 400
DRAWING = "chinchon_drawing_seconds_total"


async def seat(bot: Bot, level: str) -> list[Player]:
    players = [Player(bot.discord) for _ in range(PLAYERS)]
    with stock.filling(bot.database) as sql:
        for player in players:
            await stock.store(sql, "solo", player.channel, [player.user], stock.under_way(), level)
    return players


async def with_panels(players: list[Player]) -> Iterator[Player]:
    for player in players:
        await player.command("solo")
    return itertools.cycle(players)


def bare_program(panels: list[Message], folder: Path) -> list[str]:
    """With the picture nearest to the panels' mean size, and their usual rows of buttons."""
    pictures = [picture for panel in panels for picture in panel.pictures]
    mean = sum(map(len, pictures)) / len(panels)
    (folder / "fixed.png").write_bytes(min(pictures, key=lambda picture: abs(len(picture) - mean)))
    rows = statistics.mode(
        tuple(str(len(row["components"])) for row in panel.components if row["type"] == 1)
        for panel in panels
    )
    return [sys.executable, bare_bot.__file__, str(folder / "fixed.png"), *rows]


def bare_tap(player: Player) -> Tap:
    return player.tap(player.panel, "Tap")


async def measure(report: Report, rounds: int, folder: Path) -> None:
    async with (
        StandIn() as ours,
        StandIn() as theirs,
        Bot(ours, folder, metrics_port=free_port()) as bot,
    ):
        seated = {level: await seat(bot, level) for level in ("normal", "expert")}
        await bot.start()
        players = {level: await with_panels(each) for level, each in seated.items()}
        await paced(bot, players["normal"], 2 * SLICE)
        program = bare_program([player.panel for player in seated["normal"]], folder)
        async with Bot(theirs, folder, program) as bare:
            await bare.start()
            bare_players = await with_panels([Player(theirs) for _ in range(PLAYERS)])
            spent, ratios = Counter[str](), []
            # In turns, so that whatever else the machine does weighs on all alike.
            for _ in range(rounds):
                took = {"bare": await paced(bare, bare_players, SLICE, bare_tap)}
                for level in players:
                    drawn = await bot.metric(DRAWING)
                    took[level] = await paced(bot, players[level], SLICE)
                    took[f"{level} drawing"] = await bot.metric(DRAWING) - drawn
                spent.update(took)
                ratios.append(took["normal"] / took["bare"])
    cost = {name: 1000 * seconds / (rounds * SLICE) for name, seconds in spent.items()}
    report.note(
        f"{rounds * SLICE:,} taps each at {RATE:.0f} a second; the bare bot sends"
        f" {Path(program[2]).stat().st_size:,} bytes and {sum(map(int, program[3:]))} buttons"
    )
    report.note(f"bare: {cost['bare']:.2f} ms a tap")
    normal, expert = (
        f"{level}: {cost[level]:.2f} ms a tap, {cost[level] / cost['bare']:.2f} times bare;"
        f" drawing is {cost[f'{level} drawing'] / cost[level]:.0%}"
        for level in players
    )
    report.note(normal)
    report.note(f"by round, from {min(ratios):.1f} to {max(ratios):.1f} times")
    report.note(expert)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    options, report = parser.parse_args(), Report()
    with TemporaryDirectory() as folder:
        asyncio.run(measure(report, options.rounds, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
