"""Whether stored games or finished ones make the bot heavier: python -m benchmarks.growth"""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import stock
from benchmarks.figures import Report
from benchmarks.pace import paced
from data import guilds
from engine import Rules
from engine.computers import LEVELS
from tests.wire.party import Party
from tests.wire.player import Player, new_user
from tests.wire.process import Bot
from tests.wire.standin import StandIn

TAPS = 1500


async def fill(bot: Bot, games: int) -> list[Player]:
    """Nine in ten are finished, over 80 days. Gives the owners of the others, which lie idle."""
    finished = [stock.stages()[-1] for _ in range(200)]
    unfinished = [stock.under_way() for _ in range(200)]
    idle = [Player(bot.discord, random.choice(bot.discord.guilds) + 1) for _ in range(games // 10)]
    with stock.filling(bot.database) as sql:
        for player in idle:
            own = player.channel, [player.user]
            for days_ago in sorted(random.sample(range(2, 80), 8), reverse=True):
                kind = "daily" if days_ago % 4 == 0 else "solo"
                await stock.store(sql, kind, *own, random.choice(finished), "normal", days_ago)
            four = [player.user, new_user(), new_user(), new_user()]
            await stock.store(sql, "table", player.channel, four, random.choice(finished), "normal")
            await stock.store(sql, "solo", *own, random.choice(unfinished), "normal")
        for first in range(0, len(idle), 20):
            await stock.store_tournament(
                sql, idle[first].channel, [p.user for p in idle[first : first + 20]]
            )
    return idle


async def with_stored(report: Report, games: int, folder: Path) -> tuple[float, float, float]:
    async with StandIn(guilds=1000) as discord, Bot(discord, folder) as bot:
        idle, starts = await fill(bot, games), []
        for _ in range(5):
            await bot.kill()
            began = time.monotonic()
            await bot.start()
            await random.choice(idle).command("solo")
            starts.append(time.monotonic() - began)
        players = random.sample(idle, 500)
        cpu = await paced(bot, iter(players), len(players), lambda player: player.command("solo"))
        cpu += await paced(bot, itertools.cycle(players), TAPS - len(players))
        start, memory, cost = statistics.median(starts), bot.megabytes, 1000 * cpu / TAPS
        report.note(
            f"{games:,} stored games ({bot.database.stat().st_size / 1e6:.0f} MB): first answer"
            f" after {start:.2f} s, {memory:.0f} MB of memory, {cost:.2f} ms a tap"
        )
        return start, memory, cost


async def stored(report: Report) -> None:
    figures = []
    for games in 10_000, 100_000:
        with TemporaryDirectory() as folder:
            figures.append(await with_stored(report, games, Path(folder)))
    for name, few, many in zip(("start-up", "memory", "a tap"), *figures, strict=True):
        report.note(f"{name}: {many / few:.2f} times")


async def size(report: Report, folder: Path) -> None:
    """Games are saved round by round, side by side, as rows that grow and shrink leave gaps."""
    games, path = [stock.stages() for _ in range(100)], folder / "size.db"
    with stock.filling(path):
        empty = path.stat().st_size
    with stock.filling(path) as sql:
        for _ in range(20):
            live = [
                await stock.store(sql, "solo", 1, [n + 1], each[0], "normal")
                for n, each in enumerate(games)
            ]
            for step in range(20, max(map(len, games)) + 20, 20):
                for n, states in enumerate(games):
                    if not live[n].ended:
                        live[n] = await stock.advance(
                            sql, live[n], states[min(step, len(states) - 1)]
                        )
    each = (path.stat().st_size - empty) / (20 * len(games))
    report.note(f"a finished game takes {each:,.0f} bytes of the file")


async def finished(report: Report, games: int, folder: Path) -> None:
    """Whole games to 50 points, from the deal, each by people whom the bot has never met."""
    async with StandIn(guilds=100) as discord, Bot(discord, folder, tap_limit=False) as bot:
        discord.limits.rules |= {"messages": (5, 0.1), "webhook": (5, 0.1), "global": (500, 1)}
        with stock.filling(bot.database) as sql:
            for guild in discord.guilds:
                await guilds.save(sql, guild, guilds.GuildSettings(rules=Rules(limit=50)))
        await bot.start()
        numbers, memory = iter(range(games)), []

        async def play(channel: int) -> None:
            for number in numbers:
                kind = "table" if number % 50 == 0 else "daily" if number % 10 == 1 else "solo"
                party = Party(discord, kind, channel, random.choice([*LEVELS]))
                await party.play()
                memory.append(bot.megabytes)
                if len(memory) % (games // 10) == 0:
                    report.note(f"{len(memory):,} games finished: {memory[-1]:.0f} MB")

        await asyncio.gather(*(play(guild + 1) for guild in discord.guilds[:12]))
        rise = memory[-1] - memory[games // 2]
        report.note(f"memory over the second half: {rise:+.1f} MB")
        report.check(not bot.errors, f"{len(bot.errors)} errors {bot.errors[:5]}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["stored", "size", "finished"])
    parser.add_argument("--games", type=int, default=2000, help="how many to finish")
    options, report = parser.parse_args(), Report()
    if options.only in (None, "stored"):
        asyncio.run(stored(report))
    if options.only in (None, "size"):
        with TemporaryDirectory() as folder:
            asyncio.run(size(report, Path(folder)))
    if options.only in (None, "finished"):
        with TemporaryDirectory() as folder:
            asyncio.run(finished(report, options.games, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
